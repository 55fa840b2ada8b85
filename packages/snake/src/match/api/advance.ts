import { InputError } from "@core/kit";
import type { Direction } from "../../grid/grid.ts";
import { steer } from "../../rules/steering.ts";
import { copyState, type State } from "../model/state.ts";
import { MatchGame } from "../rules/match-game.ts";
import { openRound, playRound, setUpRound } from "../rules/round.ts";
import { RULESETS } from "../rules/rulesets.ts";

/** By seat. A seat with `null`, `undefined` or no entry goes straight on. */
export type Turns = readonly (Direction | null | undefined)[];

export interface Input {
  readonly turns?: Turns;
}

/** Moves every snake one cell, and returns the new state. `state` is left untouched. */
export function step(state: State, input?: Input): State {
  const next = cloneState(state);
  advance(next, input);
  return next;
}

/** A copy that can be advanced without touching the original. What never changes is shared. */
export function cloneState(state: State): State {
  ensureState(state);
  return copyState(state);
}

/** Moves every snake one cell, in place. After the end of a round, it sets up the next instead. */
export function advance(state: State, input?: Input): void {
  ensureState(state);
  state.events = [];
  const turns = allowedTurns(state, input);
  if (state.status !== "playing") return;
  const rules = RULESETS[state.rules];
  state.steps += 1;
  state.timeMs += state.stepMs;

  if (state.roundOver) {
    const wins = state.snakes.map((snake) => snake.wins);
    Object.assign(state, setUpRound(state.options, rules, state.round + 1, wins));
    state.events.push({ type: "round-started", round: state.round });
    openRound(state, rules);
    return;
  }
  const game = new MatchGame(state, rules);
  for (const snake of game.snakes) steer(game, snake, turns[game.seatOf(snake)] ?? undefined);
  playRound(game);
  game.commit();
}

/** Catches the wrong kind of argument, at no cost to a step. `parseState` is what checks every field. */
export function ensureState(state: State): void {
  if (!state?.snakes || !RULESETS[state.rules])
    throw new InputError("state", "must be a match of Snake, from createGame or parseState");
}

/** Refuses what no snake can follow. Beside `turns`, other fields are the caller's own business. */
function allowedTurns({ status, roundOver, snakes, events }: State, input: Input | undefined): Turns {
  const turns: unknown = input?.turns;
  if (!Array.isArray(turns)) {
    const isEmpty =
      !input || (typeof input === "object" && ("turns" in input ? !turns : Object.keys(input).length === 0));
    if (!isEmpty) events.push({ type: "refused", seat: null, reason: "unknown-input" });
    return [];
  }
  if (turns.length > snakes.length) events.push({ type: "refused", seat: null, reason: "no-such-seat" });
  for (const [seat, { crash }] of snakes.entries()) {
    const reason = status !== "playing" ? "game-over" : roundOver ? "round-over" : crash && "crashed";
    if (reason && turns[seat]) events.push({ type: "refused", seat, reason });
  }
  return turns;
}
