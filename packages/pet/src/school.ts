import { isNight } from "./clock.ts";
import { begin, end, has } from "./condition.ts";
import { emit } from "./event.ts";
import { situationOf } from "./situation.ts";
import type { State } from "./state.ts";
import { tablesOf } from "./tables/rulebook.ts";

/** Once a day, from waking time, until he accepts. */
export function invite(state: State): void {
  const isDue = state.day >= tablesOf(state).life.invitationDay && state.day > state.invitedDay;
  if (!isDue || has(state, "enrolled") || isNight(state.secondOfDay)) return;
  state.invitedDay = state.day;
  begin(state, "invited");
}

export function answerInvitation(state: State, accepted: boolean): void {
  end(state, "invited");
  if (accepted) begin(state, "enrolled");
  else emit(state, { type: "declined-school" });
}

export function reviewMarks(state: State): void {
  if (!has(state, "enrolled")) return;
  const { stretches } = situationOf(state);
  if (stretches.some(({ starts }) => starts === "expelled")) begin(state, "expelled");
  else if (stretches.some(({ ends }) => ends === "expelled")) end(state, "expelled");
}
