import type { Misconception } from "../../../generator/misconception.ts";
import type { Box } from "../../../platformer/world.ts";
import type { Fraction } from "../../../questions/fraction.ts";
import type { Posed } from "../mechanic.ts";

/** The duck floats up a lock to a door. An answer is `[how much water]`, in marks of the gauge or in buckets. */
export interface LockProblem extends Posed {
  readonly mechanic: "lock";
  /** Whether the water is ordered in buckets and then poured, rather than let in a mark at a time. */
  readonly inBuckets: boolean;
  /** The marks, or the buckets, that fill the lock. */
  readonly full: number;
  /** How high the door is, and how that is written: "2/5", "0,4" or "40%". */
  readonly door: Fraction;
  readonly label: string;
  /** What is written at each mark of the gauge, from the bottom up. Empty where nothing is. */
  readonly gauge: readonly string[];
  /** Where `full` is to be found out: so many buckets are known to fill this much. */
  readonly known: { readonly buckets: number; readonly share: Fraction; readonly label: string } | null;
  /** The inside of the lock, up to where it is full. */
  readonly tank: Box;
}

/** No more can be ordered. */
export const MOST_BUCKETS = 40;

export function neededFor({ full, door }: LockProblem): number {
  return (full * door.numerator) / door.denominator;
}

/** Pixels from the floor to the surface. A lock overflows a little above full. */
export function depthOf({ full, tank }: LockProblem, water: number): number {
  return Math.round(Math.min(water / full, 1.08) * tank.height);
}

/** The water that each way of thinking would give, or false where it does not come in. */
export function mistakesOf(problem: LockProblem): [Misconception, number | false][] {
  const { inBuckets, full, door, label, known } = problem;
  const isFraction = label.includes("/");
  if (known) {
    const { buckets, share } = known;
    const isShown = known.label.includes("/");
    return [
      ["wrong-operation", (buckets * share.numerator) / share.denominator],
      ["stops-halfway", isShown && share.numerator > 1 && buckets / share.numerator],
      ["skips-dividing", isShown && share.numerator > 1 && buckets * share.denominator],
    ];
  }
  const rest: [Misconception, number] = ["counts-the-rest", full - neededFor(problem)];
  if (!inBuckets) {
    const tenths = (10 * door.numerator) / door.denominator;
    return [rest, isFraction ? ["numerator-only", door.numerator] : ["reads-digits", tenths]];
  }
  return [
    rest,
    ["answers-with-parts", isFraction && door.numerator === 1 && door.denominator],
    ["stops-halfway", isFraction && full / door.denominator],
    ["skips-dividing", isFraction && door.numerator > 1 && full * door.numerator],
    ["percent-as-amount", label.endsWith("%") && Number.parseInt(label, 10)],
  ];
}
