import { NEVER } from "../state/clock.ts";
import type { State } from "../state/state.ts";
import { TIMERS, type Timer } from "../state/timers.ts";

/** Keeps a repeating timer going for as long as it is given the seconds to `wait`, and returns whether it has just gone off. */
export function keepTimer(state: State, timer: Timer, wait: (() => number) | false | undefined): boolean {
  const due = state.due[timer];
  if (!wait) {
    if (due !== null) state.due[timer] = null;
    return false;
  }
  const rings = due !== null && state.time >= due;
  if (due === null || rings) state.due[timer] = state.time + wait();
  return rings;
}

export function nextTimer({ due }: State): number {
  let next = NEVER;
  for (const timer of TIMERS) next = Math.min(next, due[timer] ?? NEVER);
  return next;
}
