import { HOUR } from "./clock.ts";
import { end, has, keepWhile } from "./condition.ts";
import { emit } from "./event.ts";
import type { State } from "./state.ts";
import { remember } from "./story.ts";
import { AGES, type Age, type Cause } from "./tables/names.ts";
import { tablesOf } from "./tables/rulebook.ts";
import type { Tables } from "./tables/tables.ts";

export function ageOn({ ages }: Tables, day: number): Age {
  return AGES.findLast((age) => ages[age].fromDay <= day) ?? "baby";
}

export function grow(state: State): void {
  const age = ageOn(tablesOf(state), state.day);
  if (age === state.age) return;
  state.age = age;
  emit(state, { type: "grew", age });
  remember(state, "age", age);
}

/** When he will start to fade or, if he is fading, die. */
export function nextDecline(state: State): number {
  return (state.lifespan - (has(state, "fading") ? 0 : tablesOf(state).life.fadingHours)) * HOUR;
}

export function decline(state: State): void {
  const { fadingHours, lastDay } = tablesOf(state).life;
  const left = state.lifespan * HOUR - state.time;
  if (left <= 0) die(state, state.day === lastDay ? "old-age" : "worn-out");
  else keepWhile(state, "fading", left <= fadingHours * HOUR);
}

export function die(state: State, cause: Cause): void {
  if (state.status !== "playing") return;
  state.activity = null;
  end(state, "away");
  state.status = cause === "old-age" ? "won" : "lost";
  state.cause = cause;
  emit(state, { type: "ended", cause });
}
