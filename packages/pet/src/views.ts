// What a client asks about a state. None of these changes it.
import { rulebookOf, tablesOf } from "./look-up.ts";
import { rankDestinies } from "./rules/destiny.ts";
import { anyHolds } from "./rules/facts.ts";
import { commonestVice } from "./rules/inheritance.ts";
import { explain, refusalOf } from "./rules/refusal.ts";
import type { State } from "./state/state.ts";
import type { Detail, Reason } from "./tables/names.ts";
import type { Message } from "./tables/tables.ts";

export type Availability =
  | { readonly allowed: true; readonly reason?: undefined; readonly detail?: undefined }
  | { readonly allowed: false; readonly reason: Reason; readonly detail?: Detail };

export interface Appearance {
  /** "dead", the id of the action that he is busy with, a pose from the tables, or else "breathing". */
  readonly pose: string;
  readonly overlays: readonly string[];
}

/** Whether `step` would accept this action or command now, and if not, why. */
export function availability(state: State, action: string): Availability {
  const reason = refusalOf(state, rulebookOf(state), action);
  return reason ? { allowed: false, ...explain(reason) } : { allowed: true };
}

export function appearance(state: State): Appearance {
  const { poses, overlays } = rulebookOf(state).tables;
  const idle = poses.find(({ when }) => anyHolds(state, when))?.id ?? "breathing";
  return {
    pose: state.status === "playing" ? (state.activity?.action ?? idle) : "dead",
    overlays: overlays.filter(({ when }) => anyHolds(state, when)).map(({ id }) => id),
  };
}

/** What there is to say about him, the most pressing first. */
export function messages(state: State): Message[] {
  const { tables } = rulebookOf(state);
  return state.status === "playing" ? tables.messages.filter(({ when }) => anyHolds(state, when)) : [];
}

export interface Prospect {
  /** The id of a destiny. */
  readonly id: string;
  /** Its part of all the points that his upbringing has given, from 0 to 1. */
  readonly share: number;
}

/** The adult lives that he may have, the likeliest first. Once one is settled it is the only one. */
export function prospects(state: State): Prospect[] {
  const ranked = rankDestinies(state, rulebookOf(state));
  if (state.destiny) return [{ id: state.destiny, share: 1 }];
  const total = ranked.reduce((sum, { points }) => sum + points, 0);
  return ranked.map(({ id, points }) => ({ id, share: total > 0 ? points / total : 1 / ranked.length }));
}

/** The vice that he hands down, for the `vice` option of his heir. A life with no story is judged by the built-in vices. */
export function viceOf(state: State): string | undefined {
  const story = rulebookOf(state).tables.story ?? tablesOf({ tables: null }).story;
  return commonestVice(state, story?.vices);
}
