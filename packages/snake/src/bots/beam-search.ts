import type { Dice } from "@core/kit";
import { step } from "../api/advance.ts";
import { DIRECTIONS, type Direction } from "../grid/grid.ts";
import type { JourneyState } from "../model/state.ts";
import { turnsFrom } from "./turns.ts";

/** Several times what any stage takes. */
const MAX_STEPS = 1500;
/** An apple still to eat counts as this many moves: more than any way across a room. */
export const MOVES_PER_APPLE = 100_000;

export interface Beam {
  /** How many games it keeps alive. */
  readonly width: number;
  readonly dice: Dice;
  /** A guess at how far a game is from the portal, or Infinity for one that can no longer be won. */
  costOf(state: JourneyState): number;
  /** It gives up once it has kept this many games in all. */
  readonly budget?: number;
}

/** A game, and the turns that led to it. */
interface Line {
  readonly state: JourneyState;
  readonly trail: Trail | undefined;
  readonly cost: number;
}

interface Trail {
  readonly turn: Direction;
  readonly earlier: Trail | undefined;
}

/** Steps every game of the beam each way, and keeps the most promising, until one goes through the portal. */
export function searchRoom(start: JourneyState, { width, dice, costOf, budget }: Beam): Direction[] | undefined {
  let beam: Line[] = [{ state: start, trail: undefined, cost: 0 }];
  let left = budget ?? Number.POSITIVE_INFINITY;
  for (let steps = 0; steps < MAX_STEPS && beam.length > 0 && left > 0; steps++) {
    // One game for each pose keeps the beam from filling with near copies, which would all die together. Chance
    // picks it, or every body would lie the same way, and that way may be the one that blocks a corner's exit.
    const byPose = new Map<number, Line>();
    for (const { state: before, trail: earlier } of beam) {
      for (const turn of turnsFrom(before)) {
        const state = step(before, { turn });
        if (state.stage > start.stage || state.status === "won") return turnsOf({ turn, earlier });
        const { body, heading, apples } = state.snake;
        const pose = (apples * 4 + DIRECTIONS.indexOf(heading)) * 1024 + body[0];
        if (state.status === "playing" && (!byPose.has(pose) || dice.flip()))
          byPose.set(pose, { state, trail: { turn, earlier }, cost: costOf(state) });
      }
    }
    const hopeful = [...byPose.values()].filter(({ cost }) => cost < Number.POSITIVE_INFINITY);
    beam = hopeful.sort((a, b) => a.cost - b.cost).slice(0, width);
    left -= beam.length;
  }
  return undefined;
}

function turnsOf(last: Trail): Direction[] {
  const turns: Direction[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.earlier) turns.push(trail.turn);
  return turns.reverse();
}
