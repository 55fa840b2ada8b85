import { type Cell, neighbour } from "../grid/grid.ts";
import type { Game } from "../model/game.ts";
import type { TimedPower } from "../model/item.ts";
import type { Snake } from "../model/snake.ts";
import { type Danger, obstacleAt } from "./crash.ts";

/** Takes this step's time off a snake's powers. Ghost holds on, for a while, until the head is clear. */
export function wearOff(game: Game, snake: Snake, danger?: Danger): void {
  if (snake.slowMs > 0) snake.slowMs = runDown(game, snake, "slow", snake.slowMs);
  if (snake.doubleMs > 0) snake.doubleMs = runDown(game, snake, "double", snake.doubleMs);
  if (snake.ghostMs === 0) return;

  const ending = snake.ghostMs <= game.state.stepMs;
  if (ending && snake.ghostHeldSteps < game.tuning.ghostHoldSteps && !isClear(game, snake, danger)) {
    snake.ghostHeldSteps += 1;
    snake.ghostMs = 1;
  } else {
    snake.ghostHeldSteps = 0;
    snake.ghostMs = runDown(game, snake, "ghost", snake.ghostMs);
  }
}

/** Returns the time that is left. */
function runDown(game: Game, snake: Snake, power: TimedPower, ms: number): number {
  const left = Math.max(0, ms - game.state.stepMs);
  if (left === 0) game.report(snake, { type: "wore-off", power });
  return left;
}

/** Nothing deadly is under the head or straight in front of it. */
function isClear({ state, snakes }: Game, snake: Snake, danger?: Danger): boolean {
  const isFree = (cell: Cell): boolean =>
    !obstacleAt(state, cell) &&
    !danger?.has(cell) &&
    !snakes.some((other) => other.body.includes(cell, other === snake ? 1 : 0));
  return isFree(snake.body[0]) && isFree(neighbour(state.board, snake.body[0], snake.heading));
}
