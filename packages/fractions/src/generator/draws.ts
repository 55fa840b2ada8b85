// The numbers that questions are made of.
import type { Dice } from "@core/kit";
import type { Level } from "../questions/curriculum.ts";
import { type Fraction, gcd, over } from "../questions/fraction.ts";

export type ByLevel<Value> = Readonly<Record<Level, Value>>;

/** From `min` to `max`, both included. */
export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice.between(0, left.length - 1), 1));
}

/** A fraction below one, over one of these denominators. */
export function proper(dice: Dice, denominators: readonly number[]): Fraction {
  const denominator = dice.pick(denominators);
  return over(dice.between(1, denominator - 1), denominator);
}

/** The same, in lowest terms, with a numerator of at least `fewest`. */
export function lowestTerms(dice: Dice, denominators: readonly number[], fewest = 1): Fraction {
  const denominator = dice.pick(denominators);
  return over(dice.pick(range(fewest, denominator - 1).filter((parts) => gcd(parts, denominator) === 1)), denominator);
}
