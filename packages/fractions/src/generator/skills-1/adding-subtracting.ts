import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { compare, type Fraction, lcm, over, written } from "../../questions/fraction.ts";
import { equation } from "../../questions/picture.ts";
import { fraction, NONE, whole } from "../choice.ts";
import { lowestTerms, proper, range, shuffled } from "../draws.ts";
import type { Draft, Kinds } from "../kind.ts";
import { CHILDREN, portion } from "../wording.ts";

/** One denominator is a multiple of the other; at the top level, neither is. */
const NESTED = [
  [2, 4],
  [2, 6],
  [2, 8],
  [2, 10],
  [3, 6],
  [3, 9],
  [4, 8],
  [5, 10],
  [4, 12],
  [6, 12],
];
const CROSSED = [
  [2, 3],
  [2, 5],
  [3, 4],
  [3, 5],
  [4, 5],
  [4, 6],
  [6, 8],
];
const ADD = "Aqui a conta é de juntar: some os numeradores.";
const SUBTRACT = "Aqui a conta é de tirar, e você somou.";
const SIZES_FIRST = "As partes têm tamanhos diferentes. Primeiro escreva as duas frações com o mesmo denominador.";
const NUMERATORS_TOO = "Quando o denominador muda, o numerador precisa mudar junto.";

function askSum(dice: Dice, a: Fraction, b: Fraction): string {
  const { name, pronoun } = dice.pick(CHILDREN);
  if (dice.flip()) return `Quanto é ${written(a)} + ${written(b)}?`;
  return dice.pick([
    `${name} bebeu ${portion(a, "litro")} de água de manhã e ${portion(b, "litro")} à tarde. Quanto ${pronoun} bebeu ao todo, em litros?`,
    `Uma receita leva ${portion(a, "xícara")} de leite e ${portion(b, "xícara")} de água. Quanto dá ao todo, em xícaras?`,
  ]);
}

function askDifference(dice: Dice, a: Fraction, b: Fraction): string {
  const { name } = dice.pick(CHILDREN);
  if (dice.flip()) return `Quanto é ${written(a)} − ${written(b)}?`;
  return dice.pick([
    `Uma jarra tinha ${portion(a, "litro")} de suco, e ${name} bebeu ${portion(b, "litro")}. Que fração de litro sobrou?`,
    `De uma fita com ${portion(a, "metro")}, ${name} cortou ${portion(b, "metro")}. Que fração de metro sobrou?`,
  ]);
}

/** Two fractions over one denominator, and their sum, which is at most one. */
function alike(dice: Dice, level: Level): [Fraction, Fraction, Fraction] {
  const denominator = dice.between(4, level === 1 ? 8 : 12);
  const sum = dice.between(2, denominator - 1);
  const first = dice.between(1, sum - 1);
  return [over(first, denominator), over(sum - first, denominator), over(sum, denominator)];
}

function addAlike(dice: Dice, level: Level): Draft {
  const [a, b, sum] = alike(dice, level);
  const { numerator, denominator } = sum;
  return {
    prompt: askSum(dice, a, b),
    right: fraction(numerator, denominator),
    hint: `As partes são do mesmo tamanho, então é só juntar: ${written(a)} + ${written(b)} = ${written(sum)}.`,
    picture: equation("pie", [a, b, sum], "+", "="),
    mistakes: [
      [
        fraction(numerator, 2 * denominator),
        "adds-denominators",
        "Juntar partes não muda o tamanho delas. O denominador continua o mesmo.",
      ],
      [fraction(a.numerator * b.numerator, denominator), "wrong-operation", ADD],
      [
        whole(numerator),
        "drops-denominator",
        `São ${numerator} partes, e não ${numerator} inteiros. Falta o denominador.`,
      ],
    ],
  };
}

function subtractAlike(dice: Dice, level: Level): Draft {
  const [difference, b, a] = alike(dice, level);
  const { numerator, denominator } = difference;
  return {
    prompt: askDifference(dice, a, b),
    right: fraction(numerator, denominator),
    hint: `As partes são do mesmo tamanho, então é só tirar: ${written(a)} − ${written(b)} = ${written(difference)}.`,
    picture: equation("pie", [a, b, difference], "-", "="),
    mistakes: [
      [whole(numerator), "drops-denominator", "Tirar partes não muda o tamanho delas. O denominador continua lá."],
      [fraction(a.numerator + b.numerator, denominator), "wrong-operation", SUBTRACT],
    ],
  };
}

function fromOne(dice: Dice, level: Level): Draft {
  const part = proper(dice, range(3, level === 1 ? 6 : 12));
  const { numerator, denominator } = part;
  const [all, rest] = [over(denominator, denominator), over(denominator - numerator, denominator)];
  const { name } = dice.pick(CHILDREN);
  const asParts = `Um inteiro é o mesmo que ${written(all)}`;
  return {
    prompt: dice.flip()
      ? `Quanto é 1 − ${written(part)}?`
      : `${name} já pintou ${written(part)} de um muro. Que fração do muro falta pintar?`,
    right: fraction(rest.numerator, denominator),
    hint: `${asParts}, e ${written(all)} − ${written(part)} = ${written(rest)}.`,
    picture: equation("pie", [all, part, rest], "-", "="),
    mistakes: [
      [fraction(numerator - 1, denominator), "wrong-whole", `O inteiro não é uma parte só. ${asParts}.`],
      [fraction(numerator, denominator), "counts-the-rest", "Essa é a parte que sai do inteiro. Quanto resta?"],
      [
        numerator > 1 ? fraction(rest.numerator, numerator) : NONE,
        "part-to-part",
        `O inteiro continua dividido em ${denominator} partes.`,
      ],
    ],
  };
}

/** Two fractions of different value, and the same two over their least common denominator. */
function unlike(dice: Dice, level: Level): { given: Fraction[]; common: number; alike(of: Fraction): Fraction } {
  const denominators = shuffled(dice, dice.pick(level === 3 ? CROSSED : NESTED));
  const common = denominators.reduce(lcm);
  return {
    given: denominators.map((denominator) => lowestTerms(dice, [denominator])),
    common,
    alike: ({ numerator, denominator }) => over((numerator * common) / denominator, common),
  };
}

function addUnlike(dice: Dice, level: Level): Draft {
  const {
    given: [a = over(1, 1), b = a],
    common,
    alike,
  } = unlike(dice, level);
  const sum = over(alike(a).numerator + alike(b).numerator, common);
  const numerators = a.numerator + b.numerator;
  return {
    prompt: askSum(dice, a, b),
    right: fraction(sum.numerator, common),
    hint: `Com o mesmo denominador: ${written(a)} + ${written(b)} = ${written(alike(a))} + ${written(alike(b))} = ${written(sum)}.`,
    picture: equation("bar", [alike(a), alike(b), sum], "+", "="),
    mistakes: [
      [fraction(numerators, a.denominator + b.denominator), "adds-denominators", SIZES_FIRST],
      [fraction(numerators, common), "keeps-numerators", NUMERATORS_TOO],
      [
        fraction(sum.numerator, 2 * common),
        "adds-denominators",
        "Depois de igualar os denominadores, some só os numeradores.",
      ],
    ],
  };
}

function subtractUnlike(dice: Dice, level: Level): Draft {
  const { given, common, alike } = unlike(dice, level);
  const [b = over(1, 1), a = b] = given.sort(compare);
  const difference = over(alike(a).numerator - alike(b).numerator, common);
  const numerators = Math.abs(a.numerator - b.numerator);
  const denominators = Math.abs(a.denominator - b.denominator);
  return {
    prompt: askDifference(dice, a, b),
    right: fraction(difference.numerator, common),
    hint: `Com o mesmo denominador: ${written(a)} − ${written(b)} = ${written(alike(a))} − ${written(alike(b))} = ${written(difference)}.`,
    picture: equation("bar", [alike(a), alike(b), difference], "-", "="),
    mistakes: [
      [denominators > 1 ? fraction(numerators, denominators) : NONE, "adds-denominators", SIZES_FIRST],
      [fraction(numerators, common), "keeps-numerators", NUMERATORS_TOO],
      [fraction(alike(a).numerator + alike(b).numerator, common), "wrong-operation", SUBTRACT],
    ],
  };
}

export const ADDING_SUBTRACTING: Kinds = {
  "add-alike": { levels: [1], draft: addAlike },
  "subtract-alike": { levels: [1], draft: subtractAlike },
  "from-one": { levels: [1, 2], draft: fromOne },
  "add-unlike": { levels: [2, 3], draft: addUnlike },
  "subtract-unlike": { levels: [2, 3], draft: subtractUnlike },
};
