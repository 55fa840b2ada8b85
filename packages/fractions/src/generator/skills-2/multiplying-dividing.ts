import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { compare, type Fraction, lcm, over, product, written } from "../../questions/fraction.ts";
import { equation, pictureOf } from "../../questions/picture.ts";
import { fraction, NONE, simplest, whole } from "../choice.ts";
import { lowestTerms, range } from "../draws.ts";
import type { Kinds } from "../kind.ts";
import { portion } from "../wording.ts";
import { asWritten, type Bounded, cast, isUsual, kind, lowest, oneOf, simplified } from "./drafting.ts";

const TIMES_NOT_PLUS = "Aqui a conta é de multiplicar, e você somou.";
const INVERT_SECOND = "Inverta só o segundo número, aquele pelo qual estamos dividindo.";

function inverse({ numerator, denominator }: Fraction): Fraction {
  return over(denominator, numerator);
}

/** A sum with no story, in which any number is a possible answer. */
function isBare(prompt: string): boolean {
  return prompt.startsWith("Quanto é");
}

function timesWhole(dice: Dice, level: Level): Bounded {
  const part = lowestTerms(dice, level === 1 ? [2, 3, 4, 4, 5] : [3, 4, 4, 5, 6, 8]);
  const { numerator, denominator } = part;
  const times = dice.between(2, level === 1 ? 3 : 4);
  const result = over(times * numerator, denominator);
  const { name } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Quanto é ${times} × ${written(part)}?`,
      `O pato deu ${times} pulos de ${written(part)} na reta, a partir do 0. Em que número parou?`,
      isUsual("litro", part) &&
        `Cada garrafa tem ${portion(part, "litro")} de água de coco. Quanto há em ${times} garrafas, em litros?`,
      isUsual("xícara", part) &&
        `Um bolo leva ${portion(part, "xícara")} de óleo. Quanto óleo vai em ${times} bolos, em xícaras?`,
      isUsual("hora", part) &&
        `${name} treina violão ${portion(part, "hora")} por dia. Quanto treina em ${times} dias, em horas?`,
    ),
    right: lowest(result),
    hint: `Multiplique só o numerador, pois as partes não mudam de tamanho: ${times} × ${written(part)} = ${simplified(result)}.`,
    picture: pictureOf("pie", result),
    mistakes: [
      [
        fraction(result.numerator, times * denominator),
        "multiplies-both",
        `Essa fração ainda vale ${written(part)}. Multiplique só o numerador.`,
      ],
      [
        fraction(numerator, times * denominator),
        "swaps-terms",
        "Assim as partes ficam menores. O que aumenta é a quantidade delas.",
      ],
      [fraction(times + numerator, denominator), "wrong-operation", TIMES_NOT_PLUS],
      [fraction(times * denominator + numerator, denominator), "wrong-operation", TIMES_NOT_PLUS],
    ],
  };
}

function times(dice: Dice, level: Level): Bounded {
  const draw = (): Fraction => (level === 1 ? over(1, dice.between(2, 5)) : lowestTerms(dice, range(level, level + 3)));
  const [a, b] = [draw(), draw()];
  const [x, y, result] = [written(a), written(b), product(a, b)];
  const { name } = cast(dice);
  const prompt = oneOf(
    dice,
    `Quanto é ${x} × ${y}?`,
    `Quanto é ${x} de ${y}?`,
    `A horta ocupa ${y} do quintal, e a mandioca ocupa ${x} da horta. Que fração do quintal tem mandioca?`,
    `Havia ${y} de um bolo, e ${name} levou ${x} dessa parte para a escola. Que fração do bolo inteiro levou?`,
    `${name} guardou ${y} da mesada e usou ${x} do que guardou em um presente. Que fração da mesada foi para o presente?`,
  );
  return {
    prompt,
    right: lowest(result),
    hint: `Multiplique os de cima e multiplique os de baixo: ${x} × ${y} = ${simplified(result)}.`,
    picture: equation("area", [a, b], "×"),
    most: isBare(prompt) ? undefined : b,
    mistakes: [
      [
        a.denominator === b.denominator ? fraction(result.numerator, a.denominator) : NONE,
        "keeps-denominator",
        "Na multiplicação, o denominador não se repete: ele também é multiplicado.",
      ],
      [
        lowest(product(a, inverse(b))),
        "cross-multiplies",
        "Não é em cruz: multiplique o de cima pelo de cima e o de baixo pelo de baixo.",
      ],
      [
        lowest(product(inverse(a), b)),
        "cross-multiplies",
        "Não é em cruz: multiplique o de cima pelo de cima e o de baixo pelo de baixo.",
      ],
      [fraction(a.numerator + b.numerator, a.denominator + b.denominator), "wrong-operation", TIMES_NOT_PLUS],
      [asWritten(b), "stops-halfway", `A pergunta pede só ${x} dessa fração. Calcule ${x} × ${y}.`],
      [
        fraction(a.numerator + b.numerator, result.denominator),
        "wrong-operation",
        "Os numeradores também se multiplicam, e você os somou.",
      ],
    ],
  };
}

function wholeByUnit(dice: Dice, level: Level): Bounded {
  const parts = dice.pick(level === 1 ? [2, 3, 4, 4] : [3, 4, 5, 6, 8]);
  const [piece, wholes] = [over(1, parts), dice.between(2, 4)];
  const count = wholes * parts;
  const { name } = cast(dice);
  const prompt = oneOf(
    dice,
    `Quanto é ${wholes} ÷ 1/${parts}?`,
    `${name} cortou ${wholes} melancias em pedaços de 1/${parts} de melancia. Quantos pedaços obteve?`,
    isUsual("metro", piece) &&
      `Quantos pedaços de ${portion(piece, "metro")} dá para cortar de ${wholes} metros de barbante?`,
    isUsual("litro", piece) &&
      `Quantos copos de ${portion(piece, "litro")} dá para encher com ${wholes} litros de caldo de cana?`,
    isUsual("quilo", piece) &&
      `Um feirante vai pôr ${wholes} quilos de farinha em sacos de ${portion(piece, "quilo")}. Quantos sacos vai encher?`,
  );
  return {
    prompt,
    right: whole(count),
    hint: `Em cada inteiro, 1/${parts} cabe ${parts} vezes. Então ${wholes} ÷ 1/${parts} = ${wholes} × ${parts} = ${count}.`,
    picture: pictureOf("pie", over(count, parts)),
    mistakes: [
      // A story counts whole pieces.
      [
        isBare(prompt) ? simplest(wholes, parts) : NONE,
        "divides-as-times",
        `Isso é ${wholes} × 1/${parts}. Dividir é ver quantas vezes 1/${parts} cabe em ${wholes}.`,
      ],
      [whole(parts), "ignores-wholes", `Isso é o que cabe em um inteiro só, e aqui são ${wholes}.`],
      [whole(wholes + parts), "wrong-operation", `Não é para somar. Em cada inteiro, 1/${parts} cabe ${parts} vezes.`],
      [whole(count + parts), "miscounts", `Isso é o que cabe em ${wholes + 1} inteiros, e aqui são ${wholes}.`],
    ],
  };
}

function byWhole(dice: Dice, level: Level): Bounded {
  const part = level === 1 ? over(1, dice.between(2, 4)) : lowestTerms(dice, range(3, 3 + level));
  const { numerator, denominator } = part;
  const shares = dice.between(2, 4);
  const [given, result] = [written(part), over(numerator, denominator * shares)];
  const { name } = cast(dice);
  const prompt = oneOf(
    dice,
    `Quanto é ${given} ÷ ${shares}?`,
    `${name} repartiu ${given} de uma rapadura igualmente entre ${shares} amigos. Que fração da rapadura cada um ganhou?`,
    `Falta pintar ${given} do muro, e ${shares} turmas vão dividir igualmente o trabalho. Que fração do muro cabe a cada uma?`,
    `${name} vai ler ${given} de um livro em ${shares} dias, dividindo igualmente. Que fração do livro vai ler por dia?`,
  );
  return {
    prompt,
    right: lowest(result),
    hint: `Dividir por ${shares} é multiplicar por 1/${shares}: ${given} × 1/${shares} = ${simplified(result)}.`,
    picture: equation("area", [part, over(1, shares)], "×"),
    most: isBare(prompt) ? undefined : part,
    mistakes: [
      [
        simplest(numerator * shares, denominator),
        "divides-as-times",
        `Você multiplicou. Ao repartir, cada parte fica menor que ${given}.`,
      ],
      [
        given === `1/${shares}` ? NONE : fraction(1, shares),
        "wrong-whole",
        `Seria 1/${shares} se repartíssemos um inteiro, mas só há ${given}.`,
      ],
      [
        fraction(numerator, denominator + shares),
        "wrong-operation",
        `Cada uma das ${denominator} partes vira ${shares}. Multiplique, em vez de somar.`,
      ],
      [
        fraction(1, denominator * shares),
        "stops-halfway",
        `Isso é 1/${denominator} ÷ ${shares}. Falta levar em conta o numerador.`,
      ],
      [asWritten(part), "stops-halfway", `Isso é tudo o que há. Falta dividir por ${shares}.`],
    ],
  };
}

/** The divisor is a unit fraction that fits a whole number of times, so that a picture can show it. */
function fits(dice: Dice, level: Level): Bounded {
  const a = lowestTerms(dice, range(2, level + 2));
  const finer = dice.between(2, 3);
  const split = over(a.numerator * finer, a.denominator * finer);
  const [x, y, count] = [written(a), `1/${split.denominator}`, split.numerator];
  const { name } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Quantas vezes ${y} cabe em ${x}?`,
      `Havia ${x} de um pudim. Quantas fatias de ${y} do pudim inteiro dá para servir?`,
      `${name} ainda tem de ler ${x} de um livro e lê ${y} do livro por dia. Em quantos dias termina?`,
    ),
    right: whole(count),
    hint: `${x} = ${written(split)}, e ${y} cabe aí ${count} vezes. Ou seja, ${x} ÷ ${y} = ${count}.`,
    picture: equation("bar", [a, split], "="),
    mistakes: [
      [whole(split.denominator), "wrong-whole", `Isso é o que cabe em um inteiro, mas só há ${x}.`],
      [
        whole(a.numerator),
        "numerator-only",
        `As partes têm tamanhos diferentes. Escreva ${x} com denominador ${split.denominator}.`,
      ],
      [whole(finer), "stops-halfway", `Isso é o que cabe em 1/${a.denominator}, e aqui há ${x}.`],
      [
        whole(a.numerator * split.denominator),
        "skips-dividing",
        `Você multiplicou por ${split.denominator}, mas falta dividir por ${a.denominator}.`,
      ],
    ],
  };
}

function divide(dice: Dice): Bounded {
  const a = lowestTerms(dice, range(2, 6));
  const b = lowestTerms(
    dice,
    [2, 3, 4, 5].filter((parts) => parts !== a.denominator && lcm(parts, a.denominator) <= 20),
  );
  const [x, y, result] = [written(a), written(b), product(a, inverse(b))];
  return {
    prompt: oneOf(
      dice,
      `Quanto é ${x} ÷ ${y}?`,
      `Que número, multiplicado por ${y}, dá ${x}?`,
      `${cast(dice).name} pensou em um número, multiplicou por ${y} e obteve ${x}. Em que número pensou?`,
    ),
    right: lowest(result),
    hint: `Dividir é multiplicar pelo inverso: ${x} ÷ ${y} = ${x} × ${lowest(inverse(b)).text} = ${simplified(result)}.`,
    picture: equation("bar", [a, b], compare(a, b) < 0 ? "<" : ">"),
    mistakes: [
      [
        lowest(product(a, b)),
        "divides-as-times",
        `Isso é ${x} × ${y}. Para dividir, multiplique pelo inverso de ${y}.`,
      ],
      [lowest(inverse(result)), "inverts-dividend", `A conta é ${x} ÷ ${y}. ${INVERT_SECOND}`],
      [asWritten(inverse(product(a, b))), "inverts-dividend", `Você inverteu as duas frações. ${INVERT_SECOND}`],
    ],
  };
}

export const MULTIPLYING_DIVIDING: Kinds = {
  "times-whole": kind("EF07MA11", [1, 2], timesWhole),
  times: kind("EF07MA11", [1, 2, 3], times),
  "whole-by-unit": kind("EF07MA11", [1, 2], wholeByUnit),
  "by-whole": kind("EF07MA11", [1, 2, 3], byWhole),
  fits: kind("EF07MA11", [2, 3], fits),
  divide: kind("EF07MA11", [3], divide),
};
