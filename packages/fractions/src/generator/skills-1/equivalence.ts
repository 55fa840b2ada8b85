import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, written } from "../../questions/fraction.ts";
import { equation, type Picture, pictureOf } from "../../questions/picture.ts";
import { fraction, whole } from "../choice.ts";
import { type ByLevel, lowestTerms, range } from "../draws.ts";
import type { Draft, Kinds } from "../kind.ts";

const DENOMINATORS: ByLevel<number[]> = { 1: range(2, 4), 2: range(3, 6), 3: range(3, 8) };
/** The most parts in the larger fraction. */
const MOST_PARTS: ByLevel<number> = { 1: 10, 2: 18, 3: 24 };
const NOT_BY_ADDING = "Somar o mesmo número em cima e embaixo muda o valor. É preciso multiplicar.";

interface Pair {
  readonly small: Fraction;
  readonly factor: number;
  readonly large: Fraction;
  readonly picture: Picture;
}

function pair(dice: Dice, level: Level, mostParts = MOST_PARTS[level]): Pair {
  const small = lowestTerms(dice, DENOMINATORS[level]);
  const factor = dice.between(level === 3 ? 3 : 2, Math.floor(mostParts / small.denominator));
  const large = over(small.numerator * factor, small.denominator * factor);
  return { small, factor, large, picture: equation("bar", [small, large], "=") };
}

export function expand(dice: Dice, level: Level): Draft {
  const { small, factor, large, picture } = pair(dice, level);
  const added = large.denominator - small.denominator;
  return {
    prompt: `Qual fração é equivalente a ${written(small)}?`,
    right: fraction(large.numerator, large.denominator),
    hint: `Multiplicando em cima e embaixo por ${factor}: ${written(small)} = ${written(large)}.`,
    picture,
    mistakes: [
      [fraction(small.numerator + added, large.denominator), "additive", NOT_BY_ADDING],
      [
        fraction(small.numerator, large.denominator),
        "scales-one-term",
        `Só o número de baixo foi multiplicado por ${factor}. Falta o de cima.`,
      ],
      [
        fraction(large.numerator, small.denominator),
        "scales-one-term",
        `Só o número de cima foi multiplicado por ${factor}. Falta o de baixo.`,
      ],
    ],
  };
}

export function missingTerm(dice: Dice, level: Level): Draft {
  const { small, factor, large, picture } = pair(dice, level);
  const onTop = level === 1 || dice.flip();
  const [asked, given] = onTop ? (["numerator", "denominator"] as const) : (["denominator", "numerator"] as const);
  const [here, there] = onTop ? ["de cima", "de baixo"] : ["de baixo", "de cima"];
  return {
    prompt: `Que número falta? ${written(small)} = ${onTop ? `?/${large.denominator}` : `${large.numerator}/?`}`,
    right: whole(large[asked]),
    hint: `O número ${there} foi multiplicado por ${factor}. O ${here} também: ${small[asked]} × ${factor} = ${large[asked]}.`,
    picture,
    mistakes: [
      [whole(small[asked] + large[given] - small[given]), "additive", NOT_BY_ADDING],
      [whole(small[asked]), "scales-one-term", `O número ${there} mudou, então o ${here} precisa mudar junto.`],
      [
        whole(small[asked] * large[given]),
        "skips-dividing",
        `Descubra primeiro por quanto o ${small[given]} foi multiplicado para chegar a ${large[given]}.`,
      ],
      [whole(factor), "stops-halfway", `É por ${factor} que se multiplica. Agora faça ${small[asked]} × ${factor}.`],
    ],
  };
}

export function simplify(dice: Dice, level: Level): Draft {
  const { small, factor, large } = pair(dice, level);
  const taken = Math.min(factor, large.numerator - 1);
  return {
    prompt: `Qual é a forma mais simples de ${written(large)}?`,
    right: fraction(small.numerator, small.denominator),
    hint: `Dividindo em cima e embaixo por ${factor}: ${written(large)} = ${written(small)}.`,
    picture: equation("bar", [large, small], "="),
    mistakes: [
      [
        fraction(large.numerator - taken, large.denominator - taken),
        "additive",
        "Tirar o mesmo número em cima e embaixo muda o valor. É preciso dividir.",
      ],
      [
        fraction(small.numerator, large.denominator),
        "scales-one-term",
        `Só o número de cima foi dividido por ${factor}. Falta o de baixo.`,
      ],
      [
        fraction(large.numerator, small.denominator),
        "scales-one-term",
        `Só o número de baixo foi dividido por ${factor}. Falta o de cima.`,
      ],
    ],
  };
}

export function sameShading(dice: Dice, level: Level): Draft {
  const { small, factor, large } = pair(dice, level, 12);
  const blank = small.denominator - small.numerator;
  return {
    prompt: "Qual fração é equivalente à parte pintada?",
    figure: pictureOf("bar", large),
    right: fraction(small.numerator, small.denominator),
    hint: `Juntando as partes de ${factor} em ${factor}, vemos que ${written(large)} = ${written(small)}.`,
    picture: equation("bar", [large, small], "="),
    mistakes: [
      [
        fraction(small.numerator, large.denominator),
        "scales-one-term",
        "Se você junta as partes pintadas, precisa juntar as brancas também.",
      ],
      [fraction(blank, small.denominator), "counts-the-rest", "Essa fração equivale à parte que ficou em branco."],
      [
        fraction(large.numerator, blank * factor),
        "part-to-part",
        "Compare a parte pintada com a barra toda, e não com a parte branca.",
      ],
    ],
  };
}

export const EQUIVALENCE: Kinds = {
  "same-shading": { levels: [1, 2], draft: sameShading },
  expand: { levels: [1, 2, 3], draft: expand },
  "missing-term": { levels: [1, 2, 3], draft: missingTerm },
  simplify: { levels: [2, 3], draft: simplify },
};
