import { centredOn } from "../platformer/camera.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { spawnDuck } from "./duck.ts";
import type { Cause } from "./event.ts";
import type { State } from "./state.ts";

export const MAX_LIVES = 99;

export function respawn(state: State, { world, lockTicks }: Ruleset): void {
  state.duck = spawnDuck(world);
  state.cameraX = centredOn(world.start, world);
  state.lockTicks = lockTicks;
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
