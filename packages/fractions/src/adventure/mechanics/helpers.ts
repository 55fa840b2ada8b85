import type { Dice } from "@core/kit";
import type { Misconception } from "../../generator/misconception.ts";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, gcd, over } from "../../questions/fraction.ts";
import type { Point } from "./mechanic.ts";

const MOST_DRAWS = 24;

/** Draws until a value is good, or settles for the last of a bounded number. */
export function drawUntil<Value>(draw: () => Value, isGood: (value: Value) => boolean): Value {
  let value = draw();
  for (let draws = 1; draws < MOST_DRAWS && !isGood(value); draws++) value = draw();
  return value;
}

export function byDifficulty<Value>(difficulty: Level, easy: Value, middling: Value, hard: Value): Value {
  return { 1: easy, 2: middling, 3: hard }[difficulty];
}

/** Draws one of the choices for a difficulty. Give the easiest first. */
export function pickByDifficulty<Value>(dice: Dice, difficulty: Level, ...choices: (readonly Value[])[]): Value {
  return dice.pick(choices[difficulty - 1] ?? []);
}

/** A fraction below one, in lowest terms, whose numerator is `least` or more. */
export function properFraction(dice: Dice, parts: number, least = 1): Fraction {
  const numerators = Array.from({ length: parts - least }, (_, index) => least + index);
  return over(dice.pick(numerators.filter((numerator) => gcd(numerator, parts) === 1)), parts);
}

/** The one way of thinking that explains an answer. Where two do, it is not for us to choose. */
export function soleCause(causes: Partial<Record<Misconception, boolean>>): Misconception | null {
  const fitting = (Object.keys(causes) as Misconception[]).filter((cause) => causes[cause]);
  return fitting.length === 1 ? (fitting[0] ?? null) : null;
}

/** How far `age` is from `start` to `end`, kept between 0 and 1. */
export function shareOf(age: number, start: number, end: number): number {
  return Math.max(0, Math.min((age - start) / (end - start), 1));
}

/** A point of a leap that rises `height` pixels above the straight line between its ends. */
export function leap(from: Point, to: Point, height: number, share: number): Point {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share - 4 * height * share * (1 - share),
  };
}
