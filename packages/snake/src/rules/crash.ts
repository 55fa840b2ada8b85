import { type Cell, has, OUTSIDE } from "../grid/grid.ts";
import type { Crash, SnakeEvent } from "../model/event.ts";
import type { Game, World } from "../model/game.ts";
import { isGhost, type Snake, staysOn } from "../model/snake.ts";
import { terrainOf } from "../model/terrain.ts";
import { isAppleAt } from "./items.ts";
import { nextCell } from "./steering.ts";

/** What is deadly for one step only, such as a beam that is on. */
export interface Danger {
  has(cell: Cell): boolean;
  /** What a head hits on its way from one cell to the next, if anything. */
  crashBetween(from: Cell, to: Cell): Crash | null;
}

/** What stands on `cell` and never moves, if anything. */
export function obstacleAt({ board, room }: World, cell: Cell): Crash | null {
  if (cell === OUTSIDE) return "wall";
  if (terrainOf(board).walls.has(cell))
    return room?.portalOpen && "portal" in board && has(board.portal, cell) ? null : "wall";
  return room?.portalOpen && has(room.posts, cell) ? "post" : null;
}

/** What a snake hits by moving to `next`, of the board and its own body. */
export function crashAt(world: World, snake: Snake, next: Cell): Crash | null {
  const obstacle = obstacleAt(world, next);
  if (obstacle || !has(snake.body, next)) return obstacle;
  return staysOn(snake, next, isAppleAt(world, next)) ? "self" : null;
}

/** How a snake that moves to `next` hits another, which moves at the same moment. Nothing hits a ghost. */
export function crashInto(world: World, snake: Snake, next: Cell, other: Snake): Crash | null {
  if (isGhost(other)) return null;
  const otherNext = nextCell(world, other);
  const swapping = next === other.body[0] && otherNext === snake.body[0];
  if (next === otherNext || swapping) return "head-on";
  return staysOn(other, next, otherNext === OUTSIDE || isAppleAt(world, otherNext)) ? "opponent" : null;
}

/** Whether the snake lives through a crash, as a ghost or by turning its shield into a moment of being one. */
export function survives(game: Game, snake: Snake, crash: Crash): boolean {
  if (isGhost(snake)) return true;
  if (!snake.shield) return false;
  snake.shield = false;
  snake.ghostMs = game.tuning.shieldGhostMs;
  game.report(snake, { type: "shielded", cause: crash });
  return true;
}

/** Takes off every segment after the first `length`. */
export function cutTo(
  game: Game,
  snake: Snake,
  length: number,
  cause: Extract<SnakeEvent, { type: "cut" }>["cause"],
): void {
  if (snake.body.length > length) game.report(snake, { type: "cut", cause, cells: snake.body.splice(length) });
}
