import type { Dice } from "@core/kit";
import { range } from "../../../generator/draws.ts";
import type { Level } from "../../../questions/curriculum.ts";
import { compare, over } from "../../../questions/fraction.ts";
import { byDifficulty, pickByDifficulty } from "../helpers.ts";
import type { Task } from "../mechanic.ts";
import {
  above,
  areApart,
  below,
  coarserThan,
  drawBest,
  equalTo,
  faultsOfMistakes,
  hundredths,
  oneFromEach,
  type Pool,
  proper,
  simplest,
  TENTHS,
  withNumerator,
} from "./pools.ts";
import { fraction, HALF, listed, type Quantity } from "./quantity.ts";
import { DIAL_PLACES, mistakenWeights, outcomeOf, PLAYGROUND, rowOf, SEESAW, type SeesawProblem } from "./seesaw.ts";

type Numbers = Pick<SeesawProblem, "load" | "limit" | "weights">;

interface Kind {
  readonly code?: string;
  /** What to know, for a lesson. */
  readonly idea: string;
  readonly dial?: SeesawProblem["dial"];
  /** Whether one of the mistaken ways to compare is bound to work on these numbers. */
  readonly hasShortcut?: boolean;
  draw(dice: Dice, difficulty: Level): Numbers;
}

/** A child who picks blindly is right at most once in this many times. */
const FEWEST_WEIGHTS = 4;
/** The most presses that a dial needs to reach a right weight. */
const MOST_TURNS = 7;

const EVERYDAY = [2, 3, 4, 5, 6, 8, 10];

function weighed(load: Quantity, limit: Quantity | null, weights: Pool): Numbers {
  return { load, limit, weights: weights.map((weight) => ({ ...weight, outcome: outcomeOf(weight, load, limit) })) };
}

/** A row with one weight that flings the duck. Past the first difficulty, one may only balance the load. */
function row(dice: Dice, difficulty: Level, pool: Pool, load: Quantity, limit: Quantity | null = null): Numbers {
  const right = limit ? below(above(pool, load), limit) : above(pool, load);
  const ties = difficulty > 1 ? equalTo(pool, load) : [];
  const wrong = [ties, below(pool, load), limit ? above(pool, limit) : []];
  const weights = oneFromEach(dice, wrong, byDifficulty(difficulty, 3, 4, 4));
  if (right.length > 0) weights.splice(dice.between(0, weights.length), 0, dice.pick(right));
  return weighed(load, limit, weights);
}

/** A load and a limit from a pool, the limit being one of the next few above the load. */
function bounds(dice: Dice, pool: Pool): [Quantity, Quantity] {
  const load = dice.pick(pool.filter((one) => above(pool, one).length > 0));
  return [load, dice.pick([...above(pool, load)].sort(compare).slice(0, 4))];
}

function dialled(dice: Dice, pool: Pool, weights: Pool): Numbers {
  return weighed(...bounds(dice, simplest(pool)), weights);
}

const KINDS: Readonly<Record<string, Kind>> = {
  "same-parts": {
    idea: "A gangorra desce do lado maior.",
    draw(dice, difficulty): Numbers {
      const parts = pickByDifficulty(dice, difficulty, [6, 7, 8], [8, 9, 10], [9, 10, 12]);
      return row(dice, difficulty, proper([parts]), fraction(dice.between(4, Math.min(parts - 2, 8)), parts));
    },
  },
  unit: {
    idea: "Menos cortes, partes maiores.",
    hasShortcut: true,
    draw: (dice, difficulty) =>
      row(dice, difficulty, withNumerator(1, 12), fraction(1, dice.between(3, 4 + Math.min(difficulty, 2)))),
  },
  "same-count": {
    idea: "Menos cortes, partes maiores.",
    hasShortcut: true,
    draw(dice, difficulty): Numbers {
      const taken = dice.between(2, difficulty + 1);
      return row(dice, difficulty, withNumerator(taken, 12), fraction(taken, taken + dice.between(2, 4)));
    },
  },
  half: {
    idea: "Metade de 8 é 4, então 5/8 passa de 1/2.",
    draw(dice, difficulty): Numbers {
      const all = proper(byDifficulty(difficulty, [3, 4, 6, 8, 10, 12], [4, 5, 6, 8, 10, 12], range(5, 12)));
      return row(dice, difficulty, above(below(all, over(4, 5)), over(difficulty, 12)), HALF);
    },
  },
  "near-one": {
    code: "EF06MA07",
    idea: "Quanto menos falta para 1, mais pesa.",
    draw(dice, difficulty): Numbers {
      const parts = pickByDifficulty(dice, difficulty, [3, 4], [4, 5], [5, 6]);
      const pool = proper(range(2, 12)).filter(
        (one) => one.denominator - one.numerator <= 3 && compare(one, HALF) >= 0,
      );
      return row(dice, difficulty, pool, fraction(parts - 1, parts));
    },
  },
  decimals: {
    idea: "Compare os décimos primeiro.",
    hasShortcut: true,
    draw(dice, difficulty): Numbers {
      const fine = hundredths(difficulty === 1 ? 5 : 1);
      const load = dice.pick(below(above(dice.flip() ? fine : TENTHS, over(1, 3)), over(4, 5)));
      return row(dice, difficulty, [...fine, ...TENTHS, ...TENTHS, ...TENTHS], load);
    },
  },
  mixed: {
    idea: "Pense com vírgula: 1/2 é 0,5.",
    draw(dice, difficulty): Numbers {
      const fractions = simplest(proper(difficulty === 1 ? [2, 5, 10] : [2, 4, 5, 10]));
      const decimals = difficulty === 3 ? [...TENTHS, ...hundredths(5)] : TENTHS;
      // The load is written one way and all the weights the other, so that no weight is judged without converting.
      const [loads, pool] = dice.flip() ? [fractions, decimals] : [decimals, fractions];
      return row(dice, difficulty, pool, dice.pick(below(above(loads, over(1, 3)), over(5, 6))));
    },
  },
  between: {
    code: "EF06MA07",
    idea: "Peso demais quebra a tábua.",
    draw(dice, difficulty): Numbers {
      const parts = dice.pick([6, 8, 10]);
      const pool = proper(byDifficulty(difficulty, [parts], [3, 4, 6, 8], [3, 5, 6, 8, 10, 12]));
      const marks = proper(byDifficulty(difficulty, coarserThan(parts), [2, 3, 4], [2, 3, 4, 5]));
      return row(dice, difficulty, pool, ...bounds(dice, simplest(marks)));
    },
  },
  "build-numerator": {
    code: "EF06MA07",
    idea: "Mais partes, mais peso.",
    dial: "numerator",
    draw(dice, difficulty): Numbers {
      const parts = pickByDifficulty(dice, difficulty, [6, 8, 8, 10], [8, 10, 12], [7, 9, 10, 12]);
      const weights = range(1, parts - 1).map((taken) => fraction(taken, parts));
      return dialled(dice, proper(difficulty === 3 ? [2, 3, 4, 5] : coarserThan(parts)), weights);
    },
  },
  "build-denominator": {
    code: "EF06MA07",
    idea: "Mais cortes, menos peso.",
    dial: "denominator",
    draw(dice, difficulty): Numbers {
      const taken = dice.between(2, 3) + (difficulty === 3 ? 1 : 0);
      const pool = difficulty === 1 ? [...withNumerator(1, 5), fraction(3, 4)] : proper([2, 3, 4, 5]);
      return dialled(
        dice,
        pool,
        range(taken, taken + 8).map((parts) => fraction(taken, parts)),
      );
    },
  },
  "build-decimal": {
    idea: "Pense em décimos: 1/2 é 0,5.",
    dial: "numerator",
    draw: (dice, difficulty) => dialled(dice, proper(byDifficulty(difficulty, [2, 5], [2, 4, 5], EVERYDAY)), TENTHS),
  },
};

function faultsOf(numbers: Numbers, { dial, hasShortcut }: Kind): number {
  const { load, limit, weights } = numbers;
  const right = weights.filter(({ outcome }) => outcome === "flings");
  const first = weights.findIndex(({ outcome }) => outcome === "flings");
  const isFair = right.length > 0 && weights.length >= FEWEST_WEIGHTS * right.length;
  const isInReach = !dial || (first > 0 && first <= MOST_TURNS);
  const isClear = right.every((weight) => areApart(weight, load) && (!limit || areApart(weight, limit)));
  const mistaken = mistakenWeights(numbers).map(([, index]) => String(index));
  const isRight = (index: string): boolean => weights[Number(index)]?.outcome === "flings";
  return (isFair && isInReach && isClear ? 0 : 100) + faultsOfMistakes(mistaken, isRight, hasShortcut);
}

function pose(kind: Kind, dice: Dice, difficulty: Level): SeesawProblem {
  const { dial = null, idea } = kind;
  const numbers = drawBest(
    () => kind.draw(dice, difficulty),
    (drawn) => faultsOf(drawn, kind),
  );
  const { load, limit, weights } = numbers;
  const wanted = `maior que ${load.label}${limit ? ` e menor que ${limit.label}` : ""}`;
  const prompt = dial ? `Monte um peso ${wanted}!` : `Solte o peso ${wanted}!`;
  const breaking = limit ? ` A tábua quebra com ${limit.label} ou mais.` : "";
  const choice = dial
    ? `Seu peso pode ir de ${weights[0]?.label} a ${weights.at(-1)?.label}.`
    : `Os pesos são ${listed(weights)}.`;
  return {
    mechanic: "seesaw",
    prompt: dial === "denominator" ? `Mude o denominador: monte um peso ${wanted}!` : prompt,
    teaching: `${idea} ${prompt}`,
    description: `Seu lado da gangorra pesa ${load.label}.${breaking} ${choice}`,
    ...numbers,
    dial,
    places: dial ? DIAL_PLACES : rowOf(weights.length),
  };
}

export const SEESAW_TASKS: Readonly<Record<string, Task<SeesawProblem>>> = Object.fromEntries(
  Object.entries(KINDS).map(([id, kind]): [string, Task<SeesawProblem>] => [
    `seesaw-${id}`,
    {
      mechanic: SEESAW,
      site: PLAYGROUND,
      skill: "comparing",
      code: kind.code ?? "EF05MA05",
      pose: (dice, difficulty) => pose(kind, dice, difficulty),
    },
  ]),
);
