import type { PadIndex } from "../questions/question.ts";

/** What the player does in one tick. */
export interface Input {
  /** Walk, for as long as it is held. Both together cancel out. */
  readonly left?: boolean;
  readonly right?: boolean;
  /** A press of the jump button. One tick is enough, and every jump is the same height. */
  readonly jump?: boolean;
  /** Answer with this pad, without walking to it. */
  readonly pick?: PadIndex;
  /** Start over, once the game has ended. */
  readonly restart?: boolean;
}

/** Whether an input is an object with none but the fields above. */
export function isUnderstood(input: unknown): boolean {
  if (typeof input !== "object" || input === null || Array.isArray(input)) return false;
  for (const key in input) {
    if (key !== "left" && key !== "right" && key !== "jump" && key !== "pick" && key !== "restart") return false;
  }
  return true;
}
