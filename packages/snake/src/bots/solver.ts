import { Dice, integer, parse, SEED, seedRandom } from "@core/kit";
import * as v from "valibot";
import { step } from "../api/advance.ts";
import { createGame } from "../api/create-game.ts";
import { MAX_START_LENGTH, MAX_START_STAGE, RULES } from "../api/options.ts";
import { type Cell, DIRECTIONS, type Direction } from "../grid/grid.ts";
import { DIFFICULTIES, type Difficulty } from "../model/difficulty.ts";
import { STREAMS } from "../model/luck.ts";
import type { Rules } from "../model/rules-version.ts";
import type { JourneyState } from "../model/state.ts";
import { Compass } from "./compass.ts";
import { turnsFrom } from "./turns.ts";

/** How many games each search keeps alive. The narrowest beats nearly every stage, and the widest has room for every pose. */
const BEAM_WIDTHS = [6, 40, 300, 2000];
/** Several times what any stage takes. */
const MAX_STEPS = 1500;
/** An apple still to eat counts as this many moves: more than any way across a room. */
const MOVES_PER_APPLE = 100_000;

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

/** A game, and the turns that led to it. */
interface Line {
  readonly state: JourneyState;
  readonly trail: Trail | undefined;
  /** A guess at how far it is from the portal. */
  readonly cost: number;
}

interface Trail {
  readonly turn: Direction;
  readonly earlier: Trail | undefined;
}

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
    const trail = search(start, width, costOf, dice);
    if (trail) return turnsOf(trail);
  }
  return undefined;
}

/** Steps every game of the beam each way, and keeps the most promising. */
function search(
  start: JourneyState,
  width: number,
  costOf: (state: JourneyState) => number,
  dice: Dice,
): Trail | undefined {
  let beam: Line[] = [{ state: start, trail: undefined, cost: 0 }];
  for (let steps = 0; steps < MAX_STEPS && beam.length > 0; steps++) {
    // One game for each pose keeps the beam from filling with near copies, which would all die together. Chance
    // picks it, or every body would lie the same way, and that way may be the one that blocks a corner's exit.
    const byPose = new Map<number, Line>();
    for (const { state: before, trail: earlier } of beam) {
      for (const turn of turnsFrom(before)) {
        const state = step(before, { turn });
        if (state.stage > start.stage) return { turn, earlier };
        const { body, heading, apples } = state.snake;
        const pose = (apples * 4 + DIRECTIONS.indexOf(heading)) * 1024 + body[0];
        if (state.status === "playing" && (!byPose.has(pose) || dice.flip()))
          byPose.set(pose, { state, trail: { turn, earlier }, cost: costOf(state) });
      }
    }
    beam = [...byPose.values()].sort((a, b) => a.cost - b.cost).slice(0, width);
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

function turnsOf(last: Trail): Direction[] {
  const turns: Direction[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.earlier) turns.push(trail.turn);
  return turns.reverse();
}
