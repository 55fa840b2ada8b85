import type { Dice } from "@core/kit";
import { range } from "../../../generator/draws.ts";
import type { Level } from "../../../questions/curriculum.ts";
import { compare, over } from "../../../questions/fraction.ts";
import { byDifficulty, pickByDifficulty } from "../helpers.ts";
import type { Task } from "../mechanic.ts";
import {
  above,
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
import { fraction, HALF, listed, ONE, type Quantity } from "./quantity.ts";
import {
  COLUMN_HEIGHT,
  FOOT_OF_STAIRS,
  firstDip,
  mistakenOrders,
  placesFor,
  STAIRS,
  type StairsProblem,
} from "./stairs.ts";

interface Kind {
  readonly code?: string;
  /** What to know, for a lesson. */
  readonly idea: string;
  /** By difficulty. */
  readonly clouds: readonly [number, number, number];
  /** Whether one of the mistaken ways to compare is bound to work on these numbers. */
  readonly hasShortcut?: boolean;
  /** Whether some clouds tie on each term, so that no mistaken way leads to one order. */
  readonly sharesTerms?: boolean;
  /** The clouds come from each of these in turn. */
  pools(dice: Dice, difficulty: Level): readonly Pool[];
}

const KINDS: Readonly<Record<string, Kind>> = {
  "same-parts": {
    idea: "Partes iguais: quem tem mais partes é maior.",
    clouds: [3, 4, 5],
    pools: (dice, difficulty) => [proper([pickByDifficulty(dice, difficulty, [5, 6, 8], [7, 8, 9], [9, 10, 12])])],
  },
  unit: {
    idea: "Quanto mais cortes, menor cada parte.",
    clouds: [3, 4, 5],
    hasShortcut: true,
    pools: (_, difficulty) => [withNumerator(1, byDifficulty(difficulty, 6, 10, 12))],
  },
  "same-count": {
    idea: "Mesmo número de partes: veja o tamanho delas.",
    clouds: [3, 4, 5],
    hasShortcut: true,
    pools: (dice, difficulty) => [withNumerator(dice.between(2, difficulty + 2), byDifficulty(difficulty, 8, 10, 12))],
  },
  chain: {
    idea: "Compare as que têm um número igual.",
    clouds: [3, 4, 5],
    sharesTerms: true,
    pools(dice): Pool[] {
      const [taken, parts] = [dice.between(2, 3), dice.between(7, 8)];
      const [more, finer] = [taken + dice.between(1, 2), parts + dice.between(2, 4)];
      // Each shares a term with the next in size.
      const middle = [fraction(taken, finer), fraction(taken, parts), fraction(more, parts)];
      return [...middle, fraction(more, parts - 1), fraction(taken - 1, finer)].map((cloud) => [cloud]);
    },
  },
  half: {
    idea: "Veja quem passa da metade e quem não chega lá.",
    clouds: [3, 4, 5],
    pools(_, difficulty): Pool[] {
      const all = proper(byDifficulty(difficulty, [3, 4, 5, 6, 8, 10], range(3, 10), range(3, 12)));
      const [less, more] = [below(simplest(all), HALF), above(simplest(all), HALF)];
      // A second cloud on one side of the half is far from the first, so that an estimate will do.
      const near = [above(less, over(3, 10)), below(more, over(7, 10))];
      const far = [below(less, over(1, 4)), above(more, over(3, 4))];
      return [difficulty === 1 ? [HALF] : equalTo(all, HALF), ...near, ...far];
    },
  },
  "near-one": {
    code: "EF06MA07",
    idea: "Quanto menos falta para 1, maior a fração.",
    clouds: [3, 4, 4],
    pools(_, difficulty): Pool[] {
      const lacking = (missing: number, parts: number[]): Pool => parts.map((all) => fraction(all - missing, all));
      const one = lacking(1, [3, 4, 5, 6, 8, 10]);
      // With one part missing from each, the larger digits would always win.
      return [one, lacking(2, byDifficulty(difficulty, [5, 6, 8, 10], [5, 7, 8, 10], [5, 7, 9, 11])), one];
    },
  },
  related: {
    code: "EF06MA07",
    idea: "Corte todas em partes do mesmo tamanho.",
    clouds: [3, 4, 5],
    pools(dice, difficulty): Pool[] {
      const finest = pickByDifficulty(dice, difficulty, [6, 8], [8, 9, 10], [10, 12]);
      return [simplest(proper(coarserThan(finest))), simplest(proper([finest]))];
    },
  },
  "past-one": {
    idea: "Se o número de cima é o maior, passa de 1.",
    clouds: [3, 4, 4],
    pools(_, difficulty): Pool[] {
      const parts = byDifficulty(difficulty, [2, 3, 4, 5, 6], [2, 3, 4, 5, 6], [3, 4, 5, 6, 8]);
      const more = simplest(parts.flatMap((all) => range(all + 1, 2 * all - 1).map((taken) => fraction(taken, all))));
      const less = below(simplest(proper([...parts, 8, 10])), over(11, 12));
      const wholes = parts.map((all) => fraction(all, all));
      return [wholes, below(more, over(8, 5)), less, difficulty === 3 ? above(more, over(8, 5)) : below(less, HALF)];
    },
  },
  decimals: {
    idea: "Compare primeiro os décimos: 0,5 é 0,50.",
    clouds: [3, 4, 5],
    pools: (_, difficulty) => [TENTHS, hundredths(difficulty === 1 ? 5 : 1)],
  },
  mixed: {
    idea: "Pense na fração com vírgula: 1/2 é 0,5.",
    clouds: [3, 4, 5],
    pools: (_, difficulty) => [
      simplest(proper(byDifficulty(difficulty, [2, 10], [2, 4, 5], [4, 5, 10]))),
      difficulty === 3 ? [...TENTHS, ...hundredths(5)] : TENTHS,
    ],
  },
};

function faultsOf(clouds: readonly Quantity[], count: number, { hasShortcut, sharesTerms }: Kind): number {
  const isRight = (order: string): boolean => firstDip(order.split(",").flatMap((i) => clouds[Number(i)] ?? [])) < 0;
  const mistaken = mistakenOrders(clouds).map(([, order]) => order.join());
  // To walk along the row and take each cloud must never be enough.
  const isUnfit = clouds.length < count || firstDip(clouds) < 0;
  return (
    (isUnfit ? 100 : 0) +
    (mistaken.length === 0 && !sharesTerms ? 1 : 0) +
    faultsOfMistakes(mistaken, isRight, hasShortcut)
  );
}

function pose(kind: Kind, dice: Dice, difficulty: Level): StairsProblem {
  const count = byDifficulty(difficulty, ...kind.clouds);
  const pools = kind.pools(dice, difficulty);
  const clouds = drawBest(
    () => oneFromEach(dice, pools, count),
    (drawn) => faultsOf(drawn, count, kind),
  );
  return {
    mechanic: "stairs",
    prompt: "Pegue as nuvens da menor para a maior!",
    teaching: `${kind.idea} Pegue da menor para a maior!`,
    description: `Há ${clouds.length} nuvens: ${listed(clouds)}. Cada uma vira o próximo degrau de uma escada.`,
    clouds,
    places: placesFor(clouds.length),
    wholes: clouds.some((cloud) => compare(cloud, ONE) > 0) ? 2 : 1,
    height: COLUMN_HEIGHT,
  };
}

export const STAIRS_TASKS: Readonly<Record<string, Task<StairsProblem>>> = Object.fromEntries(
  Object.entries(KINDS).map(([id, kind]): [string, Task<StairsProblem>] => [
    `stairs-${id}`,
    {
      mechanic: STAIRS,
      site: FOOT_OF_STAIRS,
      skill: "comparing",
      code: kind.code ?? "EF05MA05",
      pose: (dice, difficulty) => pose(kind, dice, difficulty),
    },
  ]),
);
