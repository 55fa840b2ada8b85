import { HOUR } from "../state/clock.ts";
import type { Spot } from "../state/floor.ts";
import { emit, type State } from "../state/state.ts";
import { changeStory, thingsInUse } from "../state/story.ts";
import type { Changes, Detail } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import type { Thing } from "../tables/tables.ts";
import { canAfford, pay } from "./money.ts";

export function buyThing(state: State, book: Rulebook, id: string): Detail | undefined {
  const thing = book.things.get(id);
  if (!thing || !state.story || state.story.things.includes(id)) return "not-for-sale";
  if (!canAfford(state, thing.price)) return "no-money";
  pay(state, -thing.price);
  gainThing(state, id);
  return undefined;
}

/** A second of anything is no use to him. */
export function gainThing(state: State, id: string): void {
  if (state.story?.things.includes(id)) return;
  changeStory(state, ({ things }) => ({ things: [...things, id] }));
  emit(state, { type: "gained", thing: id });
}

export function wearHat(state: State, book: Rulebook, hat: string | null): Detail | undefined {
  if (hat !== null && !owns(state, book, hat, "hat")) return "not-his";
  const hour = state.time - (state.time % HOUR);
  changeStory(state, ({ worn }) => ({
    hat,
    worn: [...worn.filter(({ time }) => time < hour), { time: state.time, hat }],
  }));
  return undefined;
}

export function placeFurniture(state: State, book: Rulebook, id: string, at: Spot | null): Detail | undefined {
  if (!owns(state, book, id, "furniture")) return "not-his";
  const { [id]: _, ...others } = state.story?.placed ?? {};
  if (at && Object.keys(others).length >= (book.tables.story?.roomFor ?? 0)) return "no-room";
  changeStory(state, () => ({ placed: at ? { ...others, [id]: at } : others }));
  return undefined;
}

/** What his things add to a night. */
export function comfortsOf({ story }: State, book: Rulebook): Changes[] {
  return story ? thingsInUse(story).flatMap((id) => book.things.get(id)?.night ?? []) : [];
}

export function owns({ story }: State, book: Rulebook, id: string, kind: Thing["kind"]): boolean {
  return book.things.get(id)?.kind === kind && story?.things.includes(id) === true;
}
