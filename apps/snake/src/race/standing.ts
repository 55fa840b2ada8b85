import type { State } from "@core/snake";
import type { Pacer } from "./pacer.ts";

/** How the player stands against the run being raced. */
export interface Standing {
  /** The other run at the same game time or, once the player's is over, at its end. */
  readonly other: State;
  readonly hasFinished: boolean;
  readonly place: "ahead" | "behind" | "level";
  /** What sets the two apart. */
  readonly by: "points" | "win" | "time";
  /** In points, or in milliseconds. For a win against none, 0. */
  readonly margin: number;
}

/** A won game beats one that is not, and the quicker of two wins beats the slower. Otherwise, points decide. */
export function standingOf(own: State, pacer: Pacer): Standing {
  const other = own.status === "playing" ? pacer.stateAt(own.timeMs) : pacer.final;
  const [hasWon, otherHasWon] = [own.status === "won", other.status === "won"];
  const by = hasWon !== otherHasWon ? "win" : hasWon ? "time" : "points";
  const lead = { win: hasWon ? 1 : -1, time: other.timeMs - own.timeMs, points: own.score - other.score }[by];
  return {
    other,
    hasFinished: other.steps === pacer.final.steps,
    place: lead > 0 ? "ahead" : lead < 0 ? "behind" : "level",
    by,
    margin: by === "win" ? 0 : Math.abs(lead),
  };
}
