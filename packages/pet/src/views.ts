// What a client asks about a state. None of these changes it.
import { rulebookOf } from "./look-up.ts";
import { refusalOf } from "./rules/refusal.ts";
import { anyHolds } from "./rules/situation.ts";
import type { State } from "./state/state.ts";
import type { Reason } from "./tables/names.ts";
import type { Message } from "./tables/tables.ts";

export type Availability =
  { readonly allowed: true; readonly reason?: undefined } | { readonly allowed: false; readonly reason: Reason };

export interface Appearance {
  /** "dead", the id of the action that he is busy with, a pose from the tables, or else "breathing". */
  readonly pose: string;
  readonly overlays: readonly string[];
}

/** Whether `step` would accept this action or command now, and if not, why. */
export function availability(state: State, action: string): Availability {
  const reason = refusalOf(state, rulebookOf(state), action);
  return reason ? { allowed: false, reason } : { allowed: true };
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
