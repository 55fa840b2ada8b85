import type { FullOptions } from "../model/options.ts";
import { createSnake, type Snake, START_LENGTH, straightBody } from "../model/snake.ts";
import { ARENA } from "../model/stage.ts";
import type { ArenaState } from "../model/state.ts";
import { rollBonuses, stockApples } from "../rules/items.ts";
import { moveSnakes } from "../rules/moving.ts";
import { pickUp } from "../rules/pickups.ts";
import { wearOff } from "../rules/powers.ts";
import { openBoard } from "./arena.ts";
import type { ModeRules } from "./mode-rules.ts";
import type { SetUp, SoloGame } from "./solo-game.ts";

const PLAYER_START = 22 * ARENA.width + 5;

/** The two start half a turn apart, so that neither has the better place. */
export function setUpVersus({ startLength }: FullOptions, rules: ModeRules): SetUp<ArenaState> {
  const opponentStart = ARENA.width * ARENA.height - 1 - PLAYER_START;
  return {
    mode: "versus",
    goal: rules.versus.applesToWin,
    board: openBoard(ARENA),
    room: null,
    snake: createSnake(straightBody(PLAYER_START, ARENA.width, startLength, START_LENGTH), "up"),
    opponent: createSnake(straightBody(opponentStart, -ARENA.width, startLength, START_LENGTH), "down"),
  };
}

/** One step of a duel, once both snakes have turned. */
export function playVersus(game: SoloGame): void {
  const [crash, opponentCrash] = moveSnakes(game);
  if (crash && opponentCrash) game.end("draw", crash === "head-on" ? crash : "both-crashed");
  else if (crash) game.end("lost", crash);
  else if (opponentCrash) game.end("won", "opponent-crashed");
  else race(game, game.snakes);
}

function race(game: SoloGame, snakes: readonly Snake[]): void {
  for (const snake of snakes) wearOff(game, snake);
  const eaten = snakes.filter((snake) => pickUp(game, snake)).length;
  const [done, opponentDone] = snakes.map(({ apples }) => apples >= game.state.goal);
  if (done || opponentDone) {
    game.end(done === opponentDone ? "draw" : done ? "won" : "lost", "apples");
    return;
  }
  stockApples(game, game.rules.versus.applesOnBoard);
  for (let apple = 0; apple < eaten; apple++) rollBonuses(game);
}
