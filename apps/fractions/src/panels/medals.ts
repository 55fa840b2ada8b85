import { medalsOf, questionCount, type State } from "@core/fractions";
import { html } from "@core/shell/dom";

const MOST_MEDALS = 10;

/** A coin for each medal, a grey place for each question beaten without one, and an empty place for each one left. */
export function medals(state: State): HTMLElement[] {
  const [beaten, count] = [medalsOf(state), questionCount(state)];
  const places = Math.min(count, MOST_MEDALS);
  // A long list shares ten places out, with the coins first.
  const inOrder = count > places ? [...beaten].sort((a, b) => Number(b) - Number(a)) : beaten;
  return Array.from({ length: places }, (_, place) => {
    const isEarned = inOrder[Math.ceil(((place + 1) * count) / places) - 1];
    return html("i", isEarned === undefined ? "medal" : `medal ${isEarned ? "earned" : "missed"}`);
  });
}
