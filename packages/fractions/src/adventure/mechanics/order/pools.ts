// The numbers that the tasks draw from.
import type { Dice } from "@core/kit";
import { range } from "../../../generator/draws.ts";
import { compare, type Fraction, gcd } from "../../../questions/fraction.ts";
import { decimal, fraction, type Quantity } from "./quantity.ts";

export type Pool = readonly Quantity[];

/** Two different values are at least one part in this many apart, so that their bars can be told apart by eye. */
const FINEST = 36;
/** Few draws of numbers defeat every shortcut, so there are many tries. */
const MOST_DRAWS = 200;

/** Every fraction below 1 with these denominators. A numerator has one digit, which keeps five labels short. */
export function proper(denominators: readonly number[]): Pool {
  return denominators.flatMap((parts) => range(1, Math.min(parts - 1, 9)).map((taken) => fraction(taken, parts)));
}

/** The denominators whose parts can be cut into these. */
export function coarserThan(parts: number): number[] {
  return range(2, parts - 1).filter((fewer) => parts % fewer === 0);
}

export function simplest(pool: Pool): Pool {
  return pool.filter(({ numerator, denominator }) => gcd(numerator, denominator) === 1);
}

export function withNumerator(numerator: number, mostParts: number): Pool {
  return range(numerator + 1, mostParts).map((parts) => fraction(numerator, parts));
}

export const TENTHS: Pool = range(1, 9).map((tenths) => decimal(10 * tenths));

export function hundredths(step: number): Pool {
  return range(4, 96).flatMap((count) => (count % step === 0 && count % 10 !== 0 ? decimal(count) : []));
}

export function below(pool: Pool, bound: Fraction): Pool {
  return pool.filter((one) => compare(one, bound) < 0 && areApart(one, bound));
}

export function above(pool: Pool, bound: Fraction): Pool {
  return pool.filter((one) => compare(one, bound) > 0 && areApart(one, bound));
}

export function equalTo(pool: Pool, value: Quantity): Pool {
  return pool.filter((one) => compare(one, value) === 0 && one.label !== value.label);
}

export function areApart(a: Fraction, b: Fraction): boolean {
  return Math.abs(compare(a, b)) * FINEST >= a.denominator * b.denominator;
}

/** One number from each pool in turn, up to `count`, all apart and in a random order. A spent pool is passed over. */
export function oneFromEach(dice: Dice, pools: readonly Pool[], count: number): Quantity[] {
  const drawn: Quantity[] = [];
  for (let turn = 0; drawn.length < count && turn < count * pools.length; turn++) {
    const free = pools[turn % pools.length]?.filter((one) => drawn.every((other) => areApart(one, other))) ?? [];
    if (free.length > 0) drawn.splice(dice.between(0, drawn.length), 0, dice.pick(free));
  }
  return drawn;
}

/** The first draw with no faults, or else the one with the fewest. */
export function drawBest<Value>(draw: () => Value, faultsOf: (value: Value) => number): Value {
  let best = draw();
  for (let draws = 1, fewest = faultsOf(best); draws < MOST_DRAWS && fewest > 0; draws++) {
    const value = draw();
    const faults = faultsOf(value);
    if (faults < fewest) [best, fewest] = [value, faults];
  }
  return best;
}

/** What spoils a problem as a test of understanding, given the answers that mistaken ways of thinking lead to. */
export function faultsOfMistakes(
  mistaken: readonly string[],
  isRight: (answer: string) => boolean,
  hasShortcut = false,
): number {
  const wrong = mistaken.filter((answer) => !isRight(answer));
  const [lucky, confounded] = [mistaken.length - wrong.length, wrong.length - new Set(wrong).size];
  return Math.max(0, lucky - Number(hasShortcut)) + 2 * confounded;
}
