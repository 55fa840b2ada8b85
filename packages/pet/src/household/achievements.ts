import { tablesOf } from "../look-up.ts";
import type { State } from "../state/state.ts";
import type { Action, Card, StoryTables } from "../tables/tables.ts";
import type { AchievementId } from "./achievement-ids.ts";
import type { Grave, Household } from "./household.ts";

/** It is earned once its count reaches `goal`. It counts something of one life, or something of the whole album. */
type Achievement =
  | { readonly goal: number; inLife(state: State): number | boolean }
  | { readonly goal: number; inAlbum(household: Household): number };

/** The newest built-in story, which is what an album is a collection of. */
export function builtInStory(): Pick<StoryTables, "cards" | "endings" | "destinies"> {
  return tablesOf({ tables: null }).story ?? { cards: {}, endings: [], destinies: {} };
}

// biome-ignore format: a table reads best with one row to a line
const ACHIEVEMENTS: Readonly<Record<AchievementId, Achievement>> = {
  "third-way": { goal: 1, inLife: (state) => answered(state).some(({ card, choice }) => card.choices[2]?.id === choice) },
  "soup-again": { goal: 60, inLife: ({ habits }) => (habits["carrot-soup"]?.times ?? 0) + (habits["bacon-soup"]?.times ?? 0) },
  fertiliser: { goal: 300, inLife: ({ messes }) => messes },
  "street-food": { goal: 8, inLife: (state) => actionsDone(state).filter(({ kind, price }) => kind === "meal" && price).length },
  "hat-rack": { goal: 4, inLife: (state) => state.story?.things.filter((id) => tablesOf(state).story?.things[id]?.kind === "hat").length ?? 0 },
  showroom: { goal: 4, inLife: ({ story }) => Object.keys(story?.placed ?? {}).length },
  "in-debt": { goal: 1, inLife: ({ story, events }) => (story?.money ?? 0) < 0 && events.some((event) => event.type === "dilemma-answered" && event.money < 0) },
  "nest-egg": { goal: 300, inLife: ({ story }) => story?.money ?? 0 },
  "golden-paw": { goal: 90, inLife: (state) => Math.max(0, ...bests(state)) },
  "wooden-spoon": { goal: 1, inLife: (state) => bests(state).some((score) => score <= 10) },
  pentathlon: { goal: 5, inLife: (state) => bests(state).length },
  decisive: { goal: 20, inLife: ({ story }) => story ? story.answers.length - 1 - story.answers.findLastIndex(({ choice }) => choice === null) : 0 },
  "knows-everyone": { goal: 8, inLife: (state) => new Set(answered(state).map(({ card }) => card.character)).size },
  rematch: { goal: 2, inLife: ({ memories }) => memories.filter(({ id }) => id === "beat-tortoise" || id === "lost-to-tortoise").length },
  jinxed: { goal: 12, inLife: mishaps },
  "never-again": { goal: 1, inLife: ({ age, conditions }) => (age === "adult" || age === "old") && conditions.includes("hangover") },
  teetotal: { goal: 1, inLife: (state) => state.age === "old" && actionsDone(state).every(({ changes }) => (changes.alcohol ?? 0) <= 0) },
  "whole-life": { goal: 1, inLife: ({ status }) => status === "won" },
  "same-mistake": { goal: 2, inAlbum: ({ graves }) => Math.max(0, ...graves.map(({ ending }) => graves.filter((other) => ending && other.ending === ending).length)) },
  dynasty: { goal: 3, inAlbum: (household) => longestRun(mourned(household).map(({ generation }) => generation)) },
  careers: { goal: 4, inAlbum: (household) => new Set(mourned(household).flatMap(({ destiny }) => destiny ?? [])).size },
  "loyalty-card": { goal: 5, inAlbum: (household) => mourned(household).length },
  "heard-it-all": { goal: 60, inAlbum: ({ cards }) => cards.length },
  "every-ending": { get goal(): number { return builtInStory().endings.length; }, inAlbum: ({ endings }) => endings.length },
};

/** How far along an achievement is. Those of one life are at 0 without a rabbit. */
export function standingOf(id: AchievementId, household: Household, state?: State): { count: number; goal: number } {
  const achievement = ACHIEVEMENTS[id];
  const { goal } = achievement;
  const count = "inAlbum" in achievement ? achievement.inAlbum(household) : state ? achievement.inLife(state) : 0;
  return { count: Math.max(0, Math.min(goal, Number(count))), goal };
}

/** Starving or beating a rabbit to death is no short cut to anything. */
function mourned({ graves }: Household): Grave[] {
  return graves.filter(({ ending, cause }) => ending !== null || cause === "old-age");
}

function longestRun(numbers: readonly number[]): number {
  const all = new Set(numbers);
  const runFrom = (first: number): number => (all.has(first) ? 1 + runFrom(first + 1) : 0);
  return Math.max(0, ...numbers.filter((one) => !all.has(one - 1)).map(runFrom));
}

function answered(state: State): { card: Card; choice: string }[] {
  const cards = tablesOf(state).story?.cards ?? {};
  return (state.story?.answers ?? []).flatMap(({ card: id, choice }) => {
    const card = cards[id];
    return card && choice ? { card, choice } : [];
  });
}

function actionsDone(state: State): Action[] {
  const { actions } = tablesOf(state);
  return Object.keys(state.habits).flatMap((id) => actions[id] ?? []);
}

function bests({ story }: State): number[] {
  return Object.values(story?.bests ?? {});
}

function mishaps(state: State): number {
  const windows = Object.values(tablesOf(state).outings).flatMap((outing) => Object.values(outing.windows));
  const isBad = (id: string): boolean => windows.some(({ incidents }) => incidents[id]?.luck === "bad");
  return state.memories.filter(({ kind, id }) => kind === "incident" && isBad(id)).length;
}
