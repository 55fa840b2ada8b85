import { derived } from "@core/kit";
import type { Task } from "../mechanic.ts";
import { KINDS, type Kind } from "./kinds.ts";
import { PLANKS } from "./planks.ts";
import {
  commonParts,
  GRAINS,
  grainsOf,
  mistakenAnswers,
  type Numbers,
  type PlanksProblem,
  shortestPlan,
  spanOf,
} from "./problem.ts";
import { GORGE, LONGEST_GAP, MINE, PLACES, SPACING } from "./sites.ts";
import { wordsOf } from "./words.ts";

/** By difficulty, so that no problem is mostly pressing. */
const MOST_PRESSES = [6, 7, 8];
/** A narrower gap would look as if the duck could step over it. */
const SHORTEST_GAP = GRAINS / 4;

const problemsOf = derived(({ sizes, list }: Kind): PlanksProblem[][] =>
  sizes.map((choices, index) =>
    choices
      .flatMap(([first, second]) => list(first, second))
      .filter((numbers) => grainsOf(numbers.gap) >= SHORTEST_GAP && tellsMistakesApart(numbers))
      .flatMap((numbers) => problemOf(numbers) ?? [])
      .filter(({ plan }) => plan.length <= (MOST_PRESSES[index] ?? 0)),
  ),
);

function problemOf(numbers: Numbers): PlanksProblem | null {
  const plan = shortestPlan(numbers);
  if (!plan?.length) return null;
  const { gap, ready, piles } = numbers;
  const wholes = Math.ceil(Math.max(grainsOf(gap), grainsOf([ready])) / GRAINS);
  const before = (stations: number): number => PLACES.lever - SPACING * stations;
  return {
    mechanic: "planks",
    ...wordsOf(numbers, plan),
    ...numbers,
    plan,
    parts: commonParts(numbers, plan),
    unit: wholes === 1 ? LONGEST_GAP : LONGEST_GAP / 2 + 12,
    places: { ...PLACES, undo: before(piles.length + 1), piles: piles.map((_, index) => before(piles.length - index)) },
  };
}

/** Whether every way of thinking misses, and each by an answer of its own. */
function tellsMistakesApart(numbers: Numbers): boolean {
  const answers = mistakenAnswers(numbers).map(([, answer]) => answer);
  const isWrong = answers.every((answer) => spanOf(numbers, answer) !== grainsOf(numbers.gap));
  return isWrong && new Set(answers.map(String)).size === answers.length;
}

export const PLANKS_TASKS: Readonly<Record<string, Task<PlanksProblem>>> = Object.fromEntries(
  Object.entries(KINDS).map(([id, kind]): [string, Task<PlanksProblem>] => [
    id,
    {
      mechanic: PLANKS,
      site: id.startsWith("saw") ? MINE : GORGE,
      skill: kind.skill,
      code: kind.code,
      pose(dice, difficulty): PlanksProblem {
        const problems = problemsOf(kind)[difficulty - 1] ?? [];
        // The number of planks is drawn first, so that no one number of presses is a good guess.
        const count = dice.pick([...new Set(problems.map(({ plan }) => plan.length))]);
        return dice.pick(problems.filter(({ plan }) => plan.length === count));
      },
    },
  ]),
);
