import { type RandomState, roll } from "@core/kit";

/** Each purpose draws from a stream of its own, so that no amount of play or lookahead can change a stage. */
export const STREAMS = {
  play: 1,
  stage: 2,
  portal: 3,
  mix: 4,
  level: 5,
  bot: 6,
  episodes: 18,
  match: 30,
  matchTour: 31,
} as const;

export function happens(owner: { random: RandomState }, percent: number): boolean {
  return roll(owner, 100) < percent;
}

/** Undefined for an empty list. */
export function anyOf<Item>(owner: { random: RandomState }, items: readonly Item[]): Item | undefined {
  return items[roll(owner, items.length)];
}
