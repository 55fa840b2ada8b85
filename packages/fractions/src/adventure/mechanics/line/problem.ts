import type { Misconception } from "../../../generator/misconception.ts";
import type { Fraction } from "../../../questions/fraction.ts";
import type { Posed } from "../mechanic.ts";

/** The ground is a number line, and something lies hidden at one number. An answer is `[pixels from zero]`. */
export interface LineProblem extends Posed {
  readonly mechanic: "line";
  /** Whether the line is a pier to dive from, rather than sand to dig in. */
  readonly dives: boolean;
  /** The number to find, as it is written: "3/4", "1 1/2" or "0,7". */
  readonly label: string;
  /** Its value, as so many hops of one part. */
  readonly target: Fraction;
  /** Where zero is, the length of the line, and the length of one whole, in pixels. */
  readonly zero: number;
  readonly length: number;
  readonly unit: number;
  /** The parts that each whole is marked into. With 1 only the whole numbers show, and with 0 only zero does. */
  readonly marks: number;
  /** A number that is flagged on the line, to measure from. */
  readonly flag: Fraction | null;
  /** An answer goes to the nearest multiple of these pixels. */
  readonly snap: number;
  /** Pixels by which a right answer may be off. */
  readonly tolerance: number;
}

export function pixelsOf({ unit }: LineProblem, { numerator, denominator }: Fraction): number {
  return Math.round((unit * numerator) / denominator);
}

/** Whether the number lies on a mark. An answer then goes to the nearest mark, and is either right or a whole mark off. */
export function isOnMark({ marks, target }: Pick<LineProblem, "marks" | "target">): boolean {
  return marks > 1 && (target.numerator * marks) % target.denominator === 0;
}

/** Where each way of thinking would look, in pixels from zero. Those that would be right, or off the line, are left out. */
export function mistakenPlaces(problem: LineProblem): [Misconception, number][] {
  const { target, label, marks, flag, unit, length, snap, tolerance } = problem;
  const { numerator, denominator } = target;
  const value = numerator / denominator;
  const [isDecimal, isMixed] = [label.includes(","), label.includes(" ")];
  const isFraction = !isDecimal && !isMixed && !flag;
  const wholes = length / unit;
  const values: [Misconception, number | false][] = [
    ["counts-marks", isOnMark(problem) && marks === denominator && value - 1 / marks],
    ["counts-the-rest", isFraction && wholes === 1 && 1 - value],
    ["wrong-whole", flag ? wholes : wholes > 1 && value < 1 && value * wholes],
    ["ignores-wholes", (isMixed || isDecimal) && value > 1 && value % 1],
    ["numerator-only", isFraction && isOnMark(problem) && marks !== denominator && numerator / marks],
    ["swaps-terms", isFraction && wholes > 1 && value > 1 && 1 / value],
    ["reads-digits", isDecimal && denominator === 10 && value < 1 && marks < 10 && numerator > 1 && 1 / numerator],
    ["place-value", isDecimal && denominator === 100 && numerator < 10 && numerator / 10],
  ];
  return values.flatMap(([cause, place]): [Misconception, number][] => {
    if (place === false) return [];
    const pixels = Math.round(Math.round((place * unit) / snap) * snap);
    return pixels <= length && Math.abs(pixels - pixelsOf(problem, target)) > tolerance ? [[cause, pixels]] : [];
  });
}
