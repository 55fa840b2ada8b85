// The one change to a released type that is allowed: a list of ids gains a member. It stops a program compiling only if
// that program insists on handling every id, so each one is written down here, on purpose.
import type { GainedId } from "./comparison.ts";

export const GAINED_IDS: Record<string, readonly GainedId[]> = {
  fractions: [{ list: "GameEvent[refused].reason", id: "unknown-input" }],
  snake: [{ list: "GameEvent[refused].reason", id: "unknown-input" }],
  pet: [],
};
