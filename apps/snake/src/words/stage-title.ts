import type { State } from "@core/snake";
import { isOnSmallBoard } from "../small-board.ts";
import type { Words } from "./en.ts";

const CHAOS_ELEMENTS = 3;

/** Such as "Stage 20", "CHAOS: Ice + Saws + Rival", and for a stage of one element, its tip. A tip speaks to the player, so another's run has none. */
export function stageTitle(
  words: Words,
  state: State,
  isOthers = false,
): { heading: string; name: string; tip: string } {
  const label = words.stageNames[state.mode];
  const number = state.mode === "versus" ? label : `${label} ${state.stage}`;
  if (isOnSmallBoard(state)) return { heading: words.variants.small, name: number, tip: words.aboutVariants.small };
  if (state.mode !== "journey")
    return { heading: words.modes[state.mode][0], name: number, tip: words.modes[state.mode][1] };
  const entries = state.board.elements.map((id) => words.elements[id]);
  const prefix = entries.length === CHAOS_ELEMENTS ? `${words.chaos}: ` : "";
  return {
    heading: number,
    name: prefix + entries.map(([name]) => name).join(" + "),
    tip: entries.length === 1 && !isOthers ? (entries[0]?.[1] ?? "") : "",
  };
}
