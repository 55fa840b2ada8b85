import { TUNING } from "./difficulty.ts";
import type { Mode, State } from "./state.ts";

const ARENA = { fasterMs: 7, shortestMs: 55 };
/** What each stage, level or tier takes off a step, and how short a step can get. */
const PACES: Record<Mode, typeof ARENA> = {
  journey: { fasterMs: 2, shortestMs: 80 },
  classic: ARENA,
  levels: ARENA,
  versus: { fasterMs: 0, shortestMs: 0 },
};
const SLOW_FACTOR = 1.75;

/** How long the next step lasts. Everything moves in steps, so either snake's Slow slows the whole game. */
export function stepMsOf({ mode, difficulty, stage, snake, opponent }: State): number {
  const { fasterMs, shortestMs } = PACES[mode];
  const ms = Math.max(shortestMs, TUNING[difficulty].firstStepMs - fasterMs * (stage - 1));
  return snake.slowMs > 0 || (opponent && opponent.slowMs > 0) ? Math.round(ms * SLOW_FACTOR) : ms;
}
