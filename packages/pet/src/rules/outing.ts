import { type RandomState, roll } from "@core/kit";
import { BEDTIME, DAY, MINUTE, minuteOf } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import type { Entries, Outing, OutingWindow } from "../tables/tables.ts";
import { startCondition } from "./condition.ts";
import { applyChanges, checkHealth } from "./gauge.ts";
import { remember, remembers } from "./story.ts";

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
  const [id, { luck, changes, starts }] = drawn;
  emit(state, { type: "incident", id, luck, changes: applyChanges(state, book, changes) });
  remember(state, "incident", id);
  if (starts) startCondition(state, book, starts);
  checkHealth(state, book, "accident");
}

/** By id, so that a tool which reorders a file's keys does not change the game. */
function inOrder<Entry>(entries: Entries<Entry>): [string, Entry][] {
  return Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1));
}

function pick<Item>(owner: { random: RandomState }, items: readonly Item[]): Item | undefined {
  return items[roll(owner, items.length)];
}
