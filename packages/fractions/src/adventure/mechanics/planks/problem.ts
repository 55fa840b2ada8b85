import type { Misconception } from "../../../generator/misconception.ts";
import { type Fraction, lcm } from "../../../questions/fraction.ts";
import type { Answer, Posed } from "../mechanic.ts";

/** Lengths are counted in these parts of a whole. Every plank is a whole number of them, so nothing is ever rounded. */
export const GRAINS = 2520;
/** The most planks in an answer, and the stock of a pile that does not run out. */
const MOST_PLANKS = 14;

export interface Length extends Fraction {
  /** As it is written: "3/4", "1" or "1 1/2". */
  readonly label: string;
}

/** Planks of one size, or a saw that cuts off pieces of that size. */
export interface Pile {
  /** How many make a whole. */
  readonly parts: number;
  /** How many there are. Null for plenty. */
  readonly stock: number | null;
}

export interface Numbers {
  /** Whether pieces are sawn off a rail that is too long, rather than added to a bridge that is too short. */
  readonly saws: boolean;
  /** One length, or two that make the gap together. */
  readonly gap: readonly Length[];
  /** What stands at the edge to begin with: the built part of a bridge, or the rail. */
  readonly ready: Length | null;
  readonly piles: readonly Pile[];
}

/**
 * A span is made upright at the edge of a gap whose far side is hidden in dust, and is then let down across it. An answer
 * is the denominator of each plank that was added or piece that was sawn off, in order.
 */
export interface PlanksProblem extends Posed, Numbers {
  readonly mechanic: "planks";
  /** Whether the duck crosses in a mine cart, rather than on foot. */
  readonly rides: boolean;
  /** A right answer with the fewest planks, which the scaffold shows. */
  readonly plan: Answer;
  /** The parts of a whole that measure the gap, what is ready and the plan alike. */
  readonly parts: number;
  /** The length of one whole, in pixels. */
  readonly unit: number;
  /** Where things stand, in pixels from the site's origin. */
  readonly places: {
    readonly undo: number;
    readonly piles: readonly number[];
    readonly lever: number;
    readonly hinge: number;
    readonly farSide: number;
  };
}

export function grainsOf(lengths: readonly (Fraction | null)[]): number {
  return lengths.reduce((sum, length) => sum + (length ? (length.numerator * GRAINS) / length.denominator : 0), 0);
}

/** The length of the span after these planks or cuts, in grains. */
export function spanOf({ saws, ready }: Numbers, answer: Answer): number {
  return answer.reduce((span, parts) => span + (saws ? -GRAINS : GRAINS) / parts, grainsOf([ready]));
}

export function countOf(answer: Answer, parts: number): number {
  return answer.filter((plank) => plank === parts).length;
}

/** The least denominator in which the problem's lengths and these planks can all be written as they stand. */
export function commonParts({ gap, ready }: Numbers, answer: Answer): number {
  return [...gap.map(({ denominator }) => denominator), ...answer].reduce(lcm, ready?.denominator ?? 1);
}

/** Whether the piles hold these planks, and the span is neither sawn away nor over a whole longer than any gap. */
export function isPossible(numbers: Numbers, answer: Answer): boolean {
  const inStock = (parts: number): boolean =>
    numbers.piles.some((pile) => pile.parts === parts && countOf(answer, parts) <= (pile.stock ?? MOST_PLANKS));
  const span = spanOf(numbers, answer);
  const longest = (grainsOf(numbers.gap) > GRAINS ? 3 : 2) * GRAINS;
  return answer.length <= MOST_PLANKS && answer.every(inStock) && (numbers.saws ? span > 0 : span <= longest);
}

/** A right answer with the fewest planks, or null if there is none. */
export function shortestPlan({ gap, ready, piles }: Numbers): Answer | null {
  const fill = (grains: number, [pile, ...others]: readonly Pile[]): Answer[] => {
    if (!pile) return grains === 0 ? [[]] : [];
    const size = GRAINS / pile.parts;
    const most = Math.min(Math.floor(grains / size), pile.stock ?? MOST_PLANKS);
    return Array.from({ length: most + 1 }, (_, count) =>
      fill(grains - count * size, others).map((rest) => [...planks(count, pile.parts), ...rest]),
    ).flat();
  };
  return fill(Math.abs(grainsOf(gap) - grainsOf([ready])), piles).sort((a, b) => a.length - b.length)[0] ?? null;
}

/** The answer that each way of thinking leads to, where the piles allow it. */
export function mistakenAnswers(numbers: Numbers): [Misconception, Answer][] {
  return numbers.piles.flatMap(({ parts }) =>
    mistakenCounts(numbers, parts).flatMap(([cause, count]): [Misconception, Answer][] => {
      if (count === false || count < 1 || !Number.isInteger(count)) return [];
      return isPossible(numbers, planks(count, parts)) ? [[cause, planks(count, parts)]] : [];
    }),
  );
}

function mistakenCounts({ saws, gap, ready, piles }: Numbers, parts: number): [Misconception, number | false][] {
  const [first, second] = gap;
  if (!first) return [];
  const inParts = ({ numerator, denominator }: Fraction): number => (numerator * parts) / denominator;
  const other = second ?? ready;
  if (!other) {
    if (piles.filter(({ stock }) => stock !== 0).length > 1) return [];
    if (first.label.includes(" ")) return [["ignores-wholes", inParts(first) % parts]];
    const isConverted = first.denominator !== parts && first.denominator > 1;
    return [
      ["scales-one-term", isConverted && first.numerator],
      ["additive", isConverted && first.numerator + parts - first.denominator],
    ];
  }
  const isCommon = parts === lcm(first.denominator, other.denominator);
  const isUnlike = first.denominator !== other.denominator && [first, other].every(({ label }) => /^\d+\//.test(label));
  if (second)
    return [
      ["keeps-numerators", isCommon && isUnlike && first.numerator + second.numerator],
      ["adds-denominators", parts === first.denominator + second.denominator && first.numerator + second.numerator],
    ];
  const [longer, shorter] = saws ? [other, first] : [first, other];
  return [
    ["keeps-numerators", isCommon && isUnlike && longer.numerator - shorter.numerator],
    ["counts-the-rest", isCommon && longer.label === "1" && inParts(shorter)],
    ["wrong-operation", isCommon && !saws && inParts(longer) + inParts(shorter)],
    ["stops-halfway", isCommon && isUnlike && !saws && longer.denominator !== parts && inParts(longer)],
  ];
}

function planks(count: number, parts: number): number[] {
  return Array.from({ length: count }, () => parts);
}
