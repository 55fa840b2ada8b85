import { anyHolds } from "./situation.ts";
import type { State } from "./state.ts";
import { tablesOf } from "./tables/rulebook.ts";
import type { Message } from "./tables/tables.ts";

export interface Appearance {
  /** "dead", the id of the action that he is busy with, a pose from the tables, or else "breathing". */
  readonly pose: string;
  readonly overlays: readonly string[];
}

export function appearance(state: State): Appearance {
  const { poses, overlays } = tablesOf(state);
  const idle = poses.find(({ when }) => anyHolds(state, when))?.id ?? "breathing";
  return {
    pose: state.status === "playing" ? (state.activity?.action ?? idle) : "dead",
    overlays: overlays.filter(({ when }) => anyHolds(state, when)).map(({ id }) => id),
  };
}

/** What there is to say about him, the most pressing first. */
export function messages(state: State): Message[] {
  if (state.status !== "playing") return [];
  return tablesOf(state).messages.filter(({ when }) => anyHolds(state, when));
}
