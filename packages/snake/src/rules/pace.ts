import { type Game, levelOf } from "../model/game.ts";
import type { Pace } from "../model/tuning.ts";

/** How long the next step lasts. Everything moves in steps, so any snake's Slow slows the whole game. */
export function stepMsOf({ state, tuning, snakes }: Game, { fasterMs, shortestMs }: Pace): number {
  const ms = Math.max(shortestMs, tuning.firstStepMs[state.difficulty] - fasterMs * (levelOf(state) - 1));
  for (const snake of snakes) if (snake.slowMs > 0) return Math.round(ms * tuning.slowFactor);
  return ms;
}
