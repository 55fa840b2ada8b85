import type { Crash, GameEvent } from "./event.ts";
import { type Cell, has, OUTSIDE } from "./grid.ts";
import { isAppleAt } from "./items.ts";
import { isGhost, type Snake, staysOn } from "./snake.ts";
import { type State, sideOf } from "./state.ts";
import { terrainOf, WALL } from "./terrain.ts";

const SHIELD_GHOST_MS = 1500;

/** What stands on `cell` and never moves, if anything. */
export function obstacleAt(state: State, cell: Cell): Crash | null {
  if (cell === OUTSIDE) return "wall";
  if (terrainOf(state.board).ground[cell] === WALL) {
    return state.room?.portalOpen && state.board.portal.includes(cell) ? null : "wall";
  }
  return state.room?.portalOpen && has(state.room.posts, cell) ? "post" : null;
}

/** What a snake hits by moving to `next`, of the things that every mode has. */
export function crashAt(state: State, snake: Snake, next: Cell): Crash | null {
  const obstacle = obstacleAt(state, next);
  if (obstacle || !has(snake.body, next)) return obstacle;
  return staysOn(snake, next, isAppleAt(state, next)) ? "self" : null;
}

/** Whether the snake lives through a crash, as a ghost or by turning its shield into a moment of being one. */
export function survives(state: State, snake: Snake, crash: Crash): boolean {
  if (isGhost(snake)) return true;
  if (!snake.shield) return false;
  snake.shield = false;
  snake.ghostMs = SHIELD_GHOST_MS;
  state.events.push({ type: "shielded", side: sideOf(state, snake), cause: crash });
  return true;
}

/** Takes off every segment after the first `length`. */
export function cutTo(
  state: State,
  snake: Snake,
  length: number,
  cause: Extract<GameEvent, { type: "cut" }>["cause"],
): void {
  if (snake.body.length <= length) return;
  state.events.push({ type: "cut", side: sideOf(state, snake), cause, cells: snake.body.splice(length) });
}
