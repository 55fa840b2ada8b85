import { MINUTE } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import { type Condition, PASSING, type Passing } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { remember } from "./memory.ts";

/** The conditions that belong in the story of a life. */
const MEMORABLE = ["coma", "sick", "hangover", "enrolled", "expelled"] as const;

export function has({ conditions }: State, condition: Condition): boolean {
  return conditions.includes(condition);
}

/** Awake, conscious and in the room. */
export function isAwakeAtHome(state: State): boolean {
  return !has(state, "asleep") && !has(state, "coma") && !has(state, "away");
}

/** Catching a passing ailment again starts its time afresh. */
export function startCondition(state: State, book: Rulebook, condition: Condition): void {
  if (isPassing(condition)) state.due[condition] = state.time + book.tables.body.minutes[condition] * MINUTE;
  if (has(state, condition)) return;
  state.conditions = [...state.conditions, condition];
  emit(state, { type: "condition-started", condition });
  if (MEMORABLE.some((memorable) => memorable === condition)) remember(state, "condition", condition);
}

export function endCondition(state: State, condition: Condition): void {
  if (!has(state, condition)) return;
  if (isPassing(condition)) state.due[condition] = null;
  state.conditions = state.conditions.filter((other) => other !== condition);
  emit(state, { type: "condition-ended", condition });
}

export function keepWhile(state: State, book: Rulebook, condition: Condition, holds: boolean): void {
  if (holds) startCondition(state, book, condition);
  else endCondition(state, condition);
}

export function ease(state: State, ailment: Passing, minutes: number): void {
  const endsAt = state.due[ailment];
  if (endsAt !== null) state.due[ailment] = endsAt - minutes * MINUTE;
}

export function recover(state: State): void {
  for (const ailment of PASSING)
    if (state.time >= (state.due[ailment] ?? Number.POSITIVE_INFINITY)) endCondition(state, ailment);
}

function isPassing(condition: Condition): condition is Passing {
  return condition === "hangover" || condition === "diarrhoea";
}
