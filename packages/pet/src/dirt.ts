import { MINUTE } from "./clock.ts";
import { begin, has, isUpAndAbout, keepWhile } from "./condition.ts";
import { emit } from "./event.ts";
import { randomSpot } from "./floor.ts";
import type { State } from "./state.ts";
import type { DirtKind } from "./tables/names.ts";
import { tablesOf } from "./tables/rulebook.ts";
import { keepTimer } from "./timer.ts";

/** The most that the floor holds, and the most that he can have in store for it. */
export const MAX_DIRT = 100;

export function soil(state: State, kind: DirtKind): void {
  if (state.dirt.length === MAX_DIRT) return;
  const dirt = { kind, ...randomSpot(state) };
  state.dirt = [...state.dirt, dirt];
  state.messes++;
  emit(state, { type: "dirtied", dirt });
}

export function canMakeMess(state: State): boolean {
  return isUpAndAbout(state) && !state.activity?.leg;
}

export function digest(state: State): void {
  const wait = tablesOf(state).body.droppingMinutes * MINUTE;
  if (!keepTimer(state, "dropping", state.pending > 0 && canMakeMess(state) && ((): number => wait))) return;
  state.pending--;
  emit(state, { type: "farted" });
  soil(state, has(state, "diarrhoea") ? "runny" : "dropping");
  if (state.pending === 0) state.due.dropping = null;
}

/** The count toward sickness runs day and night, and starts again after a cure or once the floor is fit to live on. */
export function fester(state: State): void {
  const { dirtyRoom, sickness } = tablesOf(state).body;
  keepWhile(state, "dirty-room", state.dirt.length >= dirtyRoom);
  const droppings = state.dirt.reduce(
    (count, { kind }) => count + (kind === "dropping" || kind === "runny" ? 1 : 0),
    0,
  );
  const isAtRisk = droppings >= sickness.droppings && !has(state, "sick");
  if (!keepTimer(state, "sickness", isAtRisk && ((): number => sickness.minutes * MINUTE))) return;
  begin(state, "sick");
  state.due.sickness = null;
}
