import { spawnDuck } from "./duck.ts";
import type { Cause } from "./event.ts";
import type { State } from "./state.ts";

/** Half a second after a respawn in which nothing answers, so that a double tap counts once. */
export const LOCK_TICKS = 30;

export function respawn(state: State): void {
  state.duck = spawnDuck();
  state.cameraX = 0;
  state.lockTicks = LOCK_TICKS;
  state.events.push({ type: "respawned" });
}

export function loseLife(state: State, cause: Exclude<Cause, "all-answered">): void {
  if (state.lives === null) return;
  state.lives -= 1;
  if (state.lives === 0) end(state, cause);
}

export function end(state: State, cause: Cause): void {
  state.status = statusAfter(cause);
  state.cause = cause;
  state.events.push({ type: "ended", cause });
}

export function statusAfter(cause: Cause | null): State["status"] {
  if (cause === null) return "playing";
  return cause === "all-answered" ? "won" : "lost";
}
