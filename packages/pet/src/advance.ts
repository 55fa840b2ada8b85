import { integer, parse } from "@core/kit";
import * as v from "valibot";
import { rulebookOf, rulesetOf } from "./look-up.ts";
import { startActivity, stopActivity } from "./rules/activity.ts";
import { answerDilemma } from "./rules/dilemma.ts";
import { drift } from "./rules/drift.ts";
import { explain, refusalOf } from "./rules/refusal.ts";
import { answerInvitation } from "./rules/school.ts";
import { TOP_SCORE, takeScore } from "./rules/score.ts";
import { buyThing, placeFurniture, wearHat } from "./rules/things.ts";
import { giveWeather } from "./rules/weather.ts";
import { SPOT } from "./schemas/parts.ts";
import { ensureState } from "./state/arguments.ts";
import { NEVER, setClock } from "./state/clock.ts";
import type { Spot } from "./state/floor.ts";
import { emit, type State } from "./state/state.ts";
import { type Detail, type Reason, WEATHERS, type Weather } from "./tables/names.ts";
import type { Rulebook } from "./tables/rulebook.ts";

export interface Input {
  /** The id of an action to start, or "interrupt", "accept-school" or "decline-school". */
  readonly action?: string;
  /** Whole rabbit-seconds to let pass afterwards; none by default. */
  readonly seconds?: number;
  /** The weather from now on, in place of the seeded one, for one spell. "seeded" ends that spell at once. */
  readonly weather?: Weather | "seeded";
  /** One of `state.dilemma.choices`. */
  readonly choice?: string;
  /** The result of the minigame of the action under way, or of the one that this input starts: 0 to 100, and 50 is usual. */
  readonly score?: number;
  /** The id of a hat or a piece of furniture. */
  readonly buy?: string;
  /** A hat of his, or `null` for none. */
  readonly wear?: string | null;
  /** Puts a piece of his furniture on the floor or, with `null`, away. */
  readonly place?: { readonly thing: string; readonly at: Spot | null };
}

const INPUT = v.strictObject({
  action: v.optional(v.string()),
  seconds: v.optional(integer(0), 0),
  weather: v.optional(v.picklist([...WEATHERS, "seeded"])),
  choice: v.optional(v.string()),
  score: v.optional(integer(0, TOP_SCORE)),
  buy: v.optional(v.string()),
  wear: v.optional(v.nullable(v.string())),
  place: v.optional(v.strictObject({ thing: v.string(), at: v.nullable(v.strictObject(SPOT)) })),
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
  const { action, seconds, weather, choice, score, buy, wear, place } = parse(INPUT, input, "input");
  state.events = [];
  if (weather && state.status === "playing") {
    giveWeather(state, book, weather);
    applyRules(state, book);
  }
  if (choice !== undefined) obey(state, book, choice, () => answerDilemma(state, book, choice));
  if (buy !== undefined) obey(state, book, buy, () => buyThing(state, book, buy));
  if (wear !== undefined) obey(state, book, wear ?? "wear", () => wearHat(state, book, wear));
  if (place) obey(state, book, place.thing, () => placeFurniture(state, book, place.thing, place.at));
  const isRefused = action !== undefined && !obey(state, book, action, () => act(state, book, action));
  if (score !== undefined && !isRefused) obey(state, book, "score", () => takeScore(state, book, score));
  live(state, book, state.time + seconds);
}

export function applyRules(state: State, book: Rulebook): void {
  for (const rule of rulesetOf(state).rules) if (state.status === "playing") rule(state, book);
}

/** `order` does what was asked, or changes nothing and says why not. Returns whether it was done. */
function obey(state: State, book: Rulebook, id: string, order: () => Reason | Detail | undefined): boolean {
  const reason = state.status === "playing" ? order() : "ended";
  if (reason) emit(state, { type: "refused", action: id, ...explain(reason) });
  else applyRules(state, book);
  return !reason;
}

function act(state: State, book: Rulebook, id: string): Reason | Detail | undefined {
  const reason = refusalOf(state, book, id);
  if (reason) return reason;
  const action = book.actions.get(id);
  if (action) startActivity(state, book, id, action);
  else if (id === "interrupt") stopActivity(state, book);
  else answerInvitation(state, book, id === "accept-school");
  return undefined;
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
