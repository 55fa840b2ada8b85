import { crashAt, survives } from "../crash.ts";
import type { Size } from "../grid.ts";
import { isAppleAt } from "../items.ts";
import { pickUp } from "../pickups.ts";
import { wearOff } from "../powers.ts";
import { type Snake, slither } from "../snake.ts";
import { type ArenaState, end } from "../state.ts";
import { nextCell } from "../steering.ts";

/** The board of every mode but the Journey. */
export const ARENA: Size = { width: 20, height: 30 };

/** The step of a snake with the board to itself. Returns whether it ate an apple. */
export function moveAlone(state: ArenaState): boolean {
  const { snake } = state;
  const crash = crashAt(state, snake, nextCell(state, snake));
  if (crash && !survives(state, snake, crash)) {
    end(state, "lost", crash);
    return false;
  }
  moveOn(state, snake);
  wearOff(state, snake);
  return pickUp(state, snake);
}

/** Finds the next cell afresh, because a shield spent on the border has just made the snake a ghost, which wraps. */
export function moveOn(state: ArenaState, snake: Snake): void {
  const next = nextCell(state, snake);
  slither(snake, next, isAppleAt(state, next));
}

export function reachNextStage(state: ArenaState, points: number): void {
  state.score += points;
  state.stage += 1;
  state.snake.apples = 0;
  state.events.push({ type: "stage-reached", stage: state.stage, points });
}
