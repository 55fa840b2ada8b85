import { stopActivity } from "./activity.ts";
import { begin, has } from "./condition.ts";
import { situationOf } from "./situation.ts";
import type { State } from "./state.ts";

export function passOut(state: State): void {
  if (has(state, "coma") || !situationOf(state).stretches.some(({ starts }) => starts === "coma")) return;
  stopActivity(state);
  if (state.status === "playing") begin(state, "coma");
}

/** The hangover waits for him to come round on a later day, and opens with a vomit. */
export function payForBinge(state: State): void {
  if (state.bingeDay === null || state.day === state.bingeDay || has(state, "asleep") || has(state, "coma")) return;
  state.bingeDay = null;
  begin(state, "hangover");
  state.due.vomit = state.time + 1;
}
