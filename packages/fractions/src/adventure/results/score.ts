import { ensureState, type State } from "../model/state.ts";
import { rulesetOf } from "../play/layout.ts";
import { firstAttempts } from "../play/stars.ts";

/** Why a level has the stars that it has. */
export interface Score {
  /** For each challenge that is no lesson, whether its first attempt was right. */
  readonly marks: readonly boolean[];
  /** How many of those each star takes. */
  readonly needed: readonly number[];
}

export function scoreOf(state: State): Score {
  ensureState(state);
  const ruleset = rulesetOf(state);
  const marks = firstAttempts(ruleset, state.challenges);
  return { marks, needed: ruleset.starShares.map((share) => Math.ceil(share * marks.length)) };
}
