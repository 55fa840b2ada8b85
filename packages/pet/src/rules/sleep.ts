import { isNight } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import { ATTRIBUTES, byName } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { stopActivity } from "./activity.ts";
import { endCondition, has, startCondition } from "./condition.ts";
import { applyChanges, checkHealth } from "./gauge.ts";
import { addUp } from "./habit.ts";
import { comfortsOf } from "./things.ts";

export function wake(state: State, book: Rulebook): void {
  if (isNight(state.secondOfDay) || !has(state, "asleep")) return;
  const night = addUp([byName(ATTRIBUTES, (name) => book.tables.attributes[name].night), ...comfortsOf(state, book)]);
  endCondition(state, "asleep");
  emit(state, { type: "woke", changes: applyChanges(state, book, night) });
  checkHealth(state, book);
}

/** A coma is not sleep: it keeps draining him through the night, and glucose can be given at any hour. */
function isBedtime(state: State): boolean {
  return isNight(state.secondOfDay) && !has(state, "coma");
}

export function stopForBedtime(state: State, book: Rulebook): void {
  if (isBedtime(state)) stopActivity(state, book);
}

export function goToBed(state: State, book: Rulebook): void {
  if (isBedtime(state)) startCondition(state, book, "asleep");
}
