import type { Answer } from "@core/fractions/adventure";
import type { Habits, ProblemOf } from "./habit.ts";

type Lock = ProblemOf<"lock">;

const MOST_BUCKETS = 40;

/** A habit that one wording calls up. It is given the numbers that the wording catches. */
function on(wording: RegExp, water: (...numbers: number[]) => number | false): (problem: Lock) => Answer | undefined {
  return ({ prompt, description, inBuckets, full }) => {
    const numbers = wording.exec(`${prompt} ${description}`);
    const amount = numbers && water(...numbers.slice(1).map(Number));
    return amount && Number.isInteger(amount) && amount <= (inBuckets ? MOST_BUCKETS : full) ? [amount] : undefined;
  };
}

const SHARE = /^Com (\d+) baldes .* Despeje (\d+)\/(\d+)/;
const WHOLE = /^(\d+) baldes enchem (\d+)\/(\d+)/;

export const LOCK_HABITS: Habits<Lock> = {
  // She stops short of the top, where a door seldom is, and orders no more buckets than she is told of.
  guess: ({ full, known }, pick) => [
    known ? known.buckets + 1 + pick(Math.min(20, MOST_BUCKETS - known.buckets)) : 1 + pick(full - 1),
  ],
  misconceptions: {
    "counts-the-rest": ({ known, full, door }) =>
      known ? undefined : [full - (full * door.numerator) / door.denominator],
    "numerator-only": on(/está em (\d+)\//, (top) => top),
    "reads-digits": (problem) =>
      on(/está em 0,(\d)\./, (digit) => digit)(problem) ?? on(/está em (\d)0%/, (digit) => digit)(problem),
    "answers-with-parts": on(SHARE, (_, top, bottom) => top === 1 && bottom),
    "percent-as-amount": on(/Despeje (\d+)%/, (number) => number),
    "wrong-operation": on(WHOLE, (buckets, top, bottom) => (buckets * top) / bottom),
    "stops-halfway": (problem) =>
      on(SHARE, (buckets, _, bottom) => buckets / bottom)(problem) ??
      on(WHOLE, (buckets, top) => top > 1 && buckets / top)(problem),
    "skips-dividing": (problem) =>
      on(SHARE, (buckets, top) => top > 1 && buckets * top)(problem) ??
      on(WHOLE, (buckets, _, bottom) => buckets * bottom)(problem),
  },
};
