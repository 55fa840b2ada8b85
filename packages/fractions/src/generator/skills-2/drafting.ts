// What the kinds of rules 2 are written with.
import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { compare, type Fraction, over, reduced, written } from "../../questions/fraction.ts";
import { type Picture, pictureOf } from "../../questions/picture.ts";
import { type Choice, fraction, simplest } from "../choice.ts";
import { shuffled } from "../draws.ts";
import type { Draft, Kind } from "../kind.ts";
import { CHILDREN } from "../wording.ts";

export interface Bounded extends Draft {
  /** The most that an answer could be, such as the total that a part is taken from. No option goes past it. */
  readonly most?: number | Fraction;
}

export type Drafter = (dice: Dice, level: Level) => Bounded;

/** A kind that never offers an impossible amount, nor a whole number written as a fraction, such as 4/1 or 3/3. */
export function kind(code: string, levels: readonly Level[], drafter: Drafter): Kind {
  const draft: Kind["draft"] = (dice, level) => {
    const { most, mistakes, ...rest } = drafter(dice, level);
    const isSensible = ({ text, worth }: Choice): boolean => {
      const [numerator = 0, denominator = 1] = (worth ?? "").split("/").map(Number);
      if (/^\d+\/\d+$/.test(text) && denominator === 1) return false;
      return !most || compare(over(numerator, denominator), typeof most === "number" ? over(most, 1) : most) <= 0;
    };
    return { ...rest, mistakes: mistakes.filter(([choice]) => isSensible(choice)) };
  };
  return { code, levels, draft };
}

/** One of several wordings. A wording that does not suit the numbers drawn is given as `false`. */
export function oneOf(dice: Dice, ...wordings: (string | false)[]): string {
  return dice.pick(wordings.filter((wording) => wording !== false));
}

/** The children in a story. `pronoun` stands for `name`. */
export function cast(dice: Dice): { name: string; pronoun: string; friend: string } {
  const { name, pronoun } = dice.pick(CHILDREN);
  return { name, pronoun, friend: dice.pick(CHILDREN.filter((child) => child.name !== name)).name };
}

export function threeOf<Item>(dice: Dice, pool: readonly Item[]): Item[] {
  return shuffled(dice, pool).slice(0, 3);
}

/** The parts that people really cut each measure into: a recipe has 1/3 of a cup, and nobody buys 1/7 of a litre. */
const USUAL_PARTS = { litro: [2, 4], quilo: [2, 4], xícara: [2, 3, 4], hora: [2, 4], metro: [2, 4, 10] };

export function isUsual(measure: keyof typeof USUAL_PARTS, ...amounts: Fraction[]): boolean {
  return amounts.every(({ denominator }) => USUAL_PARTS[measure].includes(denominator));
}

export function asWritten({ numerator, denominator }: Fraction): Choice {
  return fraction(numerator, denominator);
}

export function lowest({ numerator, denominator }: Fraction): Choice {
  return simplest(numerator, denominator);
}

/** "4/8 = 1/2", or only "3/8". */
export function simplified(value: Fraction): string {
  return chain(written(value), lowest(value).text);
}

/** Ways of writing one value, without any that repeats. */
export function chain(...forms: string[]): string {
  return [...new Set(forms)].join(" = ");
}

/** A choice in words, worth what `choice` is. */
export function worded(text: string, choice: Choice): Choice {
  return { text, worth: choice.worth };
}

export function isLowest(value: Fraction): boolean {
  return reduced(value).denominator === value.denominator;
}

export function line(wholes: number, ...fractions: Fraction[]): Picture {
  return { shape: "line", fractions, signs: fractions.slice(1).map(() => "<"), wholes };
}

/** The most marbles that a picture can show. */
const MOST_MARBLES = 60;

/** A share of `total` things: as marbles in groups, or as a bar where they would be too many to count. */
export function shareOf(share: Fraction, total: number): Picture {
  const canCount = total <= MOST_MARBLES && share.denominator <= 10;
  return canCount ? { ...pictureOf("set", share), objects: total } : pictureOf("bar", share);
}
