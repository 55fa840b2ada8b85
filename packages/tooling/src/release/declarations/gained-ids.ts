// The one change to a released type that is allowed: a list of ids gains a member. It stops a program compiling only if
// that program insists on handling every id, so each one is written down here, on purpose.
import type { GainedId } from "./comparison.ts";

export const GAINED_IDS: Record<string, readonly GainedId[]> = {
  fractions: [
    ...["opcao4", "opcao5"].map((id) => ({ list: "Column", id })),
    ...["repeated-option", "dependent-option", "latex", "same-pad", "several-sheets", "bad-workbook"].map((id) => ({
      list: "Problem.cause",
      id,
    })),
    { list: "GameEvent[refused].reason", id: "unknown-input" },
    { list: "*.rules", id: 2 },
    { list: "Skill", id: "halves-and-thirds" },
    { list: "Skill", id: "quotient-and-ratio" },
    { list: "Picture.shape", id: "ruler" },
    { list: "Picture.shape", id: "shares" },
  ],
  snake: [
    { list: "GameEvent[refused].reason", id: "unknown-input" },
    { list: "Cause", id: "course-cleared" },
  ],
  pet: [
    { list: "*.rules", id: 2 },
    ...["dilemma-opened", "dilemma-answered", "dilemma-lapsed", "hinted", "became", "paid", "gained", "scored"].map(
      (id) => ({ list: "GameEvent.type", id }),
    ),
  ],
};
