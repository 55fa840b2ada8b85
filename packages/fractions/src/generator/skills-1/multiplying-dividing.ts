import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, written } from "../../questions/fraction.ts";
import { equation, pictureOf } from "../../questions/picture.ts";
import { fraction, NONE, simplest, whole } from "../choice.ts";
import { lowestTerms, range } from "../draws.ts";
import type { Draft, Kinds } from "../kind.ts";
import { CHILDREN, FOODS, portion } from "../wording.ts";

const TIMES_NOT_PLUS = "Aqui a conta é de multiplicar, e você somou.";
const INVERT_SECOND = "Quem se inverte é o segundo número, aquele pelo qual estamos dividindo.";

function timesWhole(dice: Dice, level: Level): Draft {
  const part = lowestTerms(dice, range(3, level === 1 ? 6 : 8));
  const { numerator, denominator } = part;
  const times = dice.between(2, level === 1 ? 3 : 4);
  const product = over(times * numerator, denominator);
  return {
    prompt: dice.flip()
      ? `Quanto é ${times} × ${written(part)}?`
      : `Cada garrafa tem ${written(part)} de litro de suco. Quanto há em ${times} garrafas, em litros?`,
    right: fraction(product.numerator, denominator),
    hint: `São ${times} vezes mais partes, do mesmo tamanho: ${times} × ${written(part)} = ${written(product)}.`,
    picture: pictureOf("pie", product),
    mistakes: [
      [
        fraction(product.numerator, times * denominator),
        "multiplies-both",
        `Essa fração ainda vale ${written(part)}. Multiplique só o numerador.`,
      ],
      [
        fraction(numerator, times * denominator),
        "swaps-terms",
        "Assim as partes ficam menores. O que aumenta é a quantidade delas.",
      ],
      [fraction(times + numerator, denominator), "wrong-operation", TIMES_NOT_PLUS],
    ],
  };
}

function times(dice: Dice, level: Level): Draft {
  const draw = (): Fraction => (level === 1 ? over(1, dice.between(2, 5)) : lowestTerms(dice, range(level, level + 3)));
  const [a, b] = [draw(), draw()];
  const product = over(a.numerator * b.numerator, a.denominator * b.denominator);
  const isAlike = a.denominator === b.denominator;
  return {
    prompt: `Quanto é ${written(a)} ${dice.flip() ? "×" : "de"} ${written(b)}?`,
    right: fraction(product.numerator, product.denominator),
    hint: `Multiplique os de cima e multiplique os de baixo: ${written(a)} × ${written(b)} = ${written(product)}.`,
    picture: equation("area", [a, b], "×"),
    mistakes: [
      [
        isAlike ? fraction(product.numerator, a.denominator) : NONE,
        "keeps-denominator",
        "Só na soma o denominador se repete. Aqui ele também é multiplicado.",
      ],
      [
        fraction(a.numerator * b.denominator, a.denominator * b.numerator),
        "cross-multiplies",
        "Não é em cruz: multiplique o de cima pelo de cima e o de baixo pelo de baixo.",
      ],
      [fraction(a.numerator + b.numerator, a.denominator + b.denominator), "wrong-operation", TIMES_NOT_PLUS],
    ],
  };
}

function wholeByUnit(dice: Dice, level: Level): Draft {
  const parts = dice.between(2, level === 1 ? 5 : 8);
  const wholes = dice.between(2, level === 1 ? 3 : 4);
  const count = wholes * parts;
  return {
    prompt: dice.flip()
      ? `Quanto é ${wholes} ÷ 1/${parts}?`
      : `Quantos pedaços de ${portion(over(1, parts), "metro")} dá para cortar de uma corda de ${wholes} metros?`,
    right: whole(count),
    hint: `Em cada inteiro cabem ${parts} pedaços. Então ${wholes} ÷ 1/${parts} = ${wholes} × ${parts} = ${count}.`,
    picture: pictureOf("pie", over(count, parts)),
    mistakes: [
      [
        fraction(wholes, parts),
        "divides-as-times",
        `Isso é ${wholes} × 1/${parts}. Dividir é ver quantas vezes 1/${parts} cabe em ${wholes}.`,
      ],
      [whole(parts), "ignores-wholes", `${parts} pedaços cabem em um inteiro só, e aqui são ${wholes}.`],
      [fraction(1, count), "inverts-dividend", `Os pedaços são menores que 1, então cabem mais de ${wholes}.`],
    ],
  };
}

function byWhole(dice: Dice, level: Level): Draft {
  const part = level === 1 ? over(1, dice.between(2, 4)) : lowestTerms(dice, range(3, 6));
  const { numerator, denominator } = part;
  const shares = dice.between(2, 4);
  const { one, ofThe } = dice.pick(FOODS);
  const quotient = over(numerator, denominator * shares);
  return {
    prompt: dice.flip()
      ? `Quanto é ${written(part)} ÷ ${shares}?`
      : `${dice.pick(CHILDREN).name} repartiu ${written(part)} de ${one} igualmente entre ${shares} amigos. Que fração ${ofThe} cada um ganhou?`,
    right: fraction(numerator, quotient.denominator),
    hint: `Dividir por ${shares} é pegar 1/${shares}: ${written(part)} × 1/${shares} = ${written(quotient)}.`,
    picture: equation("area", [part, over(1, shares)], "×"),
    mistakes: [
      [
        fraction(numerator * shares, denominator),
        "divides-as-times",
        `Você multiplicou. Ao repartir, cada pedaço fica menor que ${written(part)}.`,
      ],
      [
        fraction(1, shares),
        "wrong-whole",
        `Seria 1/${shares} se repartíssemos um inteiro, mas só há ${written(part)}.`,
      ],
      [
        fraction(numerator, denominator + shares),
        "wrong-operation",
        `Cada uma das ${denominator} partes vira ${shares}. Multiplique, em vez de somar.`,
      ],
    ],
  };
}

/** The divisor fits a whole number of times, so that a picture can show it. */
function divide(dice: Dice, level: Level): Draft {
  const a = lowestTerms(dice, range(2, level === 2 ? 4 : 6));
  const finer = dice.between(2, 4);
  const split = over(a.numerator * finer, a.denominator * finer);
  const sizes = range(1, split.numerator - 1).filter((size) => split.numerator % size === 0);
  const b = over(level === 2 ? 1 : dice.pick(sizes), split.denominator);
  const count = split.numerator / b.numerator;
  return {
    prompt: `Quanto é ${written(a)} ÷ ${written(b)}?`,
    right: whole(count),
    hint: `${written(a)} = ${written(split)}, e ${written(b)} cabe aí ${count} vezes. Ou: ${written(a)} × ${b.denominator}/${b.numerator} = ${count}.`,
    picture: equation("bar", [a, split], "="),
    mistakes: [
      [
        simplest(a.numerator * b.numerator, a.denominator * b.denominator),
        "divides-as-times",
        `Você multiplicou. Quantas vezes ${written(b)} cabe em ${written(a)}?`,
      ],
      [fraction(1, count), "inverts-dividend", INVERT_SECOND],
      [
        whole(split.numerator),
        "stops-halfway",
        `São ${split.numerator} partes de 1/${b.denominator}. Agora junte-as de ${b.numerator} em ${b.numerator}.`,
      ],
    ],
  };
}

export const MULTIPLYING_DIVIDING: Kinds = {
  "times-whole": { levels: [1, 2], draft: timesWhole },
  times: { levels: [1, 2, 3], draft: times },
  "whole-by-unit": { levels: [1, 2], draft: wholeByUnit },
  "by-whole": { levels: [1, 2, 3], draft: byWhole },
  divide: { levels: [2, 3], draft: divide },
};
