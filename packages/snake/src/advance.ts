import type { Direction } from "./grid.ts";
import { expireItems } from "./items.ts";
import { playJourney } from "./journey/play.ts";
import { playClassic } from "./modes/classic.ts";
import { playLevels } from "./modes/levels.ts";
import { playVersus } from "./modes/versus.ts";
import { stepMsOf } from "./pace.ts";
import { cloneState, type State } from "./state.ts";
import { steer } from "./steering.ts";

export interface Input {
  /** Leave it out to go straight on. */
  readonly turn?: Direction;
}

/** Moves the snake one cell, and returns the new state. `state` is left untouched. */
export function step<Game extends State>(state: Game, input?: Input): Game {
  const next = cloneState(state);
  advance(next, input);
  return next;
}

/** Moves the snake one cell, in place. */
export function advance(state: State, input?: Input): void {
  state.events = [];
  if (state.status !== "playing") {
    if (input?.turn) state.events.push({ type: "refused", reason: "game-over" });
    return;
  }
  state.steps += 1;
  state.timeMs += state.stepMs;
  steer(state, input?.turn);

  if (state.mode === "journey") playJourney(state);
  else if (state.mode === "classic") playClassic(state);
  else if (state.mode === "levels") playLevels(state);
  else playVersus(state);

  expireItems(state, state.timeMs);
  state.stepMs = stepMsOf(state);
}
