import { obstacleAt } from "./crash.ts";
import type { Cell } from "./grid.ts";
import { neighbour } from "./grid.ts";
import type { Snake } from "./snake.ts";
import { type State, sideOf } from "./state.ts";

/** Enough to cross any room or level, so a player who steers for open floor always gets there. */
export const MAX_GHOST_HOLD_STEPS = 32;

/** Cells that are deadly just now. */
interface Danger {
  has(cell: Cell): boolean;
}

/** Takes this step's time off a snake's powers. Ghost holds on, for a while, until the head is clear. */
export function wearOff(state: State, snake: Snake, danger?: Danger): void {
  if (snake.slowMs > 0) runDown(state, snake, "slow");
  if (snake.doubleMs > 0) runDown(state, snake, "double");
  if (snake.ghostMs === 0) return;

  const ending = snake.ghostMs <= state.stepMs;
  if (ending && snake.ghostHeldSteps < MAX_GHOST_HOLD_STEPS && !isClear(state, snake, danger)) {
    snake.ghostHeldSteps += 1;
    snake.ghostMs = 1;
  } else {
    snake.ghostHeldSteps = 0;
    runDown(state, snake, "ghost");
  }
}

function runDown(state: State, snake: Snake, power: "slow" | "ghost" | "double"): void {
  const field = power === "slow" ? "slowMs" : power === "ghost" ? "ghostMs" : "doubleMs";
  snake[field] = Math.max(0, snake[field] - state.stepMs);
  if (snake[field] === 0) state.events.push({ type: "wore-off", side: sideOf(state, snake), power });
}

/** Nothing deadly is under the head or straight in front of it. */
function isClear(state: State, snake: Snake, danger?: Danger): boolean {
  const other = snake === state.snake ? state.opponent : state.snake;
  const isFree = (cell: Cell): boolean =>
    !obstacleAt(state, cell) && !danger?.has(cell) && !snake.body.includes(cell, 1) && !other?.body.includes(cell);
  return isFree(snake.body[0]) && isFree(neighbour(state.board, snake.body[0], snake.heading));
}
