import type { PadIndex } from "../questions/question.ts";

export const CAUSES = ["all-answered", "wrong-answer", "fell"] as const;
export const REFUSALS = ["just-respawned", "no-such-pad", "still-playing", "game-over", "unknown-input"] as const;

/** Why a game ended. */
export type Cause = (typeof CAUSES)[number];

/** Something that happened in a step. Positions are the duck's top left corner at that moment. */
export type GameEvent =
  | { readonly type: "jumped" }
  /** On the ground or on a platform. Landing on a pad is `answered`. */
  | { readonly type: "landed" }
  | {
      readonly type: "answered";
      readonly questionIndex: number;
      readonly pick: PadIndex;
      readonly correct: boolean;
      readonly points: number;
      readonly x: number;
      readonly y: number;
    }
  | { readonly type: "fell"; readonly x: number; readonly y: number }
  | { readonly type: "respawned" }
  | { readonly type: "ended"; readonly cause: Cause }
  | { readonly type: "restarted" }
  /** The input asked for something that the game does not allow just now, or does not know. */
  | { readonly type: "refused"; readonly reason: (typeof REFUSALS)[number] };
