import type { Dice } from "@core/kit";
import { counted } from "../../../generator/wording.ts";
import type { Level, Skill } from "../../../questions/curriculum.ts";
import { compare, type Fraction, gcd, over, product, reduced, written } from "../../../questions/fraction.ts";
import { drawUntil, pickByDifficulty, properFraction } from "../helpers.ts";
import type { Answer, Task } from "../mechanic.ts";
import { POND, VINE } from "./flight.ts";
import { HOPS, settingInWords } from "./hops.ts";
import { type HopsProblem, plain } from "./problem.ts";

const LANES = {
  pond: { isOverhead: false, zero: 214, laneY: 0, length: 420, reach: 456, tallest: 72 },
  vine: { isOverhead: true, zero: 90, laneY: -168, length: 540, reach: 576, tallest: 62 },
};
/** Where the buttons of one dial are, and those of two. */
const BUTTONS = {
  pond: [[76, 140]],
  vine: [
    [200, 264],
    [436, 500],
  ],
};
const SHARE_NAMES: Readonly<Record<number, string>> = { 2: "A metade", 3: "Um terço", 4: "Um quarto" };

interface Numbers extends Pick<HopsProblem, "prompt" | "teaching" | "goal"> {
  readonly setting: Answer;
  /** The numbers of the setting that have dials. */
  readonly dials: readonly number[];
  readonly frog?: HopsProblem["frog"];
  readonly broken?: number;
}

type Draw = (dice: Dice, difficulty: Level) => Numbers;

function howMany(hop: Fraction, goal: Fraction): Numbers {
  return {
    prompt: `Quantos pulos de ${written(hop)} chegam a ${plain(goal)}?`,
    teaching: `Cada pulo anda ${written(hop)}. Conte os pulos até ${plain(goal)}, ajuste a mola e voe!`,
    goal,
    setting: [1, hop.numerator, hop.denominator],
    dials: [0],
  };
}

function howLong(hops: number, goal: Fraction): Numbers {
  return {
    prompt: `Chegue a ${plain(goal)} em ${hops} pulos iguais. Ajuste o pulo!`,
    teaching: `Reparta ${plain(goal)} em ${hops} partes iguais: cada parte é um pulo.`,
    goal,
    setting: [hops, 1, Math.max(2, goal.denominator)],
    dials: [1, 2],
  };
}

function likeFrog(hops: number, hop: Fraction, share: Fraction): Numbers {
  const name = (share.numerator === 1 && SHARE_NAMES[share.denominator]) || written(share);
  return {
    prompt:
      hops > 1
        ? `O sapo dá ${hops} pulos de ${written(hop)}. Vá até lá em um pulo só!`
        : `O sapo pula ${written(hop)}. Pule ${name.toLowerCase()} disso!`,
    teaching:
      hops > 1
        ? `Junte os ${hops} pulos de ${written(hop)} em um só: só o numerador muda.`
        : `Corte cada 1/${hop.denominator} em ${share.denominator}: as partes ficam menores. Pule ${written(share)} de ${written(hop)}!`,
    goal: product(product(over(hops, 1), hop), share),
    setting: [1, 1, hop.denominator],
    dials: [1, 2],
    frog: { hops, hop, share },
  };
}

/** A spring that is already set right, or a hop that a dial cannot reach, would be no problem. */
function isSound(problem: HopsProblem): boolean {
  const solution = HOPS.solution(problem);
  const isSmall = compare(problem.goal, over(4, 1)) <= 0;
  return (
    isSmall &&
    solution.every(Number.isInteger) &&
    HOPS.allows(problem, solution) &&
    !HOPS.judge(problem, problem.setting).correct
  );
}

function task(
  lane: keyof typeof LANES,
  draw: Draw,
  skill: Skill = "multiplying-dividing",
  code = "EF07MA11",
): Task<HopsProblem> {
  const problemOf = ({ dials, frog = null, broken = 0, ...numbers }: Numbers): HopsProblem => {
    const { goal, setting } = numbers;
    const farthest = frog && frog.hops === 1 ? frog.hop : goal;
    const place = frog
      ? `O sapo mostra ${counted(frog.hops, "pulo")} de ${written(frog.hop)}.`
      : `O cogumelo está em ${plain(goal)}.`;
    return {
      mechanic: "hops",
      ...numbers,
      description: `${place} A mola começa com ${settingInWords(setting)}.`,
      dials: dials.map((index, i) => ({ index, less: BUTTONS[lane][i]?.[0] ?? 0, more: BUTTONS[lane][i]?.[1] ?? 0 })),
      frog,
      broken,
      ...LANES[lane],
      unit: LANES[lane].length / (Math.floor(farthest.numerator / farthest.denominator) + 1),
    };
  };
  const pose = (dice: Dice, difficulty: Level): HopsProblem =>
    drawUntil(() => problemOf(draw(dice, difficulty)), isSound);
  return { mechanic: HOPS, site: lane === "pond" ? POND : VINE, skill, code, pose };
}

const ONE = over(1, 1);

export const HOPS_TASKS: Readonly<Record<string, Task<HopsProblem>>> = {
  "hop-to-whole": task("pond", (dice, difficulty) => {
    const [parts, wholes] = pickByDifficulty<[number, number]>(
      dice,
      difficulty,
      [
        [2, 2],
        [3, 2],
        [2, 3],
        [4, 2],
      ],
      [
        [3, 2],
        [4, 2],
        [5, 2],
        [3, 3],
      ],
      [
        [5, 2],
        [3, 3],
        [4, 3],
        [6, 2],
      ],
    );
    return howMany(over(1, parts), over(wholes, 1));
  }),
  "hop-same-parts": task("pond", (dice, difficulty) => {
    const hop = properFraction(dice, pickByDifficulty(dice, difficulty, [3, 5], [4, 5, 7], [5, 7, 8]), 2);
    return howMany(hop, product(hop, over(dice.between(2, 3 + difficulty), 1)));
  }),
  "hop-finer": task("pond", (dice, difficulty) => {
    const parts = pickByDifficulty(dice, difficulty, [3, 4], [3, 4, 5], [3, 4, 6]);
    const cuts = difficulty === 3 ? 12 / parts : parts === 3 ? dice.between(2, 3) : 2;
    return howMany(over(1, parts * cuts), properFraction(dice, parts, 2));
  }),
  "hop-across": task("pond", (dice, difficulty) => {
    const hop = properFraction(dice, pickByDifficulty(dice, difficulty, [3, 4], [3, 4, 8], [4, 8, 10]), 2);
    const goal = drawUntil(
      () => reduced(product(hop, over(dice.between(2, 6), 1))),
      ({ denominator }) => denominator !== hop.denominator,
    );
    return howMany(hop, goal);
  }),
  "hop-in-one": task("vine", (dice, difficulty) =>
    likeFrog(
      dice.between(2, 2 + difficulty),
      properFraction(dice, pickByDifficulty(dice, difficulty, [4, 5], [3, 4, 5], [4, 5, 6])),
      ONE,
    ),
  ),
  "hop-half": task("vine", (dice, difficulty) =>
    likeFrog(1, properFraction(dice, pickByDifficulty(dice, difficulty, [2, 3, 4], [3, 4, 5], [4, 5, 6])), over(1, 2)),
  ),
  "hop-part": task("vine", (dice, difficulty) => {
    const share = properFraction(
      dice,
      pickByDifficulty(dice, difficulty, [3, 4], [3, 4], [3, 4]),
      difficulty === 1 ? 1 : 2,
    );
    return likeFrog(
      1,
      properFraction(dice, pickByDifficulty(dice, difficulty, [2], [2, 3], [3, 4]), difficulty === 3 ? 2 : 1),
      share,
    );
  }),
  "hop-share": task("vine", (dice, difficulty) => {
    const [hops, parts] = [dice.between(2, 3), pickByDifficulty(dice, difficulty, [5, 7], [2, 3, 4], [3, 4, 5])];
    const numerator =
      difficulty === 1
        ? hops * dice.between(2, 3)
        : drawUntil(
            () => dice.between(1, 5),
            (top) => gcd(top, parts * hops) === 1,
          );
    return howLong(hops, over(numerator, parts));
  }),
  "hop-quotient": task(
    "vine",
    (dice, difficulty) => {
      const wholes = pickByDifficulty(dice, difficulty, [1, 2], [2, 3], [2, 3]);
      return howLong(
        drawUntil(
          () => dice.between(3, 3 + 2 * difficulty),
          (hops) => gcd(hops, wholes) === 1,
        ),
        over(wholes, 1),
      );
    },
    "quotient-and-ratio",
    "EF07MA08",
  ),
  "hop-broken": task(
    "vine",
    (dice, difficulty) => {
      const goal = properFraction(
        dice,
        pickByDifficulty(dice, difficulty, [3, 4], [3, 4, 5], [4, 5, 6]),
        difficulty === 1 ? 1 : 2,
      );
      return {
        prompt: `A mola não dá pulos de 1/${goal.denominator}. Chegue a ${written(goal)} com outros!`,
        teaching: `Com pulos da metade do tamanho, é preciso o dobro de pulos até ${written(goal)}.`,
        goal,
        setting: [1, 1, goal.denominator + 1],
        dials: [0, 2],
        broken: goal.denominator,
      };
    },
    "equivalence",
    "EF05MA04",
  ),
};
