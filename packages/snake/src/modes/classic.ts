import type { Size } from "../grid.ts";
import { rollBonuses, stockApples } from "../items.ts";
import { createSnake, type Snake, START_LENGTH, straightBody } from "../snake.ts";
import { type ArenaState, end } from "../state.ts";
import { moveAlone, reachNextStage } from "./arena.ts";

export const APPLES_PER_TIER = 5;

/** In the middle, heading up. */
export function classicSnake({ width, height }: Size, length: number): Snake {
  const row = Math.floor(height / 2);
  const reach = Math.min(START_LENGTH, height - row);
  return createSnake(straightBody(row * width + Math.floor(width / 2), width, length, reach), "up");
}

export function playClassic(state: ArenaState): void {
  if (!moveAlone(state)) return;
  if (state.snake.body.length >= state.board.width * state.board.height) {
    end(state, "won", "board-full");
    return;
  }
  if (state.snake.apples >= state.goal) reachNextStage(state, 0);
  stockApples(state, 1);
  rollBonuses(state);
}
