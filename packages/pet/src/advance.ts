import { integer, parse } from "@core/kit";
import * as v from "valibot";
import { rulebookOf, rulesetOf } from "./look-up.ts";
import { startActivity, stopActivity } from "./rules/activity.ts";
import { drift } from "./rules/drift.ts";
import { refusalOf } from "./rules/refusal.ts";
import { answerInvitation } from "./rules/school.ts";
import { giveWeather } from "./rules/weather.ts";
import { ensureState } from "./state/arguments.ts";
import { NEVER, setClock } from "./state/clock.ts";
import { emit, type State } from "./state/state.ts";
import { WEATHERS, type Weather } from "./tables/names.ts";
import type { Rulebook } from "./tables/rulebook.ts";

export interface Input {
  /** The id of an action to start, or "interrupt", "accept-school" or "decline-school". */
  readonly action?: string;
  /** Whole rabbit-seconds to let pass afterwards; none by default. */
  readonly seconds?: number;
  /** The weather from now on, in place of the seeded one, for one spell. "seeded" ends that spell at once. */
  readonly weather?: Weather | "seeded";
}

const INPUT = v.strictObject({
  action: v.optional(v.string()),
  seconds: v.optional(integer(0), 0),
  weather: v.optional(v.picklist([...WEATHERS, "seeded"])),
});

export function cloneState(state: State): State {
  ensureState(state);
  return {
    ...state,
    attributes: { ...state.attributes },
    wear: { ...state.wear },
    due: { ...state.due },
    events: [...state.events],
  };
}

export function step(state: State, input?: Input): State {
  const next = cloneState(state);
  advance(next, input);
  return next;
}

/** Throws an `InputError`, and changes nothing, if the input is malformed. */
export function advance(state: State, input: Input = {}): void {
  const book = rulebookOf(state);
  const { action, seconds, weather } = parse(INPUT, input, "input");
  state.events = [];
  if (weather && state.status === "playing") {
    giveWeather(state, book, weather);
    applyRules(state, book);
  }
  if (action !== undefined) act(state, book, action);
  live(state, book, state.time + seconds);
}

export function applyRules(state: State, book: Rulebook): void {
  for (const rule of rulesetOf(state).rules) if (state.status === "playing") rule(state, book);
}

function act(state: State, book: Rulebook, id: string): void {
  const reason = refusalOf(state, book, id);
  if (reason) {
    emit(state, { type: "refused", action: id, reason });
    return;
  }
  const action = book.actions.get(id);
  if (action) startActivity(state, book, id, action);
  else if (id === "interrupt") stopActivity(state, book);
  else answerInvitation(state, book, id === "accept-school");
  applyRules(state, book);
}

/**
 * Leaps from one moment at which something happens to the next. The rules run at those moments and never merely because
 * a step ends, which is why it makes no difference how time is cut into steps.
 */
function live(state: State, book: Rulebook, until: number): void {
  const { moments } = rulesetOf(state);
  while (state.status === "playing" && state.time < until) {
    const { time } = state;
    let due = NEVER;
    for (const next of moments) due = Math.min(due, next(state, book));
    const moment = Math.max(due, time + 1);
    setClock(state, Math.min(moment, until));
    drift(state, book, state.time - time);
    if (state.time === moment) applyRules(state, book);
  }
}
