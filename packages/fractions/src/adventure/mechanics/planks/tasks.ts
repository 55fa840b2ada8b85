import { derived } from "@core/kit";
import type { Answer, Task } from "../mechanic.ts";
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
import { GORGE, MINE, PLACES, SPACING, UNITS } from "./sites.ts";
import { wordsOf } from "./words.ts";

/** By difficulty, so that no problem is mostly pressing. */
const MOST_PRESSES = [6, 7, 8];
/** A narrower gap would look as if the duck could step over it. */
const SHORTEST_GAP = GRAINS / 4;

/** The kinds of bridge that are also crossed by mine cart, as "cart-KIND". */
const RIDDEN = ["finer", "coarser", "scarce", "sum", "rest"];

interface Planned {
  readonly numbers: Numbers;
  readonly plan: Answer;
}

const choicesOf = derived(({ sizes, list }: Kind): Planned[][] =>
  sizes.map((choices, index) =>
    choices
      .flatMap(([first, second]) => list(first, second))
      .filter((numbers) => grainsOf(numbers.gap) >= SHORTEST_GAP && tellsMistakesApart(numbers))
      .map((numbers) => ({ numbers, plan: shortestPlan(numbers) ?? [] }))
      .filter(({ plan }) => plan.length > 0 && plan.length <= (MOST_PRESSES[index] ?? 0)),
  ),
);

function problemOf({ numbers, plan }: Planned, rides: boolean): PlanksProblem {
  const { gap, ready, piles } = numbers;
  const isLong = Math.max(grainsOf(gap), grainsOf([ready])) > GRAINS;
  const before = (stations: number): number => PLACES.lever - SPACING * stations;
  return {
    mechanic: "planks",
    ...wordsOf(numbers, plan, rides),
    ...numbers,
    rides,
    plan,
    parts: commonParts(numbers, plan),
    unit: UNITS[isLong ? "aboveOne" : grainsOf(gap) === GRAINS ? "one" : "belowOne"],
    places: { ...PLACES, undo: before(piles.length + 1), piles: piles.map((_, index) => before(piles.length - index)) },
  };
}

/** Whether every way of thinking misses, and each by an answer of its own. */
function tellsMistakesApart(numbers: Numbers): boolean {
  const answers = mistakenAnswers(numbers).map(([, answer]) => answer);
  const isWrong = answers.every((answer) => spanOf(numbers, answer) !== grainsOf(numbers.gap));
  return isWrong && new Set(answers.map(String)).size === answers.length;
}

function taskOf(kind: Kind, rides: boolean): Task<PlanksProblem> {
  return {
    mechanic: PLANKS,
    site: rides ? MINE : GORGE,
    skill: kind.skill,
    code: kind.code,
    pose(dice, difficulty): PlanksProblem {
      const choices = choicesOf(kind)[difficulty - 1] ?? [];
      // The number of planks is drawn first, so that no one number of presses is a good guess.
      const count = dice.pick([...new Set(choices.map(({ plan }) => plan.length))]);
      return problemOf(dice.pick(choices.filter(({ plan }) => plan.length === count)), rides);
    },
  };
}

export const PLANKS_TASKS: Readonly<Record<string, Task<PlanksProblem>>> = Object.fromEntries(
  Object.entries(KINDS).flatMap(([id, kind]): [string, Task<PlanksProblem>][] => {
    const name = id.replace("bridge-", "");
    const own: [string, Task<PlanksProblem>] = [id, taskOf(kind, id.startsWith("saw"))];
    return RIDDEN.includes(name) ? [own, [`cart-${name}`, taskOf(kind, true)]] : [own];
  }),
);
