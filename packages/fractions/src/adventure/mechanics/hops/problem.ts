import type { Misconception } from "../../../generator/misconception.ts";
import { compare, type Fraction, over, product, reduced, written } from "../../../questions/fraction.ts";
import type { Answer, Posed } from "../mechanic.ts";

/** A spring makes so many hops of one length. An answer is `[hops, numerator, denominator]`. */
export interface HopsProblem extends Posed {
  readonly mechanic: "hops";
  /** Whether the hops are along a vine overhead, rather than across a pond. */
  readonly isOverhead: boolean;
  /** The spring's setting to begin with. Its dials change some of the three numbers. */
  readonly setting: Answer;
  /** For each dial: which number of the setting it changes, and where its two buttons are. */
  readonly dials: readonly { readonly index: number; readonly less: number; readonly more: number }[];
  /** Where the mushroom is. It has a label unless it is to be worked out from the frog's hops. */
  readonly goal: Fraction;
  /** The frog's own hops, and the share of them that the duck is to make in one. */
  readonly frog: { readonly hops: number; readonly hop: Fraction; readonly share: Fraction } | null;
  /** A denominator that the spring cannot be set to, or 0. */
  readonly broken: number;
  /** Where the spring and zero are, the height and length of the lane, and the length of one whole, in pixels. */
  readonly zero: number;
  readonly laneY: number;
  readonly length: number;
  readonly unit: number;
  /** Pixels from zero at which the far bank stops a flight, and the height of the tallest arc. A short hop is as high as it is long. */
  readonly reach: number;
  readonly tallest: number;
}

/** No dial goes higher. */
export const DIAL_TOP = 12;

export function distanceOf([hops = 0, numerator = 0, denominator = 1]: Answer): Fraction {
  return over(hops * numerator, denominator);
}

/** A whole number is written as one. */
export function plain(fraction: Fraction): string {
  return reduced(fraction).denominator === 1 ? String(fraction.numerator / fraction.denominator) : written(fraction);
}

/** Whether an answer is what each way of thinking would give. */
export function causesOf(problem: HopsProblem, answer: Answer): Partial<Record<Misconception, boolean>> {
  const { goal, frog, broken, dials } = problem;
  const [hops = 0, numerator = 0, denominator = 1] = answer;
  const isHop = (other: Fraction): boolean => compare(over(numerator, denominator), other) === 0;
  if (broken) return { "keeps-numerators": hops === goal.numerator };
  if (dials.length === 1) {
    const isWhole = goal.denominator === 1;
    return {
      "numerator-only": !isWhole && hops === goal.numerator,
      [isWhole ? "ignores-wholes" : "denominator-only"]: numerator === 1 && hops === denominator,
    };
  }
  if (!frog)
    return {
      "divides-as-times": isHop(product(goal, over(hops, 1))),
      "swaps-terms": goal.denominator === 1 && isHop(over(hops, goal.numerator)),
    };
  const { hop, share } = frog;
  if (frog.hops > 1)
    return {
      "multiplies-both": numerator === frog.hops * hop.numerator && denominator === frog.hops * hop.denominator,
      "wrong-operation": isHop(over(frog.hops + hop.numerator, hop.denominator)),
    };
  return {
    "cross-multiplies": isHop(product(hop, over(share.denominator, share.numerator))),
    "keeps-denominator":
      share.denominator === hop.denominator && isHop(over(share.numerator * hop.numerator, hop.denominator)),
  };
}
