// The fixed geometry of a planned level.
import { derived } from "@core/kit";
import { type Box, moved, overlapsAcross, type World } from "../../platformer/world.ts";
import type { Point, Task } from "../mechanics/mechanic.ts";
import type { Problem } from "../mechanics/tasks.ts";
import { challengesIn, type Plan, type RunSection } from "../model/level.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { ensureState, type State } from "../model/state.ts";
import { RULESETS } from "../rulesets.ts";
import { type Chain, chain, type Place, placeIndexAt } from "../terrain/chain.ts";
import { ground, readRun, type Stretch, type Terrain } from "../terrain/run.ts";

/** Every level opens and closes on level ground, where the island's character waits. */
const LANDING: Stretch = { width: 560, rise: 0, depth: 80, grounds: [ground(0, 560)] };
const START_X = 140;
const GOAL_FROM_END = 260;
/** Pixels above the highest thing in a level that the duck can fly. */
const HEADROOM = 600;
/** Pixels around a place in which things can touch a duck that is in it. */
const MARGIN = 80;

export interface Layout extends Chain {
  /** The place of each challenge. The places of the sections are `places` less its first and last. */
  readonly sites: readonly Place[];
  /** By the number of challenges solved: how far left and right the duck can go. */
  readonly limits: readonly { readonly left: number; readonly right: number }[];
  readonly start: Point;
  /** The level ends when the duck gets here. */
  readonly goal: Point;
  /** The least and the greatest `y` that the duck can have. */
  readonly top: number;
  readonly bottom: number;
}

/** The part of a layout that can touch the duck while it is in one place. */
export interface Surroundings extends Omit<Terrain, "grounds" | "platforms" | "crumblers"> {
  readonly place: Place;
  /** The index of the challenge that is in it, or -1. */
  readonly challenge: number;
  readonly world: World;
  /** Grounds and platforms that a duck may be put back on. */
  readonly firm: readonly Box[];
  readonly crumblers: readonly { readonly index: number; readonly box: Box }[];
}

export function rulesetOf({ rules }: Pick<State, "rules">): Ruleset {
  return RULESETS[rules];
}

/** For an id that has been checked. */
export function taskOf({ tasks }: Ruleset, id: string): Task<Problem> {
  const task = tasks[id];
  if (!task) throw new RangeError(`There is no task "${id}"`);
  return task;
}

const stretchOfRun = derived(({ run }: RunSection) => readRun(run, "run"));

const layouts = derived((ruleset: Ruleset) =>
  derived(({ sections }: Plan): Layout => {
    const stretches = sections.map((section) =>
      "run" in section ? stretchOfRun(section) : taskOf(ruleset, section.task).site,
    );
    const laid = chain([LANDING, ...stretches, LANDING]);
    const { places, width, grounds, platforms, springs, movers, updrafts } = laid;
    const highest = Math.min(...[grounds, platforms, springs, movers, updrafts].flat().map(({ y }) => y));
    const sites = places.filter((_, index) => "task" in (sections[index - 1] ?? {}));
    const limits = [];
    let left = 0;
    for (const [index, { task }] of challengesIn({ sections }).entries()) {
      const [{ barrier, noReturn }, x] = [taskOf(ruleset, task).site, sites[index]?.x ?? 0];
      limits.push({ left, right: x + barrier });
      if (noReturn !== undefined) left = x + noReturn;
    }
    return {
      ...laid,
      sites,
      limits: [...limits, { left, right: width }],
      start: { x: START_X, y: 0 },
      goal: { x: width - GOAL_FROM_END, y: places.at(-1)?.y ?? 0 },
      top: highest - HEADROOM,
      bottom: Math.max(...places.map(({ waterY }) => waterY)) + HEADROOM,
    };
  }),
);

/** All of a level that never changes. The same plan always gives the same object. */
export function layoutOf(state: Pick<State, "rules" | "plan">): Layout {
  ensureState(state);
  return layouts(rulesetOf(state))(state.plan);
}

const surroundings = derived((ruleset: Ruleset) =>
  derived((layout: Layout) =>
    layout.places.map((place): Surroundings => {
      const reach = { x: place.x - MARGIN, y: 0, width: place.width + 2 * MARGIN, height: 0 };
      const near = <Piece extends Box>(pieces: readonly Piece[]): Piece[] =>
        pieces.filter((piece) => overlapsAcross(piece, reach));
      // Boxes of one shape are several times quicker to loop over.
      const plain = (boxes: readonly Box[]): Box[] => near(boxes).map((box) => moved(box, 0, 0));
      const [grounds, platforms, belts] = [plain(layout.grounds), plain(layout.platforms), near(layout.belts)];
      const world = {
        width: layout.width,
        height: layout.bottom,
        viewWidth: layout.width,
        physics: ruleset.physics,
        start: { ...layout.start, ...ruleset.duck },
        grounds,
        platforms: [...platforms, ...plain(belts)],
        triggers: [],
      };
      return {
        place,
        challenge: layout.sites.indexOf(place),
        world,
        firm: [...grounds, ...platforms],
        crumblers: layout.crumblers.flatMap((box, index) => (overlapsAcross(box, reach) ? { index, box } : [])),
        movers: near(layout.movers),
        belts,
        springs: plain(layout.springs),
        updrafts: plain(layout.updrafts),
        ducklings: plain(layout.ducklings),
      };
    }),
  ),
);

export function surroundingsOf(state: State): Surroundings {
  const layout = layoutOf(state);
  const around = surroundings(rulesetOf(state))(layout)[placeIndexAt(layout, state.duck.x + state.duck.width / 2)];
  if (!around) throw new RangeError("A layout has no places");
  return around;
}
