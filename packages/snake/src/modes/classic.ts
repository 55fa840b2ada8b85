import type { FullOptions } from "../model/options.ts";
import { createSnake, START_LENGTH, straightBody } from "../model/snake.ts";
import { ARENA } from "../model/stage.ts";
import type { ArenaState } from "../model/state.ts";
import { rollBonuses, stockApples } from "../rules/items.ts";
import { moveAlone, openBoard } from "./arena.ts";
import type { ModeRules } from "./mode-rules.ts";
import type { SetUp, SoloGame } from "./solo-game.ts";

/** The snake starts in the middle, heading up. */
export function setUpClassic(options: FullOptions, rules: ModeRules): SetUp<ArenaState> {
  const board = openBoard(options.board ?? ARENA);
  const { width, height } = board;
  const row = Math.floor(height / 2);
  const reach = Math.min(START_LENGTH, height - row);
  const snake = createSnake(straightBody(row * width + Math.floor(width / 2), width, options.startLength, reach), "up");
  return { mode: "classic", goal: rules.classic.applesPerTier, board, room: null, snake, opponent: null };
}

export function playClassic(game: SoloGame): void {
  const { snake, board, goal } = game.state;
  if (!moveAlone(game)) return;
  if (snake.body.length >= board.width * board.height) {
    game.end("won", "board-full");
    return;
  }
  if (snake.apples >= goal) game.reachNextStage(0);
  stockApples(game, 1);
  rollBonuses(game);
}
