import { BEDTIME, DAY, MINUTE, minuteOf } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import { inOrder, type Rulebook } from "../tables/rulebook.ts";
import type { Outing, OutingWindow } from "../tables/tables.ts";
import { startCondition } from "./condition.ts";
import { applyChanges, checkHealth } from "./gauge.ts";
import { remember, remembers } from "./memory.ts";
import { pay } from "./money.ts";
import { pick } from "./pick.ts";

/** Windows go by the minute on the clock, so 12:00:59 still counts as 12:00. */
export function windowsAt({ windows }: Outing, time: number): OutingWindow[] {
  const minute = Math.floor((time % DAY) / MINUTE);
  return inOrder(windows)
    .map(([, window]) => window)
    .filter(({ from, until }) => minute >= minuteOf(from) && minute <= minuteOf(until));
}

/** So does being back in time: setting off at 18:00:59 for four hours, he hurries home and is not cut short by bedtime. */
export function returnTime({ time, secondOfDay }: State, seconds: number): number {
  const late = secondOfDay + seconds - BEDTIME;
  return time + seconds - (late > 0 && late <= secondOfDay % MINUTE ? late : 0);
}

/** Draws an incident from the list for the time that he set off. A list does not repeat itself until it has run out. */
export function drawIncident(state: State, book: Rulebook, outing: Outing, setOffAt: number): void {
  const incidents = inOrder(pick(state, windowsAt(outing, setOffAt))?.incidents ?? {});
  const fresh = incidents.filter(([id]) => !remembers(state, "incident", id));
  const drawn = pick(state, fresh.length > 0 ? fresh : incidents);
  if (!drawn) return;
  const [id, { luck, changes, starts, money = 0 }] = drawn;
  emit(state, { type: "incident", id, luck, changes: applyChanges(state, book, changes) });
  pay(state, money);
  remember(state, "incident", id);
  if (starts) startCondition(state, book, starts);
  checkHealth(state, book, "accident");
}
