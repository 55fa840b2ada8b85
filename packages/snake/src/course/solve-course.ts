import { Dice, parse, SEED, seedRandom } from "@core/kit";
import * as v from "valibot";
import { advance } from "../api/advance.ts";
import { createGame } from "../api/create-game.ts";
import { MOVES_PER_APPLE, searchRoom } from "../bots/beam-search.ts";
import { Compass } from "../bots/compass.ts";
import { type Cell, type Direction, rowOf } from "../grid/grid.ts";
import type { Course } from "../model/course.ts";
import { STREAMS } from "../model/luck.ts";
import type { Options } from "../model/options.ts";
import type { JourneyState } from "../model/state.ts";
import { topOfLava } from "../model/timetable.ts";
import { ensureCourse } from "./ensure-course.ts";

/** The options of the game to solve, with `createGame`'s defaults. */
export type CourseToSolve = Pick<Options, "seed" | "difficulty" | "rules" | "startStage">;

const OPTIONS = v.strictObject({
  seed: v.optional(SEED),
  difficulty: v.optional(v.unknown()),
  rules: v.optional(v.unknown()),
  startStage: v.optional(v.unknown()),
});

/** Which apple a search makes for: the nearest, the lowest, which lava takes first, or the next of a shuffled list. */
type Order = "nearest" | "lowest" | "shuffled";

/** The searches of one stage, in the order in which they are tried. */
const SEARCHES: readonly (readonly [width: number, order: Order])[] = [
  [12, "nearest"],
  [12, "lowest"],
  [80, "nearest"],
  [80, "lowest"],
  [80, "shuffled"],
  [80, "shuffled"],
  [500, "nearest"],
  [500, "lowest"],
  [500, "shuffled"],
  [2000, "nearest"],
];
/** A search gives up after this many games for each of its width, or this many in all. Counts, so that every machine agrees. */
const BUDGET = { perWidth: 600, most: 150_000 };

/**
 * Turns that take `createGame({ course, ...options })` to `won`, or undefined if it gives up, which does not mean that
 * there are none. It plays the real game, luck and all, so what it finds is a proof.
 */
export function solveCourse(course: Course, options: CourseToSolve = {}): Direction[] | undefined {
  // With no course, the game would be the Journey, which never ends.
  ensureCourse(course);
  parse(OPTIONS, options, "options");
  const state = createGame({ ...options, course });
  const dice = new Dice(seedRandom(0, STREAMS.bot));
  const turns: Direction[] = [];
  while (state.status === "playing") {
    const way = solveRoom(state, dice);
    if (!way) return undefined;
    for (const turn of way) advance(state, { turn });
    turns.push(...way);
  }
  return turns;
}

function solveRoom(start: JourneyState, dice: Dice): Direction[] | undefined {
  for (const [width, order] of SEARCHES) {
    const budget = Math.min(BUDGET.most, BUDGET.perWidth * width);
    const turns = searchRoom(start, { width, dice, budget, costOf: estimator(start, order, dice) });
    if (turns) return turns;
  }
  return undefined;
}

function estimator({ board }: JourneyState, order: Order, dice: Dice): (state: JourneyState) => number {
  const ranks = new Map((board.apples ?? []).map((cell) => [cell, dice.between(0, 999)]));
  const rankOf = (cell: Cell): number =>
    order === "nearest" ? 0 : order === "lowest" ? -rowOf(board, cell) : (ranks.get(cell) ?? 0);
  const compasses = new Map<Cell | undefined, Compass>();
  /** To an apple, or with none, to the portal between its posts. */
  const movesTo = (state: JourneyState, cell?: Cell): number => {
    let compass = compasses.get(cell);
    if (!compass) {
      const room = { ...state.room, posts: cell === undefined ? board.posts : [] };
      compass = new Compass({ ...state, room, items: state.items.filter((item) => item.cell === cell) }, []);
      compasses.set(cell, compass);
    }
    return compass.movesLeft(state);
  };
  return (state) => {
    if (state.room.portalOpen) return movesTo(state);
    const apples = state.items.filter(({ kind }) => kind === "apple").map(({ cell }) => cell);
    const firstBurning = topOfLava(board, state.room.step) * board.width;
    if (apples.some((cell) => cell >= firstBurning)) return Number.POSITIVE_INFINITY;
    const first = Math.min(...apples.map(rankOf));
    const moves = apples.filter((cell) => rankOf(cell) === first).map((cell) => movesTo(state, cell));
    return (state.goal - state.snake.apples) * MOVES_PER_APPLE + Math.min(MOVES_PER_APPLE, ...moves);
  };
}
