import { questionCount, type State } from "@core/fractions";
import { html } from "@core/shell/dom";

const MOST_MEDALS = 10;

/** A coin for each question beaten and an empty place for each one left. A long list shares ten places out. */
export function medals(state: State): HTMLElement[] {
  const places = Math.min(questionCount(state), MOST_MEDALS);
  const earned = (state.answers.filter(({ correct }) => correct).length * places) / questionCount(state);
  return Array.from({ length: places }, (_, place) => html("i", place + 1 <= earned ? "medal earned" : "medal"));
}
