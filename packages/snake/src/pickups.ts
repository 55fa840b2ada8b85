import { cutTo } from "./crash.ts";
import { type ItemKind, itemAt, removeItem } from "./items.ts";
import type { Snake } from "./snake.ts";
import { type State, sideOf } from "./state.ts";

const POINTS = { apple: 10, applePerStage: 2, golden: 50, powerUp: 5 };
/** How long each timed power lasts. */
export const POWER_MS = { slow: 7000, ghost: 6000, double: 10_000 } as const;
const SCISSORS = { segments: 4, shortest: 3 };

/** Takes the item under the snake's head, if any, and returns whether it was an apple. The move has already grown it. */
export function pickUp(state: State, snake: Snake): boolean {
  const item = itemAt(state, snake.body[0]);
  if (!item) return false;
  const { kind, cell } = item;
  removeItem(state, item);
  const points = snake === state.snake ? award(state, worthOf(kind, state.stage)) : 0;
  state.events.push({ type: "ate", side: sideOf(state, snake), kind, cell, points });
  digest(state, snake, kind);
  return kind === "apple";
}

/** Scores points that Double applies to, and returns what they came to. */
export function award(state: State, points: number): number {
  const total = state.snake.doubleMs > 0 ? 2 * points : points;
  state.score += total;
  return total;
}

function worthOf(kind: ItemKind, stage: number): number {
  if (kind === "apple") return POINTS.apple + POINTS.applePerStage * (stage - 1);
  return kind === "golden" ? POINTS.golden : POINTS.powerUp;
}

function digest(state: State, snake: Snake, kind: ItemKind): void {
  switch (kind) {
    case "apple":
      snake.apples += 1;
      break;
    case "shield":
      snake.shield = true;
      break;
    case "scissors":
      cutTo(state, snake, Math.max(SCISSORS.shortest, snake.body.length - SCISSORS.segments), "scissors");
      break;
    case "slow":
    case "ghost":
    case "double":
      snake[`${kind}Ms`] = POWER_MS[kind];
      break;
  }
}
