// Every function here gives back the very household that it was given if it has nothing to change.
import { ensure } from "@core/kit";
import { ensureState, isObject } from "../state/arguments.ts";
import type { State } from "../state/state.ts";
import { ACHIEVEMENT_IDS, type AchievementId } from "./achievement-ids.ts";
import { builtInStory, standingOf } from "./achievements.ts";
import { graveOf } from "./grave.ts";
import { type Grave, type Household, MAX_GRAVES } from "./household.ts";

export interface Progress {
  readonly endings: readonly { readonly id: string; readonly found: boolean }[];
  readonly cards: { readonly seen: number; readonly total: number };
  /** `count` is how far the album, or the rabbit who was given, has come toward `goal`. */
  readonly achievements: readonly {
    readonly id: AchievementId;
    readonly earned: boolean;
    readonly count: number;
    readonly goal: number;
  }[];
}

/** Takes in the cards that he has seen, his ending and what he has earned. Call it after any step that has events. */
export function noteLife(household: Household, state: State): Household {
  ensureHousehold(household);
  ensureState(state);
  const { cards, endings } = builtInStory();
  const seen = [...(state.story?.answers.map(({ card }) => card) ?? []), state.dilemma?.id ?? ""];
  const found = {
    cards: seen.filter((id) => Object.hasOwn(cards, id)),
    endings: endings.flatMap(({ id }) => (id === state.story?.ending ? id : [])),
  };
  return award(add(household, found), state);
}

/** Notes his life and adds his grave, unless it is there already. Throws an `InputError` if the album is full. */
export function bury(household: Household, state: State, generation = 1): Household {
  return award(add(noteLife(household, state), { graves: [graveOf(state, generation)] }));
}

/** Everything that is in either. Throws an `InputError` if that is more graves than an album holds. */
export function mergeHouseholds(household: Household, other: Household): Household {
  ensureHousehold(household);
  ensureHousehold(other, "other");
  return award(add(household, other));
}

/** The endings, cards and achievements that came with him stay. */
export function removeGrave(household: Household, id: string): Household {
  ensureHousehold(household);
  const graves = household.graves.filter((grave) => grave.id !== id);
  return graves.length === household.graves.length ? household : { ...household, graves };
}

/** What has been found and what is missing. */
export function progressOf(household: Household, state?: State): Progress {
  ensureHousehold(household);
  if (state !== undefined) ensureState(state);
  const { cards, endings } = builtInStory();
  return {
    endings: endings.map(({ id }) => ({ id, found: household.endings.includes(id) })),
    cards: { seen: household.cards.filter((id) => Object.hasOwn(cards, id)).length, total: Object.keys(cards).length },
    achievements: ACHIEVEMENT_IDS.map((id) => ({
      id,
      earned: household.achievements.includes(id),
      ...standingOf(id, household, state),
    })),
  };
}

function award(household: Household, state?: State): Household {
  const achievements = ACHIEVEMENT_IDS.filter((id) => {
    if (household.achievements.includes(id)) return false;
    const { count, goal } = standingOf(id, household, state);
    return count === goal;
  });
  return add(household, { achievements });
}

function add(household: Household, more: Partial<Household>): Household {
  const graves = union(household.graves, more.graves, ({ id }: Grave) => id);
  ensure(graves.length <= MAX_GRAVES, "household.graves", `has room for ${MAX_GRAVES}, not ${graves.length}`);
  const lists = {
    graves,
    endings: union(household.endings, more.endings, String),
    cards: union(household.cards, more.cards, String),
    achievements: union(household.achievements, more.achievements, String),
  };
  const isSame = Object.entries(lists).every(([name, list]) => list === household[name as keyof typeof lists]);
  return isSame ? household : { ...household, ...lists };
}

function union<Item>(had: readonly Item[], more: readonly Item[] = [], idOf: (item: Item) => string): readonly Item[] {
  const fresh = new Map(more.map((item) => [idOf(item), item]));
  if (fresh.size > 0) for (const item of had) fresh.delete(idOf(item));
  return fresh.size > 0 ? [...had, ...fresh.values()] : had;
}

function ensureHousehold(household: Household, name = "household"): void {
  ensure(
    isObject(household) && Array.isArray(household.graves),
    name,
    "must come from createHousehold or parseHousehold",
  );
}
