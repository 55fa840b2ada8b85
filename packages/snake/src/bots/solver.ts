import { Dice, integer, parse, SEED, seedRandom } from "@core/kit";
import * as v from "valibot";
import { createGame } from "../api/create-game.ts";
import { MAX_START_LENGTH, MAX_START_STAGE, RULES } from "../api/options.ts";
import type { Cell, Direction } from "../grid/grid.ts";
import { DIFFICULTIES, type Difficulty } from "../model/difficulty.ts";
import { STREAMS } from "../model/luck.ts";
import type { Rules } from "../model/rules-version.ts";
import type { JourneyState } from "../model/state.ts";
import { MOVES_PER_APPLE, searchRoom } from "./beam-search.ts";
import { Compass } from "./compass.ts";

/** How many games each search keeps alive. The narrowest beats nearly every stage, and the widest has room for every pose. */
const BEAM_WIDTHS = [6, 40, 300, 2000];

export interface StageToSolve {
  readonly seed: number;
  readonly stage: number;
  /** "normal" by default. */
  readonly difficulty?: Difficulty;
  /** 4 by default. */
  readonly startLength?: number;
  /** The version of the rules; the newest by default. */
  readonly rules?: Rules;
}

const OPTIONS = v.strictObject({
  seed: SEED,
  stage: integer(1, MAX_START_STAGE),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  startLength: v.optional(integer(1, MAX_START_LENGTH)),
  rules: RULES,
});

/**
 * Turns that take `createGame({ seed, difficulty, startStage: stage, startLength, powerUps: false })` through that
 * stage's portal, or undefined if it finds none. It plays the real game, luck and all, so what it finds is a proof.
 */
export function solveStage(options: StageToSolve): Direction[] | undefined {
  const { stage, ...rest } = parse(OPTIONS, options, "options");
  return solveRoom(createGame({ ...rest, startStage: stage, powerUps: false }), BEAM_WIDTHS);
}

export function solveRoom(start: JourneyState, widths: readonly number[]): Direction[] | undefined {
  const costOf = estimator();
  const dice = new Dice(seedRandom(0, STREAMS.bot));
  for (const width of widths) {
    const turns = searchRoom(start, { width, dice, costOf });
    if (turns) return turns;
  }
  return undefined;
}

/** Games of one stage share their few goals, so the way to each is worked out once. */
function estimator(): (state: JourneyState) => number {
  const compasses = new Map<Cell | undefined, Compass>();
  return (state) => {
    const apple = state.items[0]?.cell;
    let compass = compasses.get(apple);
    if (!compass) {
      compass = new Compass(state, []);
      compasses.set(apple, compass);
    }
    return (state.goal - state.snake.apples) * MOVES_PER_APPLE + compass.movesLeft(state);
  };
}
