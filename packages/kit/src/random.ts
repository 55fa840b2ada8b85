import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type * as v from "valibot";
import { integer, list } from "./schema.ts";

/** Where a stream of random numbers has got to, as plain JSON. It is replaced rather than changed, so clones share it. */
export type RandomState = readonly number[];

export const RANDOM_STATE: v.GenericSchema<unknown, RandomState> = list(integer(-0x8000_0000, 0x7fff_ffff), 4, 4);

/** The start of the stream for a seed, a purpose and an index. Hashing keeps neighbouring seeds unrelated. */
export function seedRandom(seed: number, purpose: number, index = 0): RandomState {
  const key = scramble(purpose + GOLDEN_RATIO) + index;
  const first = scramble(seed + scramble(key));
  const second = scramble(key + scramble(first + GOLDEN_RATIO));
  // The low bit keeps the state from being all zeros, which the generator would never leave.
  return [first, second, scramble(first + second + GOLDEN_RATIO), scramble(second - GOLDEN_RATIO) | 1];
}

/** A whole number from 0 to `count - 1`, drawn from the stream that a game's state carries. */
export function roll(owner: { random: RandomState }, count: number): number {
  const generator = xoroshiro128plusFromState(owner.random);
  const drawn = below(generator, count);
  owner.random = generator.getState();
  return drawn;
}

/** A stream for work that makes many draws and saves none of them, such as building a stage. */
export class Dice {
  readonly #generator: RandomGenerator;

  constructor(state: RandomState) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** Both ends are included. */
  between(min: number, max: number): number {
    return min + below(this.#generator, max - min + 1);
  }

  flip(): boolean {
    return this.between(0, 1) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new RangeError("There is nothing to pick from");
    return item;
  }
}

/** A copy in a random order. Printed sheets and shared packs depend on these very draws. */
export function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const order: Item[] = [];
  for (const item of items) order.splice(dice.between(0, order.length), 0, item);
  return order;
}

const GOLDEN_RATIO = 0x9e37_79b9;

/** Scales the raw output here, so that saved games depend on the published algorithm alone and not on a library's rounding. */
function below(generator: RandomGenerator, count: number): number {
  return Math.floor(((generator.next() >>> 0) * count) / 0x1_0000_0000);
}

/** MurmurHash3's finaliser: each bit that goes in flips about half of those that come out. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return twice ^ (twice >>> 16);
}
