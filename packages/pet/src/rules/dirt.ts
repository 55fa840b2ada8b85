import { MINUTE } from "../state/clock.ts";
import { randomSpot } from "../state/floor.ts";
import { countUp, emit, type State } from "../state/state.ts";
import type { DirtKind } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { has, isAwakeAtHome, keepWhile, startCondition } from "./condition.ts";
import { keepTimer } from "./timer.ts";

/** The most that the floor holds, and the most that he can have in store for it. */
export const MAX_DIRT = 100;

export function addDirt(state: State, kind: DirtKind): void {
  if (state.dirt.length === MAX_DIRT) return;
  const dirt = { kind, ...randomSpot(state) };
  state.dirt = [...state.dirt, dirt];
  state.messes = countUp(state.messes);
  emit(state, { type: "dirtied", dirt });
}

export function canMakeMess(state: State): boolean {
  return isAwakeAtHome(state) && !state.activity?.leg;
}

export function dropDropping(state: State, book: Rulebook): void {
  const wait = book.tables.body.droppingMinutes * MINUTE;
  if (!keepTimer(state, "dropping", state.pending > 0 && canMakeMess(state) && ((): number => wait))) return;
  state.pending--;
  emit(state, { type: "farted" });
  addDirt(state, has(state, "diarrhoea") ? "runny" : "dropping");
  if (state.pending === 0) state.due.dropping = null;
}

/** The count toward sickness runs day and night, and starts again after a cure or once the floor is fit to live on. */
export function reactToDirt(state: State, book: Rulebook): void {
  const { dirtyRoom, sickness } = book.tables.body;
  keepWhile(state, book, "dirty-room", state.dirt.length >= dirtyRoom);
  const droppings = state.dirt.reduce(
    (count, { kind }) => count + (kind === "dropping" || kind === "runny" ? 1 : 0),
    0,
  );
  const isAtRisk = droppings >= sickness.droppings && !has(state, "sick");
  if (!keepTimer(state, "sickness", isAtRisk && ((): number => sickness.minutes * MINUTE))) return;
  startCondition(state, book, "sick");
  state.due.sickness = null;
}
