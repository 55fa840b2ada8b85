import type { Dice } from "@core/kit";
import type { Level, Skill } from "../../../questions/curriculum.ts";
import { type Fraction, gcd, over, written } from "../../../questions/fraction.ts";
import { drawUntil, pickByDifficulty } from "../helpers.ts";
import type { Task } from "../mechanic.ts";
import { describeLine, LENGTH, LINE, PIER, SAND, ZERO } from "./line.ts";
import { isOnMark, type LineProblem, mistakenPlaces } from "./problem.ts";

/** Pixels by which an estimate may be off: 6% of the line, or less on one that holds many wholes. */
const ESTIMATE = { short: 32, long: 24 };

interface Numbers {
  readonly target: Fraction;
  readonly marks: number;
  /** Where the line ends. One by default. */
  readonly wholes?: number;
  readonly label?: string;
  readonly flag?: Fraction;
  readonly unit?: number;
}

interface Kind {
  readonly skill?: Skill;
  readonly code: string;
  draw(dice: Dice, difficulty: Level): Numbers;
}

/** A fraction in lowest terms, between two whole numbers. */
function between(dice: Dice, parts: number, low: number, high: number): Fraction {
  const numerators = Array.from({ length: (high - low) * parts }, (_, i) => low * parts + i);
  return over(dice.pick(numerators.filter((numerator) => gcd(numerator, parts) === 1)), parts);
}

function mixed({ numerator, denominator }: Fraction): string {
  return `${Math.floor(numerator / denominator)} ${numerator % denominator}/${denominator}`;
}

function decimal({ numerator, denominator }: Fraction): string {
  return (numerator / denominator).toFixed(denominator === 10 ? 1 : 2).replace(".", ",");
}

const KINDS: Readonly<Record<string, Kind>> = {
  unit: {
    code: "EF04MA09",
    draw(dice, difficulty): Numbers {
      const marks = pickByDifficulty(dice, difficulty, [3, 4], [4, 5], [5, 6, 10]);
      return { target: over(1, marks), marks };
    },
  },
  marked: {
    code: "EF05MA03",
    draw(dice, difficulty): Numbers {
      const marks = pickByDifficulty(dice, difficulty, [4, 5, 6], [5, 6, 8], [8, 9, 10]);
      return { target: over(dice.between(2, marks - 1), marks), marks };
    },
  },
  finer: {
    skill: "equivalence",
    code: "EF05MA04",
    draw(dice, difficulty): Numbers {
      const parts = pickByDifficulty(dice, difficulty, [2, 3, 4], [3, 4, 5], [3, 4, 6]);
      const times = parts === 2 ? dice.between(2, 4) : difficulty === 3 ? 12 / parts : 2;
      return { target: between(dice, parts, 0, 1), marks: parts * times };
    },
  },
  half: {
    code: "EF05MA03",
    draw: (dice, difficulty) => ({
      target: between(dice, pickByDifficulty(dice, difficulty, [3, 4], [3, 4, 6], [5, 6, 8]), 0, 1),
      marks: 2,
    }),
  },
  blank: {
    code: "EF05MA03",
    draw: (dice, difficulty) => ({
      target: between(dice, pickByDifficulty(dice, difficulty, [3, 4, 5], [4, 5, 6], [5, 8, 10]), 0, 1),
      marks: 1,
    }),
  },
  one: {
    code: "EF05MA03",
    draw(dice, difficulty): Numbers {
      const parts = pickByDifficulty(dice, difficulty, [2, 3], [3, 4], [3, 4, 5]);
      const flag = difficulty === 1 ? over(1, parts) : between(dice, parts, 0, 1);
      // Whole steps to each part, for a child who counts them by ear.
      const unit = parts * 9 * dice.between(Math.ceil(30 / parts), Math.floor(48 / parts));
      return { target: over(parts, parts), label: "1", marks: 0, flag, unit };
    },
  },
  "past-one": {
    code: "EF05MA03",
    draw(dice, difficulty): Numbers {
      const marks = pickByDifficulty(dice, difficulty, [2, 3, 4], [3, 4, 5], [4, 5, 6]);
      return { target: between(dice, marks, 1, 2), marks, wholes: 2 };
    },
  },
  "short-of-one": {
    code: "EF05MA03",
    draw(dice, difficulty): Numbers {
      const parts = pickByDifficulty(dice, difficulty, [2, 3, 4], [3, 4, 5], [3, 4, 5]);
      return { target: between(dice, parts, 0, 1), marks: difficulty === 3 ? 1 : parts, wholes: 2 };
    },
  },
  mixed: {
    code: "EF05MA03",
    draw(dice, difficulty): Numbers {
      const marks = pickByDifficulty(dice, difficulty, [2, 3], [3, 4], [4, 5]);
      const target = between(dice, marks, 1, 3);
      return { target, label: mixed(target), marks, wholes: 3 };
    },
  },
  "mixed-five": {
    code: "EF05MA03",
    draw(dice, difficulty): Numbers {
      const target = between(dice, pickByDifficulty(dice, difficulty, [2], [2, 3], [3, 4]), 1, 5);
      return { target, label: mixed(target), marks: 1, wholes: 5 };
    },
  },
  five: {
    code: "EF05MA03",
    draw(dice, difficulty): Numbers {
      const parts = pickByDifficulty(dice, difficulty, [2], [2, 3], [2, 3, 4]);
      return { target: between(dice, parts, 1, 5), marks: difficulty === 3 ? 1 : parts, wholes: 5 };
    },
  },
  tenths: {
    skill: "decimals",
    code: "EF04MA10",
    draw(dice): Numbers {
      const target = over(dice.between(2, 9), 10);
      return { target, label: decimal(target), marks: 10 };
    },
  },
  decimal: {
    skill: "decimals",
    code: "EF06MA08",
    draw(dice, difficulty): Numbers {
      const isTiny = difficulty === 3 && dice.flip();
      const target = isTiny ? over(dice.between(6, 9), 100) : over(dice.pick([2, 4, 6, 7, 8, 9]), 10);
      return { target, label: decimal(target), marks: difficulty === 1 ? 2 : 1 };
    },
  },
  "decimal-past-one": {
    skill: "decimals",
    code: "EF06MA08",
    draw(dice, difficulty): Numbers {
      const target = over(difficulty === 2 ? dice.pick([12, 14, 16, 18]) : dice.between(12, 18), 10);
      return { target, label: decimal(target), marks: [10, 5, 1][difficulty - 1] ?? 1, wholes: 2 };
    },
  },
};

function problemOf(numbers: Numbers, dives: boolean): LineProblem {
  const { target, marks, wholes = 1, flag = null, label = written(target), unit = LENGTH / wholes } = numbers;
  const problem: LineProblem = {
    mechanic: "line",
    prompt: dives ? `A baleia dorme em ${label}. Mergulhe lá!` : `A chave está em ${label}. Cave lá!`,
    teaching: `Em 1 inteiro cabem ${target.denominator} pulos de 1/${target.denominator}${label.includes(",") ? `, ou ${decimal(over(1, target.denominator))}` : ""}. ${dives ? "Mergulhe" : "Cave"} em ${label}!`,
    description: "",
    dives,
    label,
    target,
    zero: ZERO,
    length: LENGTH,
    unit,
    marks,
    flag,
    snap: isOnMark(numbers) ? unit / marks : 1,
    tolerance: isOnMark(numbers) ? 1 : ESTIMATE[wholes > 2 ? "long" : "short"],
  };
  return { ...problem, description: describeLine(problem) };
}

/** Whether a miss can be put down to one way of thinking. */
function tellsMistakesApart(problem: LineProblem): boolean {
  const places = mistakenPlaces(problem).map(([, place]) => place);
  return places.every((place, i) => places.slice(0, i).every((other) => Math.abs(place - other) > problem.tolerance));
}

/** Every kind can be dug for, as "dig-KIND", or dived for, as "dive-KIND". */
export const LINE_TASKS: Readonly<Record<string, Task<LineProblem>>> = Object.fromEntries(
  Object.entries(KINDS).flatMap(([id, { skill = "number-line", code, draw }]) =>
    [false, true].map((dives): [string, Task<LineProblem>] => [
      `${dives ? "dive" : "dig"}-${id}`,
      {
        mechanic: LINE,
        site: dives ? PIER : SAND,
        skill,
        code,
        pose: (dice, difficulty) => drawUntil(() => problemOf(draw(dice, difficulty), dives), tellsMistakesApart),
      },
    ]),
  ),
);
