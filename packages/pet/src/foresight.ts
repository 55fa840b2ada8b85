// What is going to happen, found by playing a copy of the state, so that it cannot disagree with the rules.
import { cloneState, step } from "./advance.ts";
import { rulebookOf } from "./look-up.ts";
import { applyChanges } from "./rules/gauge.ts";
import { changesOf } from "./rules/habit.ts";
import { refusalOf } from "./rules/refusal.ts";
import { DAY, HOUR } from "./state/clock.ts";
import type { State } from "./state/state.ts";
import type { Cause, Changes } from "./tables/names.ts";
import { messages } from "./views.ts";

export interface Outlook {
  /** The day that he can count on: that of his lifespan or, in danger, that of his death. */
  readonly day: number;
  /** How he will die before his time if nobody does anything more. It is `null` unless that is within 24 hours, or he has an urgent need. */
  readonly danger: { readonly time: number; readonly cause: Cause } | null;
}

/**
 * What an action would really do to him if it began now and nobody interrupted it: the `changes` of the event that
 * would end it. So it has no gain past the top of a gauge, and only a share of what bedtime would cut short. For an
 * action that would be refused, it is what its modifiers would do to him as he is. It is empty for anything else.
 */
export function forecast(state: State, id: string): Changes {
  const book = rulebookOf(state);
  if (!book.actions.has(id) || refusalOf(state, book, id))
    return applyChanges(cloneState(state), book, changesOf(state, book, id));
  const started = step(state, { action: id });
  const { events } = step(started, { seconds: (started.activity?.endsAt ?? state.time) - state.time });
  for (const event of [...started.events, ...events])
    if (event.type === "finished" || event.type === "interrupted") return event.changes;
  // He would not live to see the end of it.
  return {};
}

/** How long he has to live, or `undefined` once he has died. It costs as much as a step of a day or more. */
export function outlook(state: State): Outlook | undefined {
  const { lastDay } = rulebookOf(state).tables.life;
  if (state.status !== "playing") return undefined;
  const days = messages(state).some(({ urgent }) => urgent) ? lastDay : 1;
  const { time, day, cause } = step(state, { seconds: days * DAY });
  if (cause && cause !== "old-age") return { day, danger: { time, cause } };
  return { day: Math.floor((state.lifespan * HOUR) / DAY) + 1, danger: null };
}
