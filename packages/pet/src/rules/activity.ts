import { roll } from "@core/kit";
import { NEVER } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import { DIRT_KINDS, PASSING } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import type { Action } from "../tables/tables.ts";
import { ease, endCondition, startCondition } from "./condition.ts";
import { lean } from "./destiny.ts";
import { addDirt, MAX_DIRT } from "./dirt.ts";
import { mark } from "./facts.ts";
import { forgetRises } from "./flipping.ts";
import { applyChanges, checkHealth } from "./gauge.ts";
import { changesOf, mapChanges, noteHabit } from "./habit.ts";
import { pay } from "./money.ts";
import { drawIncident, returnTime } from "./outing.ts";
import { scaled } from "./score.ts";
import { planSweep } from "./sweep.ts";

export function startActivity(state: State, book: Rulebook, id: string, action: Action): void {
  const endsAt = action.away ? returnTime(state, action.seconds) : state.time + action.seconds;
  const plan = action.kind === "sweep" ? planSweep(state, action.seconds) : { leg: null, endsAt };
  state.activity = { action: id, startedAt: state.time, changes: changesOf(state, book, id), ...plan };
  emit(state, { type: "started", action: id });
  pay(state, -(action.price ?? 0));
  if (action.away) startCondition(state, book, "away");
}

export function nextOfActivity({ activity }: State): number {
  return activity ? Math.min(activity.endsAt, activity.leg?.endsAt ?? NEVER) : NEVER;
}

export function finishActivity(state: State, book: Rulebook): void {
  if (state.activity && state.time >= state.activity.endsAt) stopActivity(state, book);
}

/** Ends whatever he is doing. Cut short, it counts in proportion to the time spent, rounded toward zero, and cures nothing. */
export function stopActivity(state: State, book: Rulebook): void {
  const { actions, tables } = book;
  const action = state.activity && actions.get(state.activity.action);
  if (!state.activity || !action) return;
  const { action: id, startedAt, endsAt, changes, score } = state.activity;
  const [spent, whole] = [Math.min(state.time, endsAt) - startedAt, endsAt - startedAt];
  const finished = spent === whole;
  const share = (amount = 0): number => Math.trunc((amount * spent) / whole);
  const earned = mapChanges(changes, (change, gauge) => {
    const target = finished && gauge !== "lifespan" ? action.sets?.[gauge] : undefined;
    return target === undefined || gauge === "lifespan" ? share(change) : target - state.attributes[gauge];
  });
  const outing = tables.outings[id];

  state.activity = null;
  // To rise again after an action has brought a gauge down is not to flip.
  forgetRises(state);
  endCondition(state, "away");
  emit(state, { type: finished ? "finished" : "interrupted", action: id, changes: applyChanges(state, book, earned) });
  pay(state, share(scaled(action.pays ?? 0, score)));
  if (finished && state.habits[id]?.lastDay !== state.day) lean(state, action.leans);
  if (Object.keys(earned).length > 0) mark(state, action.marks);
  // A slip of the finger that was undone in time does not make the action pall.
  if (finished || Object.keys(earned).length > 0) noteHabit(state, book, id, finished || outing !== undefined);
  applySideEffects(state, book, action, share);
  if (finished) applyCures(state, action);
  checkHealth(state, book, action.cause);
  if (outing && 2 * spent >= whole && state.status === "playing") drawIncident(state, book, outing, startedAt);
}

function applySideEffects(
  state: State,
  book: Rulebook,
  { kind, droppings, upsets, leaves }: Action,
  share: (amount?: number) => number,
): void {
  state.pending = Math.min(state.pending + share(droppings), MAX_DIRT);
  if (upsets && roll(state, 100) < share(upsets)) startCondition(state, book, "diarrhoea");
  if (kind === "drink" && share(100) > 0) emit(state, { type: "burped" });
  if (leaves)
    for (const dirt of DIRT_KINDS) for (let left = share(leaves[dirt]); left > 0; left--) addDirt(state, dirt);
}

function applyCures(state: State, { cures = [], eases }: Action): void {
  for (const ailment of cures) endCondition(state, ailment);
  for (const ailment of PASSING) ease(state, ailment, eases?.[ailment] ?? 0);
}
