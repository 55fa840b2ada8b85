import { emit, type State } from "../state/state.ts";
import { changeStory } from "../state/story.ts";
import type { Detail } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { mapGains } from "./habit.ts";

export const TOP_SCORE = 100;
/** What skipping a minigame is worth. */
const USUAL_SCORE = 50;

/** From a half of the amount, at a score of 0, to one and a half. */
export function scaled(amount: number, score: number = USUAL_SCORE): number {
  return Math.trunc((amount * (TOP_SCORE - USUAL_SCORE + score)) / TOP_SCORE);
}

export function takeScore(state: State, book: Rulebook, score: number): Detail | undefined {
  const { activity, story } = state;
  const minigame = activity && book.actions.get(activity.action)?.minigame;
  if (!story || !minigame || activity.score !== undefined) return "no-minigame";
  state.activity = { ...activity, score, changes: mapGains(activity.changes, (gain) => scaled(gain, score)) };
  changeStory(state, ({ bests }) => ({ bests: { ...bests, [minigame]: Math.max(score, bests[minigame] ?? 0) } }));
  emit(state, { type: "scored", minigame, score });
  return undefined;
}
