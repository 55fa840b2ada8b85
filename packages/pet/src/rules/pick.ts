import { type RandomState, roll } from "@core/kit";
import type { State } from "../state/state.ts";
import { changeStory } from "../state/story.ts";

export function pick<Item>(owner: { random: RandomState }, items: readonly Item[]): Item | undefined {
  return items[roll(owner, items.length)];
}

/** A whole number from 0 to `count - 1`, from the story's own stream. */
export function rollStory(state: State, count: number): number {
  let drawn = 0;
  changeStory(state, ({ random }) => {
    const owner = { random };
    drawn = roll(owner, count);
    return owner;
  });
  return drawn;
}
