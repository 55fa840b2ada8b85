import { isNight } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { endCondition, has, startCondition } from "./condition.ts";
import { situationOf } from "./situation.ts";

/** Once a day, from waking time, until he accepts. */
export function invite(state: State, book: Rulebook): void {
  const isDue = state.day >= book.tables.life.invitationDay && state.day > state.invitedDay;
  if (!isDue || has(state, "enrolled") || isNight(state.secondOfDay)) return;
  state.invitedDay = state.day;
  startCondition(state, book, "invited");
}

export function answerInvitation(state: State, book: Rulebook, accepted: boolean): void {
  endCondition(state, "invited");
  if (accepted) startCondition(state, book, "enrolled");
  else emit(state, { type: "declined-school" });
}

export function updateExpulsion(state: State, book: Rulebook): void {
  if (!has(state, "enrolled")) return;
  const { ranges } = situationOf(state, book);
  if (ranges.some(({ starts }) => starts === "expelled")) startCondition(state, book, "expelled");
  else if (ranges.some(({ ends }) => ends === "expelled")) endCondition(state, "expelled");
}
