import type { Answer } from "@core/fractions/adventure";
import type { Habits, ProblemOf } from "./habit.ts";

type Stairs = ProblemOf<"stairs">;
type Seesaw = ProblemOf<"seesaw">;

/** How large each of some labels looks to a child, or nothing if her habit does not come into them. */
type Eye = (labels: string[]) => number[] | undefined;

function ofFractions(size: (top: number, bottom: number) => number, hasOneBottom = false): Eye {
  return (labels) => {
    if (!labels.every((label) => label.includes("/"))) return undefined;
    const terms = labels.map((label) => label.split("/").map(Number));
    const isAlike = terms.every(([, bottom]) => bottom === terms[0]?.[1]);
    return isAlike === hasOneBottom ? terms.map(([top = 0, bottom = 0]) => size(top, bottom)) : undefined;
  };
}

function ofDecimals(size: (digits: string) => number): Eye {
  return (labels) =>
    labels.every((label) => label.startsWith("0,")) ? labels.map((label) => size(label.slice(2))) : undefined;
}

const EYES: Readonly<Record<string, Eye>> = {
  "smaller-wins": ofFractions((top) => 100 - top, true),
  "numerator-only": ofFractions((top) => top),
  "larger-denominator": ofFractions((_, bottom) => bottom),
  "denominator-only": ofFractions((_, bottom) => 1 / bottom),
  "longer-is-larger": ofDecimals(Number),
  "shorter-is-larger": ofDecimals((digits) => Number(`0.${digits}`) - digits.length),
  "reads-digits": (labels) =>
    /\/.*,|,.*\//.test(labels.join(" ")) ? labels.map((label) => Number(label.replace(/[/,]/, "."))) : undefined,
};

function byEye<Posed>(answer: (problem: Posed, eye: Eye) => Answer | undefined): Habits<Posed>["misconceptions"] {
  return Object.fromEntries(
    Object.entries(EYES).map(([id, eye]) => [id, (problem: Posed): Answer | undefined => answer(problem, eye)]),
  );
}

export const STAIRS_HABITS: Habits<Stairs> = {
  guess({ clouds }, pick): Answer {
    const left = clouds.map((_, index) => index);
    return clouds.flatMap(() => left.splice(pick(left.length), 1));
  },
  // Two clouds that look alike to her make her stop and think.
  misconceptions: byEye(({ clouds }, eye) => {
    const sizes = eye(clouds.map(({ label }) => label));
    if (!sizes || new Set(sizes).size < sizes.length) return undefined;
    return [...sizes].sort((a, b) => a - b).map((size) => sizes.indexOf(size));
  }),
};

export const SEESAW_HABITS: Habits<Seesaw> = {
  guess: ({ weights }, pick) => [pick(weights.length)],
  misconceptions: byEye(({ load, limit, weights }, eye) => {
    const [own, ...sizes] = eye([load, ...weights, limit ?? []].flat().map(({ label }) => label)) ?? [];
    if (own === undefined) return undefined;
    const breaking = limit ? sizes.pop() : undefined;
    const fitting = sizes.filter((size) => size > own && (breaking ? size < breaking : size === Math.max(...sizes)));
    return fitting.length === 1 ? fitting.map((size) => sizes.indexOf(size)) : undefined;
  }),
};
