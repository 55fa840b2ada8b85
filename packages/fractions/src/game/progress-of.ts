import { progressIn } from "../practice/practice.ts";
import { parseProgressAt } from "../progress/parse-progress.ts";
import { merge, NO_PROGRESS, type Progress } from "../progress/progress.ts";
import { ensureState, isPlayable, type State } from "./state.ts";

/**
 * What practice has learnt of its player, to store and to start a later practice from. A state knows only the skills
 * that it practises, so pass the `earlier` progress to keep the others. A fixed list of questions adds nothing.
 */
export function progressOf(state: State, earlier: Progress = NO_PROGRESS): Progress {
  ensureState(isPlayable(state));
  const known = parseProgressAt(earlier, "earlier");
  return state.practice ? merge(known, progressIn(state.practice)) : known;
}
