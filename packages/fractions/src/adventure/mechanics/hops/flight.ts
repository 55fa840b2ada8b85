// Where a spring takes the duck, tick by tick.
import { ground } from "../../terrain/run.ts";
import { leap, shareOf } from "../helpers.ts";
import type { Answer, Point, Site, Situation } from "../mechanic.ts";
import type { HopsProblem } from "./problem.ts";

/** Where the far bank begins. */
const BANK = 690;

/** The duck skips over the water like a stone. */
export const POND: Site = {
  width: 880,
  rise: 120,
  depth: 34,
  grounds: [ground(0, 240), ground(BANK, 190, -120)],
  frame: { x: 40, y: -260, width: 660, height: 390 },
  start: { x: 132, y: 0 },
  barrier: 240,
  noReturn: BANK,
};

/** The duck bounces along a vine, over the ground on which it sets the spring. */
export const VINE: Site = {
  width: 880,
  rise: 240,
  depth: 80,
  grounds: [ground(0, BANK), ground(BANK, 190, -240)],
  frame: { x: 40, y: -296, width: 660, height: 400 },
  start: { x: 140, y: 0 },
  barrier: BANK,
  noReturn: BANK,
};

/** Ticks: to get up to the lane, for all the hops and for one at most, to bounce away, and to sink and come back. */
const TICKS = { lift: 14, hops: 66, hop: 26, away: 36, sink: 16, stay: 60, back: 28 };

/** How an attempt's hops lie in space and time. */
interface Flight {
  /** The length of one, in pixels, and the height of its arc. */
  readonly stride: number;
  readonly height: number;
  /** How many are made: fewer than were set, and not a whole number, if the bank gets in the way. */
  readonly hops: number;
  /** The ticks at which the first begins and the last ends. */
  readonly from: number;
  readonly until: number;
}

export function flightOf(
  { unit, reach, tallest, isOverhead }: HopsProblem,
  [set = 1, top = 1, bottom = 1]: Answer,
): Flight {
  const stride = (unit * top) / bottom;
  const hops = Math.min(set, reach / stride);
  const from = isOverhead ? TICKS.lift : 4;
  const height = Math.min(stride, tallest);
  return { stride, height, hops, from, until: from + Math.round(Math.min(TICKS.hops, Math.ceil(hops) * TICKS.hop)) };
}

export function showTicks({ problem, draft, last }: Situation<HopsProblem>): number {
  return flightOf(problem, draft).until + (last?.verdict.correct ? TICKS.away : TICKS.sink + TICKS.stay + TICKS.back);
}

export function script({ problem, draft, age, last, isFinal, site }: Situation<HopsProblem>): Point | null {
  const { zero, laneY, isOverhead } = problem;
  const { stride, height, hops, from, until } = flightOf(problem, draft);
  const after = (made: number): Point => ({
    x: zero + stride * made,
    y: laneY - 4 * height * (made % 1) * (1 - (made % 1)),
  });
  if (age < from) return leap({ x: zero, y: 0 }, after(0), isOverhead ? 40 : 0, age / from);
  if (age <= until) return after(hops * shareOf(age, from, until));
  const [end, since] = [after(hops), age - until];
  if (last?.verdict.correct)
    return leap(end, isFinal ? { x: BANK + 70, y: -site.rise } : site.start, 130, shareOf(since, 0, TICKS.away));
  const below = { x: end.x, y: isOverhead ? 0 : site.depth + 22 };
  if (since <= TICKS.sink + TICKS.stay) return leap(end, below, 16, shareOf(since, 0, TICKS.sink));
  return leap(below, site.start, 60, shareOf(since - TICKS.sink - TICKS.stay, 0, TICKS.back));
}
