import { roll } from "@core/kit";
import { NEVER } from "./clock.ts";
import { begin, ease, end } from "./condition.ts";
import { MAX_DIRT, soil } from "./dirt.ts";
import { emit } from "./event.ts";
import { applyChanges, checkHealth } from "./gauge.ts";
import { forecast, mapChanges, noteHabit } from "./habit.ts";
import { befall, homecoming } from "./outing.ts";
import type { State } from "./state.ts";
import { planSweep } from "./sweep.ts";
import { DIRT_KINDS, PASSING } from "./tables/names.ts";
import { rulebookOf } from "./tables/rulebook.ts";
import type { Action } from "./tables/tables.ts";

export function startActivity(state: State, id: string, action: Action): void {
  const endsAt = action.away ? homecoming(state, action.seconds) : state.time + action.seconds;
  const plan = action.kind === "sweep" ? planSweep(state, action.seconds) : { leg: null, endsAt };
  state.activity = { action: id, startedAt: state.time, changes: forecast(state, id), ...plan };
  emit(state, { type: "started", action: id });
  if (action.away) begin(state, "away");
}

export function nextOfActivity({ activity }: State): number {
  return activity ? Math.min(activity.endsAt, activity.leg?.endsAt ?? NEVER) : NEVER;
}

export function finishActivity(state: State): void {
  if (state.activity && state.time >= state.activity.endsAt) stopActivity(state);
}

/** Ends whatever he is doing. Cut short, it counts in proportion to the time spent, rounded toward zero, and cures nothing. */
export function stopActivity(state: State): void {
  const { actions, tables } = rulebookOf(state);
  const action = state.activity && actions.get(state.activity.action);
  if (!state.activity || !action) return;
  const { action: id, startedAt, endsAt, changes } = state.activity;
  const [spent, whole] = [Math.min(state.time, endsAt) - startedAt, endsAt - startedAt];
  const finished = spent === whole;
  const share = (amount = 0): number => Math.trunc((amount * spent) / whole);
  const earned = mapChanges(changes, (change, gauge) => {
    const target = finished && gauge !== "lifespan" ? action.sets?.[gauge] : undefined;
    return target === undefined || gauge === "lifespan" ? share(change) : target - state.attributes[gauge];
  });
  const outing = tables.outings[id];

  state.activity = null;
  end(state, "away");
  emit(state, { type: finished ? "finished" : "interrupted", action: id, changes: applyChanges(state, earned) });
  // A slip of the finger that was undone in time does not make the action pall.
  if (finished || Object.keys(earned).length > 0) noteHabit(state, id, finished || outing !== undefined);
  leaveTraces(state, action, share);
  if (finished) treat(state, action);
  checkHealth(state, action.cause);
  if (outing && 2 * spent >= whole && state.status === "playing") befall(state, outing, startedAt);
}

function leaveTraces(
  state: State,
  { kind, droppings, upsets, leaves }: Action,
  share: (amount?: number) => number,
): void {
  state.pending = Math.min(state.pending + share(droppings), MAX_DIRT);
  if (upsets && roll(state, 100) < share(upsets)) begin(state, "diarrhoea");
  if (kind === "drink" && share(100) > 0) emit(state, { type: "burped" });
  if (leaves) for (const dirt of DIRT_KINDS) for (let left = share(leaves[dirt]); left > 0; left--) soil(state, dirt);
}

function treat(state: State, { cures = [], eases }: Action): void {
  for (const ailment of cures) end(state, ailment);
  for (const ailment of PASSING) ease(state, ailment, eases?.[ailment] ?? 0);
}
