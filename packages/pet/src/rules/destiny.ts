import { countUp, emit, type State } from "../state/state.ts";
import { changeStory } from "../state/story.ts";
import { AGES, type Age } from "../tables/names.ts";
import { inOrder, type Rulebook } from "../tables/rulebook.ts";
import type { Entries } from "../tables/tables.ts";
import { isNewMorning } from "./money.ts";
import { rollStory } from "./pick.ts";

interface Candidate {
  readonly id: string;
  readonly points: number;
}

/** His upbringing is over once his destiny is settled. */
export function lean(state: State, leans?: Entries<number>): void {
  if (!leans || state.destiny) return;
  changeStory(state, ({ leanings }) => ({
    leanings: {
      ...leanings,
      ...Object.fromEntries(inOrder(leans).map(([id, points]) => [id, countUp(leanings[id] ?? 0, points)])),
    },
  }));
}

/** The most points first. */
export function rankDestinies({ story }: State, { tables }: Rulebook): Candidate[] {
  if (!story) return [];
  return ranked(inOrder(tables.story?.destinies).map(([id]) => ({ id, points: story.leanings[id] ?? 0 })));
}

export function becomeTeen(state: State, { tables }: Rulebook): void {
  const { story } = state;
  if (!story || !tables.story || story.teen || !hasReached(state, "teenager")) return;
  const { teens, teenPoints } = tables.story;
  const pointsOf = (destinies: readonly string[]): number =>
    destinies.reduce((sum, id) => sum + (story.leanings[id] ?? 0), 0);
  const id = leaderOf(state, ranked(inOrder(teens).map(([id, { leadsTo }]) => ({ id, points: pointsOf(leadsTo) }))));
  if (!id) return;
  changeStory(state, () => ({ teen: id }));
  lean(state, Object.fromEntries(teens[id]?.leadsTo.map((destiny) => [destiny, teenPoints]) ?? []));
  emit(state, { type: "became", stage: "teen", id });
}

export function settleDestiny(state: State, book: Rulebook): void {
  if (!state.story || state.destiny || !hasReached(state, "adult")) return;
  const id = leaderOf(state, rankDestinies(state, book));
  if (!id) return;
  state.destiny = id;
  emit(state, { type: "became", stage: "destiny", id });
}

/** It must run before his pocket money is paid, which is what makes a morning old. */
export function hintAtDestiny(state: State, book: Rulebook): void {
  if (!isNewMorning(state) || state.destiny || !book.tables.story?.hintDays.includes(state.day)) return;
  const [likeliest] = rankDestinies(state, book);
  if (likeliest?.points) emit(state, { type: "hinted", destiny: likeliest.id });
}

function hasReached(state: State, age: Age): boolean {
  return AGES.indexOf(state.age) >= AGES.indexOf(age);
}

function ranked(candidates: Candidate[]): Candidate[] {
  return candidates.sort((a, b) => b.points - a.points);
}

/** A tie is drawn. */
function leaderOf(state: State, candidates: readonly Candidate[]): string | undefined {
  const leaders = candidates.filter(({ points }) => points === candidates[0]?.points);
  return leaders[leaders.length > 1 ? rollStory(state, leaders.length) : 0]?.id;
}
