import { MINUTE } from "./clock.ts";
import { emit } from "./event.ts";
import type { State } from "./state.ts";
import { remember } from "./story.ts";
import { type Condition, PASSING, type Passing } from "./tables/names.ts";
import { tablesOf } from "./tables/rulebook.ts";

/** The conditions that belong in the story of a life. */
const MEMORABLE = ["coma", "sick", "hangover", "enrolled", "expelled"] as const;

export function has({ conditions }: State, condition: Condition): boolean {
  return conditions.includes(condition);
}

/** Awake, conscious and in the room. */
export function isUpAndAbout(state: State): boolean {
  return !has(state, "asleep") && !has(state, "coma") && !has(state, "away");
}

/** Catching a passing ailment again starts its time afresh. */
export function begin(state: State, condition: Condition): void {
  if (isPassing(condition)) state.due[condition] = state.time + tablesOf(state).body.minutes[condition] * MINUTE;
  if (has(state, condition)) return;
  state.conditions = [...state.conditions, condition];
  emit(state, { type: "condition-started", condition });
  if (MEMORABLE.some((memorable) => memorable === condition)) remember(state, "condition", condition);
}

export function end(state: State, condition: Condition): void {
  if (!has(state, condition)) return;
  if (isPassing(condition)) state.due[condition] = null;
  state.conditions = state.conditions.filter((other) => other !== condition);
  emit(state, { type: "condition-ended", condition });
}

export function keepWhile(state: State, condition: Condition, holds: boolean): void {
  (holds ? begin : end)(state, condition);
}

export function ease(state: State, ailment: Passing, minutes: number): void {
  const endsAt = state.due[ailment];
  if (endsAt !== null) state.due[ailment] = endsAt - minutes * MINUTE;
}

export function recover(state: State): void {
  for (const ailment of PASSING)
    if (state.time >= (state.due[ailment] ?? Number.POSITIVE_INFINITY)) end(state, ailment);
}

function isPassing(condition: Condition): condition is Passing {
  return condition === "hangover" || condition === "diarrhoea";
}
