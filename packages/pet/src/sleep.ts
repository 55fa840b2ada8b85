import { stopActivity } from "./activity.ts";
import { isNight } from "./clock.ts";
import { begin, end, has } from "./condition.ts";
import { emit } from "./event.ts";
import { applyChanges, checkHealth } from "./gauge.ts";
import type { State } from "./state.ts";
import { ATTRIBUTES } from "./tables/names.ts";
import { tablesOf } from "./tables/rulebook.ts";

export function wake(state: State): void {
  if (isNight(state.secondOfDay) || !has(state, "asleep")) return;
  const { attributes } = tablesOf(state);
  end(state, "asleep");
  emit(state, {
    type: "woke",
    changes: applyChanges(state, Object.fromEntries(ATTRIBUTES.map((name) => [name, attributes[name].night]))),
  });
  checkHealth(state);
}

/** A coma is not sleep: it keeps draining him through the night, and glucose can be given at any hour. */
function isBedtime(state: State): boolean {
  return isNight(state.secondOfDay) && !has(state, "coma");
}

export function callItADay(state: State): void {
  if (isBedtime(state)) stopActivity(state);
}

export function goToBed(state: State): void {
  if (isBedtime(state)) begin(state, "asleep");
}
