import type { Answer } from "@core/fractions/adventure";
import type { Habits, ProblemOf } from "./habit.ts";

type Planks = ProblemOf<"planks">;

/** The digits of a sign. A whole number has no `top` or `bottom`, and a plain fraction no `wholes`. */
interface Digits {
  readonly wholes: number;
  readonly top: number;
  readonly bottom: number;
}

interface Seen {
  readonly gap: Digits[];
  readonly ready: Digits | undefined;
  /** The sizes that there are planks of. */
  readonly sizes: number[];
}

/** How many pieces she takes, and of what size. */
type Taking = readonly [number, number | undefined] | false | undefined;

function digitsOf({ label }: { label: string }): Digits {
  const [, wholes = 0, top = 0, bottom = 1] = /^(?:(\d+)(?: |$))?(?:(\d+)\/(\d+))?$/.exec(label) ?? [];
  return { wholes: Number(wholes), top: Number(top), bottom: Number(bottom) };
}

function inParts({ wholes, top, bottom }: Digits, parts = 1): number {
  return wholes * parts + (top * parts) / bottom;
}

/** She gives up a habit that asks for more than can be stacked or sawn. */
function habit(take: (seen: Seen, problem: Planks) => Taking): (problem: Planks) => Answer | undefined {
  return (problem) => {
    const sizes = problem.piles.filter(({ stock }) => stock !== 0).map(({ parts }) => parts);
    const ready = problem.ready ? digitsOf(problem.ready) : undefined;
    const [count = 0, parts = 0] = take({ gap: problem.gap.map(digitsOf), ready, sizes }, problem) || [];
    return sizes.includes(parts) && count >= 1 && count <= mostOf(problem, parts)
      ? Array.from({ length: count }, () => parts)
      : undefined;
  };
}

function mostOf({ saws, ready, gap }: Planks, parts: number): number {
  const had = ready ? inParts(digitsOf(ready), parts) : 0;
  const tallest = gap.some(({ label }) => label.includes(" ")) ? 3 : 2;
  return Math.min(14, saws ? had - 1 : tallest * parts - had);
}

/** For a habit that comes up when one fraction must be made of planks of another size. */
function converting(count: (gap: Digits, parts: number) => number): (problem: Planks) => Answer | undefined {
  return habit(({ gap: [gap, second], ready, sizes: [parts, other] }) => {
    if (!gap || !parts || second || ready || other || gap.wholes || gap.bottom === parts) return false;
    return [count(gap, parts), parts];
  });
}

function areUnlike(a: Digits, b: Digits): boolean {
  return !a.wholes && !b.wholes && a.bottom !== b.bottom;
}

export const PLANKS_HABITS: Habits<Planks> = {
  // She takes up to six planks, and stops before the span is plainly too long or gone, which is the luckier way to guess.
  guess(problem, pick): Answer {
    const { saws, ready, gap, piles } = problem;
    const had = ready ? inParts(digitsOf(ready)) : 0;
    let room = saws ? had - 0.01 : (gap.some(({ label }) => label.includes(" ")) ? 2 : 1.25) - had;
    const answer: number[] = [];
    const fitting = (): number[] =>
      piles
        .filter(({ parts, stock }) => 1 / parts <= room && answer.filter((n) => n === parts).length < (stock ?? 14))
        .map(({ parts }) => parts);
    const finest = Math.max(...fitting());
    for (let left = 1 + pick(Math.min(6, Math.floor(room * finest))); left > 0 && fitting().length > 0; left--) {
      const parts = fitting()[pick(fitting().length)] ?? finest;
      answer.push(parts);
      room -= 1 / parts;
    }
    return answer.sort((a, b) => a - b);
  },
  misconceptions: {
    "scales-one-term": converting(({ top }) => top),
    additive: converting(({ top, bottom }, parts) => top + (parts - bottom)),
    "ignores-wholes": habit(({ gap: [gap], ready, sizes: [parts] }) =>
      gap?.wholes && gap.top && !ready ? [inParts({ ...gap, wholes: 0 }, parts), parts] : false,
    ),
    "adds-denominators": habit(({ gap: [a, b] }) => a && b && [a.top + b.top, a.bottom + b.bottom]),
    "keeps-numerators": habit(({ gap: [a, second], ready, sizes }, { saws }) => {
      const b = second ?? ready;
      if (!a || !b || !areUnlike(a, b)) return false;
      const count = second ? a.top + b.top : (a.top - b.top) * (saws ? -1 : 1);
      return [count, sizes.find((parts) => parts % a.bottom === 0 && parts % b.bottom === 0)];
    }),
    "counts-the-rest": habit(({ gap: [gap], ready, sizes: [parts] }, { saws }) => {
      const [whole, part] = saws ? [ready, gap] : [gap, ready];
      return whole?.top === 0 && part && [inParts(part, parts), parts];
    }),
    "wrong-operation": habit(
      ({ gap: [gap], ready, sizes: [parts] }, { saws }) =>
        !saws && gap && ready && [inParts(gap, parts) + inParts(ready, parts), parts],
    ),
    "stops-halfway": habit(
      ({ gap: [gap], ready, sizes: [parts] }, { saws }) =>
        !saws && gap && ready && areUnlike(gap, ready) && gap.bottom !== parts && [inParts(gap, parts), parts],
    ),
  },
};
