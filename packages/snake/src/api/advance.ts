import { InputError } from "@core/kit";
import type { Direction } from "../grid/grid.ts";
import { copyState, type State } from "../model/state.ts";
import { playClassic } from "../modes/classic.ts";
import { playJourney } from "../modes/journey.ts";
import { playLevels } from "../modes/levels.ts";
import { SoloGame } from "../modes/solo-game.ts";
import { playVersus } from "../modes/versus.ts";
import { expireItems } from "../rules/items.ts";
import { stepMsOf } from "../rules/pace.ts";
import { steer } from "../rules/steering.ts";
import { RULESETS } from "../rulesets/rulesets.ts";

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

/** A copy that can be advanced without touching the original. What never changes is shared. */
export function cloneState<Game extends State>(state: Game): Game {
  ensureState(state);
  return copyState(state);
}

/** Moves the snake one cell, in place. */
export function advance(state: State, input?: Input): void {
  ensureState(state);
  state.events = [];
  if (isUnknown(input)) state.events.push({ type: "refused", reason: "unknown-input" });
  if (state.status !== "playing") {
    if (input?.turn) state.events.push({ type: "refused", reason: "game-over" });
    return;
  }
  const ruleset = RULESETS[state.rules];
  const game = new SoloGame(state, ruleset);
  state.steps += 1;
  state.timeMs += state.stepMs;

  steer(game, state.snake, input?.turn);
  if (state.mode === "versus" && state.opponent) steer(game, state.opponent, ruleset.versus.cpu(game, state.opponent));
  playMode(game);

  expireItems(state, state.timeMs);
  state.stepMs = stepMsOf(game, ruleset[state.mode].pace);
}

/** Catches the wrong kind of argument, at no cost to a step. `parseState` is what checks every field. */
export function ensureState(state: State): void {
  if (!state?.snake || !RULESETS[state.rules])
    throw new InputError("state", "must be a game of Snake, from createGame or parseState");
}

function playMode(game: SoloGame): void {
  if (game.isJourney()) playJourney(game);
  else if (game.state.mode === "classic") playClassic(game);
  else if (game.state.mode === "levels") playLevels(game);
  else playVersus(game);
}

/** Whether an input holds something, but no `turn`. Beside a `turn`, other fields are the caller's own business. */
function isUnknown(input: unknown): boolean {
  if (!input) return false;
  return typeof input !== "object" || (!("turn" in input) && Object.keys(input).length > 0);
}
