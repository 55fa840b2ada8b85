import type { Skill } from "../../questions/curriculum.ts";

export const PLAIN_EVENTS = [
  "jumped",
  "flapped",
  "landed",
  "bounced",
  "crumbled",
  "fell",
  "respawned",
  "carried",
  "found-duckling",
  "opened",
  "reopened",
  "renewed",
  "solved",
  "ended",
] as const;

export const REFUSALS = ["unknown-input", "game-over", "no-such-control", "nothing-to-skip"] as const;

export type Refusal = (typeof REFUSALS)[number];

export type GameEvent =
  /**
   * "carried" is the duck being put somewhere, by `use` or `skip`. A challenge is "opened" when the duck reaches it,
   * "reopened" after a miss, and "renewed" when it gets new numbers.
   */
  | { readonly type: (typeof PLAIN_EVENTS)[number] }
  /** `control` is null when going somewhere was the move. */
  | { readonly type: "used"; readonly control: string | null }
  /** `counts` is true for a first attempt at a problem that is no lesson. */
  | {
      readonly type: "answered";
      readonly task: string;
      readonly skill: Skill;
      readonly correct: boolean;
      readonly counts: boolean;
    }
  | { readonly type: "refused"; readonly reason: Refusal };
