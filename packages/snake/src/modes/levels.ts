import type { FullOptions } from "../model/options.ts";
import { createSnake, type Snake, START_LENGTH, straightBody } from "../model/snake.ts";
import { ARENA } from "../model/stage.ts";
import type { ArenaState } from "../model/state.ts";
import { rollBonuses, stockApples } from "../rules/items.ts";
import { LEVEL_START } from "../stages/level-boards.ts";
import { moveAlone } from "./arena.ts";
import type { ModeRules } from "./mode-rules.ts";
import type { SetUp, SoloGame } from "./solo-game.ts";

export function setUpLevels({ seed, startStage, startLength }: FullOptions, { levels }: ModeRules): SetUp<ArenaState> {
  const board = levels.stages(seed, startStage);
  const snake = createSnake(startingBody(startLength), "up");
  return { mode: "levels", goal: levels.applesPerLevel, board, room: null, snake, opponent: null };
}

export function playLevels(game: SoloGame): void {
  if (!moveAlone(game)) return;
  const cleared = game.state.snake.apples >= game.state.goal;
  if (cleared) enterNextLevel(game);
  stockApples(game, 1);
  if (!cleared) rollBonuses(game);
}

function startingBody(length: number): Snake["body"] {
  return straightBody(LEVEL_START, ARENA.width, length, START_LENGTH);
}

/** The new walls could stand where the snake is, so it goes back to the start. It keeps its powers. */
function enterNextLevel(game: SoloGame): void {
  const { state, rules } = game;
  game.reachNextStage(rules.levels.pointsPerLevel * state.stage);
  state.snake.body = startingBody(START_LENGTH);
  state.snake.heading = "up";
  state.board = rules.levels.stages(state.seed, state.stage);
  state.items = [];
}
