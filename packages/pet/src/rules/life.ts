import { HOUR } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import { AGES, type Age, type Cause } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import type { Tables } from "../tables/tables.ts";
import { endCondition, has, keepWhile } from "./condition.ts";
import { endStory } from "./ending.ts";
import { remember } from "./memory.ts";

export function ageOn({ ages }: Tables, day: number): Age {
  return AGES.findLast((age) => ages[age].fromDay <= day) ?? "baby";
}

export function grow(state: State, book: Rulebook): void {
  const age = ageOn(book.tables, state.day);
  if (age === state.age) return;
  state.age = age;
  emit(state, { type: "grew", age });
  remember(state, "age", age);
}

/** When he will start to fade or, if he is fading, die. */
export function nextLifespanCheck(state: State, book: Rulebook): number {
  return (state.lifespan - (has(state, "fading") ? 0 : book.tables.life.fadingHours)) * HOUR;
}

export function checkLifespan(state: State, book: Rulebook): void {
  const { fadingHours, lastDay } = book.tables.life;
  const left = state.lifespan * HOUR - state.time;
  if (left <= 0) die(state, book, state.day === lastDay ? "old-age" : "worn-out");
  else keepWhile(state, book, "fading", left <= fadingHours * HOUR);
}

export function die(state: State, book: Rulebook, cause: Cause): void {
  if (state.status !== "playing") return;
  state.activity = null;
  endCondition(state, "away");
  state.status = cause === "old-age" ? "won" : "lost";
  state.cause = cause;
  endStory(state, book, cause);
  emit(state, { type: "ended", cause });
}
