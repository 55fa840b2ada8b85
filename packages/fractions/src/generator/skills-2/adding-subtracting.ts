import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { compare, type Fraction, lcm, over, written } from "../../questions/fraction.ts";
import { equation } from "../../questions/picture.ts";
import { fraction, NONE } from "../choice.ts";
import { type ByLevel, lowestTerms, range } from "../draws.ts";
import type { Kinds, Mistake } from "../kind.ts";
import { portion } from "../wording.ts";
import {
  asWritten,
  type Bounded,
  cast,
  chain,
  type Drafter,
  isLowest,
  isUsual,
  kind,
  lowest,
  oneOf,
  simplified,
} from "./drafting.ts";

/** Pairs of denominators: the same, one a multiple of the other, and then neither. */
const ALIKE: ByLevel<number[][]> = {
  1: [5, 7, 9].map((parts) => [parts, parts]),
  2: [4, 6, 8, 9, 10, 12].map((parts) => [parts, parts]),
  3: [],
};
const UNLIKE: ByLevel<number[][]> = {
  1: [],
  2: [
    [2, 4],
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
  ],
  3: [
    [2, 3],
    [2, 5],
    [3, 4],
    [3, 5],
    [4, 5],
    [4, 6],
    [3, 8],
    [6, 8],
  ],
};
const SIZES_FIRST = "As partes têm tamanhos diferentes. Primeiro escreva as duas frações com o mesmo denominador.";
const SAME_SIZE = "O tamanho das partes não muda, então o denominador continua o mesmo.";

/** Two fractions in lowest terms, and the same two over their least common denominator. */
interface Terms {
  readonly a: Fraction;
  readonly b: Fraction;
  readonly alike: readonly [Fraction, Fraction];
  readonly result: Fraction;
}

/** Every pair with a result above zero and not whole. At level 1 the result is below one, and needs no simplifying. */
function drawTerms(dice: Dice, denominators: readonly number[], level: Level, sign: 1 | -1): Terms {
  const common = denominators.reduce(lcm);
  const scaled = ({ numerator, denominator }: Fraction): Fraction => over((numerator * common) / denominator, common);
  const [firsts = [], seconds = []] = denominators.map((parts) =>
    range(1, parts - 1)
      .map((count) => over(count, parts))
      .filter(isLowest),
  );
  const pairs = firsts.flatMap((a) => seconds.flatMap((b) => [[a, b] as const, [b, a] as const]));
  const all = pairs.map(
    ([a, b]): Terms => ({
      a,
      b,
      alike: [scaled(a), scaled(b)],
      result: over(scaled(a).numerator + sign * scaled(b).numerator, common),
    }),
  );
  return dice.pick(
    all.filter(
      ({ result }) =>
        result.numerator > 0 &&
        result.numerator !== common &&
        (level > 1 || (result.numerator < common && isLowest(result))),
    ),
  );
}

/** A story about parts of one thing is told only if they fit in it. */
function askSum(dice: Dice, { a, b, result }: Terms): Pick<Bounded, "prompt" | "most"> {
  const { name, pronoun, friend } = cast(dice);
  const [x, y] = [written(a), written(b)];
  if (compare(result, over(1, 1)) < 0 && dice.between(1, 4) > 1) {
    const prompt = oneOf(
      dice,
      `${name} leu ${x} de um livro no sábado e ${y} no domingo. Que fração do livro ${pronoun} leu ao todo?`,
      `${name} pintou ${x} de um mural, e ${friend} pintou mais ${y}. Que fração do mural foi pintada ao todo?`,
      `A turma plantou alface em ${x} da horta e couve em ${y}. Que fração da horta foi plantada ao todo?`,
      `${name} gastou ${x} da mesada com figurinhas e ${y} com picolés. Que fração da mesada gastou ao todo?`,
      `A família comeu ${x} de um bolo de milho no café e ${y} no lanche. Que fração do bolo comeu nas duas vezes?`,
    );
    return { prompt, most: 1 };
  }
  const prompt = oneOf(
    dice,
    `Quanto é ${x} + ${y}?`,
    `O pato estava no ponto ${x} da reta e avançou ${y}. Em que ponto ele parou?`,
    isUsual("litro", a, b) &&
      `${name} misturou ${portion(a, "litro")} de leite e ${portion(b, "litro")} de suco de manga. Quanto deu ao todo, em litros?`,
    isUsual("xícara", a, b) &&
      `Uma receita leva ${portion(a, "xícara")} de fubá e ${portion(b, "xícara")} de farinha. Quanto dá ao todo, em xícaras?`,
  );
  return { prompt };
}

function askDifference(dice: Dice, { a, b }: Terms): Pick<Bounded, "prompt" | "most"> {
  const { name, friend } = cast(dice);
  const [x, y] = [written(a), written(b)];
  if (dice.between(1, 4) === 1) return { prompt: `Quanto é ${x} − ${y}?` };
  const prompt = oneOf(
    dice,
    `Havia ${x} de uma torta na geladeira, e a família comeu ${y} da torta inteira. Que fração da torta sobrou?`,
    `${name} já fez ${x} de uma trilha, e ${friend} fez ${y}. Que fração da trilha ${name} fez a mais?`,
    `A água ocupava ${x} da cisterna e agora ocupa ${y}. Que fração da cisterna foi esvaziada?`,
    `${name} completou ${x} de um álbum, e ${friend}, ${y} de um álbum igual. Qual é a diferença entre as duas frações?`,
    isUsual("litro", a, b) &&
      `Uma jarra tinha ${portion(a, "litro")} de suco, e ${name} serviu ${portion(b, "litro")}. Que fração de litro sobrou?`,
  );
  return { prompt, most: a };
}

function slips({ a, b, alike: [first, second], result }: Terms, sign: 1 | -1): Mistake[] {
  const common = result.denominator;
  const numerators = Math.abs(a.numerator + sign * b.numerator);
  const isAlike = a.denominator === b.denominator;
  const ofAdding: Mistake[] = [
    [
      fraction(Math.abs(first.numerator - second.numerator), common),
      "wrong-operation",
      "Aqui a conta é de juntar, e você subtraiu.",
    ],
    [
      fraction(result.numerator + 1, common),
      "miscounts",
      `Confira: com denominador ${common}, o numerador é ${first.numerator} + ${second.numerator}.`,
    ],
  ];
  const ofSubtracting: Mistake[] = [
    [
      fraction(first.numerator + second.numerator, common),
      "wrong-operation",
      "Aqui a conta é de subtrair, e você somou.",
    ],
    [asWritten(b), "counts-the-rest", `Essa é a fração que deve ser tirada de ${written(a)}. Quanto resta?`],
    [
      fraction(result.numerator + 1, common),
      "miscounts",
      `Confira: com denominador ${common}, o numerador é ${first.numerator} − ${second.numerator}.`,
    ],
    [isAlike ? fraction(numerators, 2 * common) : NONE, "adds-denominators", SAME_SIZE],
  ];
  return [
    [
      fraction(numerators, Math.abs(a.denominator + sign * b.denominator)),
      "adds-denominators",
      isAlike ? SAME_SIZE : SIZES_FIRST,
    ],
    [fraction(numerators, common), "keeps-numerators", "Quando o denominador muda, o numerador precisa mudar junto."],
    ...(sign > 0 ? ofAdding : ofSubtracting),
  ];
}

function sum(pairs: ByLevel<number[][]>, sign: 1 | -1): Drafter {
  return (dice, level) => {
    const terms = drawTerms(dice, dice.pick(pairs[level]), level, sign);
    const { a, b, alike, result } = terms;
    const joined = (pair: readonly Fraction[]): string => pair.map(written).join(sign > 0 ? " + " : " − ");
    const isAlike = a.denominator === b.denominator;
    return {
      ...(sign > 0 ? askSum : askDifference)(dice, terms),
      right: lowest(result),
      hint: `${isAlike ? "As partes são do mesmo tamanho" : "Com o mesmo denominador"}: ${chain(joined([a, b]), joined(alike), simplified(result))}.`,
      picture: equation(
        isAlike && result.numerator < result.denominator ? "pie" : "bar",
        [...alike, result],
        sign > 0 ? "+" : "-",
        "=",
      ),
      mistakes: slips(terms, sign),
    };
  };
}

function fromOne(dice: Dice, level: Level): Bounded {
  const part = lowestTerms(dice, level === 1 ? range(3, 8) : [7, 8, 9, 10, 12]);
  const { numerator, denominator } = part;
  const [all, rest] = [over(denominator, denominator), over(denominator - numerator, denominator)];
  const { name } = cast(dice);
  const asParts = `Um inteiro é o mesmo que ${written(all)}`;
  return {
    prompt: oneOf(
      dice,
      `Quanto é 1 − ${written(part)}?`,
      `${name} já montou ${written(part)} de um quebra-cabeça. Que fração falta montar?`,
      `O ônibus da excursão já fez ${written(part)} da viagem. Que fração da viagem falta?`,
      `A turma já enfeitou ${written(part)} do pátio para a festa junina. Que fração do pátio falta enfeitar?`,
    ),
    right: asWritten(rest),
    hint: `${asParts}, e ${written(all)} − ${written(part)} = ${written(rest)}.`,
    picture: equation("pie", [all, part, rest], "-", "="),
    most: 1,
    mistakes: [
      [asWritten(part), "counts-the-rest", "Essa é a parte que sai do inteiro. Quanto resta?"],
      [fraction(numerator - 1, denominator), "wrong-whole", `O inteiro não é uma parte só. ${asParts}.`],
      [fraction(rest.numerator, numerator), "part-to-part", `O inteiro continua dividido em ${denominator} partes.`],
      [fraction(numerator, rest.numerator), "part-to-part", `O inteiro continua dividido em ${denominator} partes.`],
    ],
  };
}

export const ADDING_SUBTRACTING: Kinds = {
  "add-alike": kind("EF06MA10", [1, 2], sum(ALIKE, 1)),
  "subtract-alike": kind("EF06MA10", [1, 2], sum(ALIKE, -1)),
  "from-one": kind("EF06MA10", [1, 2], fromOne),
  "add-unlike": kind("EF06MA10", [2, 3], sum(UNLIKE, 1)),
  "subtract-unlike": kind("EF06MA10", [2, 3], sum(UNLIKE, -1)),
};
