import type { Answer, Problem } from "@core/fractions/adventure";

export type ProblemOf<Mechanic> = Extract<Problem, { mechanic: Mechanic }>;

/**
 * How simulated children answer one mechanic's problems. They go by what a problem shows, and share no code with the
 * engine's diagnosis, which they are there to test.
 */
export interface Habits<Posed> {
  /** Any answer that looks possible to a child who does not read the numbers. `pick(n)` is from 0 to n - 1. */
  guess(problem: Posed, pick: (count: number) => number): Answer;
  /** By misconception: the answer that it leads to, or nothing where it does not come into the problem. */
  readonly misconceptions: Readonly<Record<string, (problem: Posed) => Answer | undefined>>;
}
