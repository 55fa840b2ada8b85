import { rollBonuses, stockApples } from "../items.ts";
import { createSnake, type Snake, START_LENGTH, straightBody } from "../snake.ts";
import type { ArenaState } from "../state.ts";
import { ARENA, moveAlone, reachNextStage } from "./arena.ts";
import { LEVEL_START, levelBoard } from "./level-boards.ts";

export const APPLES_PER_LEVEL = 8;
const POINTS_PER_LEVEL = 100;

export function levelsSnake(length: number): Snake {
  return createSnake(straightBody(LEVEL_START, ARENA.width, length, START_LENGTH), "up");
}

export function playLevels(state: ArenaState): void {
  if (!moveAlone(state)) return;
  const cleared = state.snake.apples >= state.goal;
  if (cleared) enterNextLevel(state);
  stockApples(state, 1);
  if (!cleared) rollBonuses(state);
}

/** The new walls could stand where the snake is, so it goes back to the start. It keeps its powers. */
function enterNextLevel(state: ArenaState): void {
  reachNextStage(state, POINTS_PER_LEVEL * state.stage);
  const { body, heading } = levelsSnake(START_LENGTH);
  Object.assign(state.snake, { body, heading });
  state.board = levelBoard(state.seed, state.stage);
  state.items = [];
}
