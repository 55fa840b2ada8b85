// The two places where a span is made, and where an attempt takes the duck in each.
import { ground } from "../../terrain/run.ts";
import { leap, shareOf } from "../helpers.ts";
import type { Point, Site, Situation } from "../mechanic.ts";
import { GRAINS, grainsOf, type PlanksProblem, spanOf } from "./problem.ts";

/** Pixels from the site's origin, and from one thing that the duck works to the next. */
export const PLACES = { lever: 292, hinge: 348, farSide: 636 };
export const SPACING = 64;
/**
 * Pixels to a whole. A pier reaches out from the far side to make up what a gap leaves. A gap of just one whole has a
 * scale of its own, or it would always be as long as the pole that other problems show.
 */
export const UNITS = { belowOne: 264, one: 216, aboveOne: 144 };

/** A span that is too long comes to rest against the gate at the pier's end, or on top of it. */
const GATE_HEIGHT = 60;
const LEDGE = 120;
const RIVER = 124;
/** When each part of an attempt ends, in ticks. */
export const TICKS = { lowered: 26, crossed: 62, landed: 84, atTip: 62, fallen: 86, soaked: 104, back: 138 };

const SHARED = {
  width: 800,
  depth: RIVER,
  frame: { x: 4, y: -280, width: 660, height: 400 },
  start: { x: 36, y: 0 },
  barrier: PLACES.hinge - 12,
};

/** A drawbridge, which the duck walks over. */
export const GORGE: Site = {
  ...SHARED,
  rise: 0,
  grounds: [ground(0, PLACES.hinge), ground(PLACES.farSide, SHARED.width - PLACES.farSide)],
};

/** A span along which a mine cart runs into the far cliff and throws the duck up it. */
export const MINE: Site = {
  ...SHARED,
  rise: LEDGE,
  grounds: [ground(0, PLACES.hinge), ground(PLACES.farSide, SHARED.width - PLACES.farSide, -LEDGE)],
  noReturn: PLACES.farSide,
};

export function script({ problem, draft, age }: Situation<PlanksProblem>): Point {
  const { rides, unit, places } = problem;
  const [span, gap] = [(spanOf(problem, draft) * unit) / GRAINS, (grainsOf(problem.gap) * unit) / GRAINS];
  const start = { x: PLACES.lever, y: 0 };
  const rolled = (to: number, until: number): number => {
    const share = shareOf(age, TICKS.lowered, until);
    return start.x + (to - start.x) * (rides ? share * share : share);
  };
  if (span === gap) {
    if (!rides) return { x: rolled(PLACES.farSide + 30, TICKS.landed), y: 0 };
    const buffer = { x: PLACES.farSide - 30, y: 0 };
    if (age <= TICKS.crossed) return { x: rolled(buffer.x, TICKS.crossed), y: 0 };
    return leap(buffer, { x: PLACES.farSide + 56, y: -LEDGE }, 110, shareOf(age, TICKS.crossed, TICKS.landed));
  }
  const home = { x: places.piles[0] ?? start.x, y: 0 };
  if (span > gap) {
    const slope = Math.min(GATE_HEIGHT, Math.sqrt(span * span - gap * gap)) / gap;
    const top = rolled(PLACES.hinge + gap * 0.7, TICKS.atTip);
    const slid = shareOf(age, TICKS.fallen, TICKS.back);
    const x = top + (home.x - top) * slid * slid * (3 - 2 * slid);
    return { x, y: -slope * Math.max(0, x - PLACES.hinge) };
  }
  const tip = PLACES.hinge + span;
  if (age <= TICKS.atTip) return { x: rolled(tip, TICKS.atTip), y: 0 };
  // She hangs in the air for a moment first, as a cartoon does.
  const fallen = shareOf(age, TICKS.atTip + 8, TICKS.fallen);
  const river = { x: tip, y: (RIVER + 30) * fallen * fallen };
  return age <= TICKS.soaked ? river : leap(river, home, 210, shareOf(age, TICKS.soaked, TICKS.back));
}
