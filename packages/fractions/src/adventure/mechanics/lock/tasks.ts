import type { Dice } from "@core/kit";
import { counted } from "../../../generator/wording.ts";
import type { Level, Skill } from "../../../questions/curriculum.ts";
import { type Fraction, over, reduced, written } from "../../../questions/fraction.ts";
import { drawUntil, pickByDifficulty, properFraction } from "../helpers.ts";
import type { Task } from "../mechanic.ts";
import { LOCK, LOCK_SITE, TANKS } from "./lock.ts";
import { type LockProblem, MOST_BUCKETS, mistakesOf, neededFor } from "./problem.ts";

type Notation = (share: Fraction) => string;

const decimal: Notation = ({ numerator, denominator }) => String(numerator / denominator).replace(".", ",");
const percent: Notation = ({ numerator, denominator }) => `${(100 * numerator) / denominator}%`;

/** A gauge of `full` marks. It is written in `scale` at every second mark, or else at its two ends alone. */
function toMark(door: Fraction, notation: Notation, full: number, scale?: Notation): LockProblem {
  const label = notation(door);
  const ends = notation === percent ? percent : decimal;
  const gauge = Array.from({ length: full + 1 }, (_, mark) =>
    mark % full === 0 || (scale && mark % 2 === 0) ? (scale ?? ends)(over(mark, full)) : "",
  );
  const mark = notation === written || full === 8 ? "" : `, ou ${notation(over(1, full))}`;
  return {
    mechanic: "lock",
    prompt: `A porta certa está em ${label}. Encha até lá e toque o sino!`,
    teaching: `Cada marca é 1/${full} da eclusa${mark}. Encha até ${label} e toque o sino!`,
    description: `A régua da eclusa vai de ${gauge[0]} a ${gauge[full]}, em ${full} marcas iguais.`,
    inBuckets: false,
    full,
    door,
    label,
    gauge,
    known: null,
    tank: TANKS.marks,
  };
}

function toDoor(share: Fraction, notation: Notation, perPart: number): LockProblem {
  const [door, label] = [reduced(share), notation(share)];
  const full = door.denominator * perPart;
  return {
    mechanic: "lock",
    prompt: `Com ${full} baldes a eclusa enche. Despeje ${label} desse total!`,
    teaching: `Reparta os ${full} baldes em ${door.denominator} grupos iguais, e despeje ${counted(door.numerator, "grupo")}.`,
    description: `A porta fica a ${label} da altura da eclusa.`,
    inBuckets: true,
    full,
    door,
    label,
    gauge: [],
    known: null,
    tank: TANKS.buckets,
  };
}

function toBrim(given: Fraction, notation: Notation, perPart: number): LockProblem {
  const share = reduced(given);
  const known = { buckets: share.numerator * perPart, share, label: notation(given) };
  return {
    ...toDoor(over(1, 1), notation === percent ? percent : decimal, share.denominator * perPart),
    prompt: `${known.buckets} baldes enchem ${known.label} da eclusa. Quantos baldes cabem ao todo?`,
    teaching: `Cada 1/${share.denominator} leva ${perPart} baldes. Pegue baldes para as ${share.denominator} partes e despeje!`,
    description: "A porta fica no alto da eclusa, que está vazia.",
    known,
  };
}

/** Whether it can be ordered, and a miss can be put down to one way of thinking. */
function isSound(problem: LockProblem): boolean {
  const needed = neededFor(problem);
  const mistakes = mistakesOf(problem).flatMap(([, water]) => (water === false || water === needed ? [] : water));
  return problem.full <= MOST_BUCKETS && new Set(mistakes).size === mistakes.length;
}

function task(skill: Skill, code: string, draw: (dice: Dice, difficulty: Level) => LockProblem): Task<LockProblem> {
  return {
    mechanic: LOCK,
    site: LOCK_SITE,
    skill,
    code,
    pose: (dice, difficulty) => drawUntil(() => draw(dice, difficulty), isSound),
  };
}

const tenths = (dice: Dice, difficulty: Level): Fraction => over(dice.between(2, 5 + difficulty), 10);
const fifths = (dice: Dice): Fraction => over(dice.between(1, 4), 5);
const perPart = (dice: Dice, difficulty: Level): number =>
  pickByDifficulty(dice, difficulty, [2, 3], [3, 4, 5], [4, 5, 6, 7]);

export const LOCK_TASKS: Readonly<Record<string, Task<LockProblem>>> = {
  "lock-fraction": task("parts-of-a-whole", "EF05MA03", (dice, difficulty) => {
    const parts = pickByDifficulty(dice, difficulty, [5, 6], [6, 8], [8, 10]);
    return toMark(over(dice.between(2, parts - 1), parts), written, parts);
  }),
  "lock-tenths": task("decimals", "EF04MA10", (dice, difficulty) => toMark(tenths(dice, difficulty), decimal, 10)),
  "lock-percent": task("percentages", "EF06MA13", (dice, difficulty) => toMark(tenths(dice, difficulty), percent, 10)),
  "lock-quarters": task("percentages", "EF05MA06", (dice, difficulty) =>
    toMark(over(dice.between(1, 3), 4), percent, difficulty === 1 ? 4 : 8),
  ),
  "lock-decimal": task("decimals", "EF06MA08", (dice, difficulty) =>
    difficulty > 1 && dice.flip() ? toMark(over(dice.between(1, 3), 4), decimal, 8) : toMark(fifths(dice), decimal, 5),
  ),
  "lock-percent-fifths": task("percentages", "EF06MA13", (dice) => toMark(fifths(dice), percent, 5)),
  "lock-as-decimal": task("decimals", "EF06MA08", (dice) =>
    toMark(dice.pick([over(1, 2), fifths(dice), fifths(dice)]), written, 10, decimal),
  ),
  "lock-as-percent": task("percentages", "EF06MA13", (dice) =>
    toMark(dice.pick([over(1, 2), fifths(dice), fifths(dice)]), written, 10, percent),
  ),
  "buckets-unit": task("fraction-of-a-quantity", "EF06MA09", (dice, difficulty) =>
    toDoor(
      over(1, pickByDifficulty(dice, difficulty, [2, 3, 4], [3, 4, 5], [4, 5, 6])),
      written,
      1 + perPart(dice, difficulty),
    ),
  ),
  "buckets-fraction": task("fraction-of-a-quantity", "EF06MA09", (dice, difficulty) =>
    toDoor(
      properFraction(dice, pickByDifficulty(dice, difficulty, [4, 5], [5, 7], [5, 7, 8]), 2),
      written,
      perPart(dice, difficulty),
    ),
  ),
  "buckets-percent": task("percentages", "EF05MA06", (dice, difficulty) => {
    const share = pickByDifficulty(
      dice,
      difficulty,
      [over(1, 2), over(1, 4)],
      [over(1, 4), over(3, 4), over(1, 10)],
      [over(3, 4), over(1, 10)],
    );
    return toDoor(share, percent, share.denominator === 10 ? dice.between(2, 4) : 1 + perPart(dice, difficulty));
  }),
  "buckets-any-percent": task("percentages", "EF06MA13", (dice, difficulty) =>
    toDoor(tenths(dice, difficulty), percent, dice.between(2, 4)),
  ),
  "buckets-decimal": task("decimals", "EF06MA08", (dice, difficulty) =>
    toDoor(tenths(dice, difficulty), decimal, dice.between(2, 4)),
  ),
  "buckets-whole": task("fraction-of-a-quantity", "EF06MA09", (dice, difficulty) => {
    const parts = pickByDifficulty(dice, difficulty, [3, 4, 5], [3, 4, 5], [4, 5, 7]);
    return toBrim(
      difficulty === 1 ? over(1, parts) : properFraction(dice, parts, 2),
      written,
      dice.between(2, 3 + difficulty),
    );
  }),
  "buckets-whole-percent": task("percentages", "EF06MA13", (dice, difficulty) => {
    const share = pickByDifficulty(
      dice,
      difficulty,
      [over(1, 2), over(1, 4)],
      [over(1, 4), over(1, 5), over(3, 4)],
      [over(3, 4), over(2, 5), over(3, 5)],
    );
    return toBrim(share, percent, dice.between(3, 6));
  }),
};
