import type { State } from "../state/state.ts";
import { changeStory } from "../state/story.ts";
import type { Cause } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { meets } from "./facts.ts";

/** Whoever was waiting at the door goes home. */
export function endStory(state: State, book: Rulebook, cause: Cause): void {
  if (!state.story) return;
  const ending = book.tables.story?.endings.find(({ causes, needs }) => causes.includes(cause) && meets(state, needs));
  state.dilemma = null;
  changeStory(state, () => ({ ending: ending?.id ?? null, lapsesAt: null }));
}
