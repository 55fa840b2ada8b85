import { medalsFor } from "../judging/judge.ts";
import { ensureState, isPlayable, rulesetOf, type State } from "./state.ts";

/** For each question beaten so far, whether it earned a medal. In practice under rules 2, only a first attempt does. */
export function medalsOf(state: State): boolean[] {
  ensureState(isPlayable(state));
  return medalsFor(state.answers, rulesetOf(state).scoring[state.practice ? "practice" : "list"]);
}
