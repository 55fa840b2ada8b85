import { type Fraction, over } from "../../../questions/fraction.ts";
import type { Answer, Posed } from "../mechanic.ts";

/** What is made: a raft of logs, a ladder of bamboo, or one duckling's plate of cake. */
export type Craft = "raft" | "ladder" | "cake";

/**
 * Some wholes are cut, all alike, and some of their pieces are taken. An answer is `[parts, ...pieces]`: the equal parts
 * in each whole, or 0 for the `uneven` pieces that it came in, and then the pieces taken, counted from 0 at the left.
 */
export interface CutProblem extends Posed {
  readonly mechanic: "cut";
  readonly craft: Craft;
  /** The number on the sign, such as "3/4" or "1 1/2". Empty for cakes, where it is what she must find. */
  readonly label: string;
  /** Whether the sign tells what to leave behind, rather than what to take. */
  readonly leaves: boolean;
  /** The amount to take, in wholes. For cakes it is the cakes over the ducklings. */
  readonly target: Fraction;
  readonly wholes: number;
  /** The parts that it comes in, as an answer counts them. */
  readonly parts: number;
  /** The most parts that it can be cut into, or 0 if it cannot be cut again. */
  readonly mostParts: number;
  /** The sizes of the unequal pieces that it comes in, if it does. They add up to one whole. */
  readonly uneven: readonly number[];
  /** The right answer that the scaffold leads to. */
  readonly model: Answer;
  /** In pixels: where the first whole starts, the length of one, and from the start of one to the start of the next. */
  readonly left: number;
  readonly length: number;
  readonly pitch: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** 0, 1, 2 and so on. */
export function firstOf(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The sizes of one whole's pieces. */
export function sizesOf({ uneven }: Pick<CutProblem, "uneven">, parts: number): readonly number[] {
  return parts === 0 ? uneven : firstOf(parts).map(() => 1);
}

/** How much an answer takes, in the parts that it was cut into. */
export function amountOf(problem: Pick<CutProblem, "uneven">, [parts = 1, ...pieces]: Answer): Fraction {
  const sizes = sizesOf(problem, parts);
  return over(sum(pieces.map((piece) => sizes[piece % sizes.length] ?? 0)), sum(sizes));
}

/** An amount in pixels. */
export function lengthOf({ length }: CutProblem, { numerator, denominator }: Fraction): number {
  return Math.round((length * numerator) / denominator);
}
