import type { State } from "../state/state.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { stopActivity } from "./activity.ts";
import { has, startCondition } from "./condition.ts";
import { situationOf } from "./situation.ts";

export function passOut(state: State, book: Rulebook): void {
  if (has(state, "coma") || !situationOf(state, book).ranges.some(({ starts }) => starts === "coma")) return;
  stopActivity(state, book);
  if (state.status === "playing") startCondition(state, book, "coma");
}

/** The hangover waits for him to come round on a later day, and opens with a vomit. */
export function startHangover(state: State, book: Rulebook): void {
  if (state.bingeDay === null || state.day === state.bingeDay || has(state, "asleep") || has(state, "coma")) return;
  state.bingeDay = null;
  startCondition(state, book, "hangover");
  state.due.vomit = state.time + 1;
}
