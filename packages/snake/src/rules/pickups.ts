import { type Game, levelOf } from "../model/game.ts";
import type { Item, ItemKind } from "../model/item.ts";
import type { Snake } from "../model/snake.ts";
import { cutTo } from "./crash.ts";
import { itemAt, removeItem } from "./items.ts";

/** Takes the item under the snake's head, if any, and returns whether it was an apple. The move has already grown it. */
export function pickUp(game: Game, snake: Snake): boolean {
  const item = itemAt(game.state, snake.body[0]);
  if (!item) return false;
  removeItem(game.state, item);
  consume(game, snake, item);
  return item.kind === "apple";
}

/** Gives a snake what an item is worth, and its power. */
export function consume(game: Game, snake: Snake, { kind, cell }: Item): void {
  game.report(snake, { type: "ate", kind, cell, points: award(game, snake, worthOf(game, kind)) });
  applyItem(game, snake, kind);
}

/** Scores points that Double applies to, and returns what they came to. */
export function award(game: Game, snake: Snake, points: number): number {
  return game.score(snake, snake.doubleMs > 0 ? 2 * points : points);
}

function worthOf({ state, tuning: { points } }: Game, kind: ItemKind): number {
  if (kind === "apple") return points.apple + points.applePerStage * (levelOf(state) - 1);
  return kind === "golden" ? points.golden : points.powerUp;
}

function applyItem(game: Game, snake: Snake, kind: ItemKind): void {
  const { scissors, powerMs } = game.tuning;
  switch (kind) {
    case "apple":
      snake.apples += 1;
      break;
    case "shield":
      snake.shield = true;
      break;
    case "scissors":
      cutTo(game, snake, Math.max(scissors.shortest, snake.body.length - scissors.segments), "scissors");
      break;
    case "slow":
    case "ghost":
    case "double":
      snake[`${kind}Ms`] = powerMs[kind];
      break;
  }
}
