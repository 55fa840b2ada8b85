import { MINUTE } from "../state/clock.ts";
import { countUp, type State } from "../state/state.ts";
import { type Changes, GAUGES, type Gauge } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { situationOf } from "./situation.ts";

/** After this many halvings nothing is left of any gain that the tables allow. */
export const MAX_REPEATS = 16;

/** An action's own changes and those that his situation adds, with each gain halved for every recent repeat. */
export function changesOf(state: State, book: Rulebook, id: string): Changes {
  const action = book.actions.get(id);
  if (!action) return {};
  const extras: Changes[] = [];
  for (const { alters } of situationOf(state, book).effects) if (alters?.[id]) extras.push(alters[id]);
  const repeats = action.kind === "meal" || action.kind === "drink" ? 0 : recentTimes(state, book, id).length;
  return mapGains(addUp([action.changes, ...extras]), (gain) => gain >> repeats);
}

export function addUp(parts: readonly Changes[]): Changes {
  return mapChanges({}, (_, gauge) => parts.reduce((sum, part) => sum + (part[gauge] ?? 0), 0));
}

/** Alcohol is no gain: the second party is as strong as the first, and so is the one that he danced badly at. */
export function mapGains(changes: Changes, map: (gain: number) => number): Changes {
  return mapChanges(changes, (change, gauge) => (change > 0 && gauge !== "alcohol" ? map(change) : change));
}

/** Leaves out whatever comes to zero. */
export function mapChanges(changes: Changes, map: (change: number, gauge: Gauge) => number): Changes {
  const mapped: Partial<Record<Gauge, number>> = {};
  for (const gauge of GAUGES) {
    const change = map(changes[gauge] ?? 0, gauge);
    if (change !== 0) mapped[gauge] = change;
  }
  return mapped;
}

export function noteHabit(state: State, book: Rulebook, id: string, seenThrough: boolean): void {
  const { times = 0, lastDay = 0 } = state.habits[id] ?? {};
  const recent = [...recentTimes(state, book, id), state.time].slice(-MAX_REPEATS);
  state.habits = {
    ...state.habits,
    [id]: { times: countUp(times), lastDay: seenThrough ? state.day : lastDay, recent },
  };
}

function recentTimes(state: State, book: Rulebook, id: string): readonly number[] {
  const since = state.time - book.tables.life.repeatMinutes * MINUTE;
  return state.habits[id]?.recent.filter((time) => time > since) ?? [];
}
