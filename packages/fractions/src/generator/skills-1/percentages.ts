import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, written } from "../../questions/fraction.ts";
import { equation, type Picture, pictureOf } from "../../questions/picture.ts";
import { fraction, NONE, percent, runTogether, simplest, whole } from "../choice.ts";
import { lowestTerms } from "../draws.ts";
import type { Draft, Kinds } from "../kind.ts";
import { CHILDREN, counted, TREASURES } from "../wording.ts";

/** The four that the curriculum starts from: a tenth, a quarter, a half and three quarters. */
const LANDMARKS = [over(1, 10), over(1, 4), over(1, 2), over(3, 4)];
const OUT_OF_100 = "Por cento quer dizer “em cada 100”.";

interface Share extends Fraction {
  readonly hundredths: number;
  readonly picture: Picture;
}

/** `finest` is the largest denominator that the question can show. */
function share(dice: Dice, level: Level, finest = 100): Share {
  const denominators = (level === 2 ? [4, 5, 10] : [5, 10, 20, 25, 50]).filter((parts) => parts <= finest);
  const value = level === 1 ? dice.pick(LANDMARKS) : lowestTerms(dice, denominators);
  const hundredths = (100 * value.numerator) / value.denominator;
  return { ...value, hundredths, picture: equation("grid", [value, over(hundredths, 100)], "=") };
}

function toPercent(dice: Dice, level: Level): Draft {
  const value = share(dice, level);
  const { numerator, denominator, hundredths, picture } = value;
  const copied = runTogether(numerator, denominator);
  return {
    prompt: `Qual porcentagem é igual a ${written(value)}?`,
    right: percent(hundredths),
    hint: `${OUT_OF_100} ${written(value)} = ${hundredths}/100 = ${hundredths}%.`,
    picture,
    mistakes: [
      [
        percent(numerator === 1 ? denominator : numerator),
        "reads-digits",
        `${OUT_OF_100} Quanto é ${written(value)} de 100?`,
      ],
      [
        copied < 100 ? percent(copied) : NONE,
        "reads-digits",
        `Não é só juntar os algarismos. Quanto é ${written(value)} de 100?`,
      ],
      [percent(100 / denominator), "stops-halfway", `Isso é só 1/${denominator}. Aqui são ${numerator} partes dessas.`],
      [percent(100 - hundredths), "counts-the-rest", "Essa porcentagem é o que falta para completar 100%."],
      [
        percent(numerator),
        "reads-digits",
        `${numerator}% seria ${numerator} em cada 100, e aqui é ${numerator} em cada ${denominator}.`,
      ],
    ],
  };
}

function fromPercent(dice: Dice, level: Level): Draft {
  const value = share(dice, level);
  const { numerator, denominator, hundredths, picture } = value;
  return {
    prompt: `Qual fração é igual a ${hundredths}%?`,
    right: fraction(numerator, denominator),
    hint: `${OUT_OF_100} ${hundredths}% = ${hundredths}/100 = ${written(value)}.`,
    picture,
    mistakes: [
      [
        fraction(1, hundredths),
        "reads-digits",
        `${hundredths}% é ${hundredths} em cada 100, e não 1 em cada ${hundredths}.`,
      ],
      [fraction(hundredths, 10), "place-value", `${OUT_OF_100} Comece com o denominador 100 e simplifique.`],
      [
        simplest(100 - hundredths, 100),
        "counts-the-rest",
        `Essa fração é ${100 - hundredths}%, o que falta para completar 100%.`,
      ],
    ],
  };
}

function shadedPercent(dice: Dice, level: Level): Draft {
  const { numerator, denominator, hundredths, picture } = share(dice, level, 10);
  const eachPart = `A barra toda é 100%. Quanto vale cada uma das ${denominator} partes?`;
  return {
    prompt: "Que porcentagem da barra está pintada?",
    figure: pictureOf("bar", over(numerator, denominator)),
    right: percent(hundredths),
    hint: `A barra toda é 100%, então cada parte vale ${100 / denominator}%. Há ${counted(numerator, "parte pintada", "partes pintadas")}.`,
    picture,
    mistakes: [
      [percent(numerator), "reads-digits", eachPart],
      [
        percent(10 * numerator),
        "wrong-whole",
        `Cada parte só valeria 10% se fossem 10 partes. Aqui são ${denominator}.`,
      ],
      [percent(100 - hundredths), "counts-the-rest", "Essa é a porcentagem que ficou em branco."],
    ],
  };
}

function percentOf(dice: Dice, level: Level): Draft {
  const value = share(dice, level, 10);
  const { numerator, denominator, hundredths } = value;
  const each = dice.between(2, Math.min(12, 60 / denominator));
  const total = each * denominator;
  const { name, pronoun } = dice.pick(CHILDREN);
  const asFraction = `${hundredths}% é o mesmo que ${written(value)}`;
  return {
    prompt: `${name} tinha ${total} ${dice.pick(TREASURES)} e deu ${hundredths}% delas. Quantas ${pronoun} deu?`,
    right: whole(each * numerator),
    hint: `${asFraction}. E ${written(value)} de ${total} é ${each * numerator}.`,
    picture: { ...pictureOf("set", over(numerator, denominator)), objects: total },
    mistakes: [
      [whole(hundredths), "reads-digits", `Seriam ${hundredths} se o total fosse 100. Lembre: ${asFraction}.`],
      [whole(total - each * numerator), "counts-the-rest", `Essas são as que ficaram com ${name}.`],
      [whole(each), "stops-halfway", `Isso é só 1/${denominator} do total, e ${asFraction}.`],
      [whole(total - hundredths), "wrong-operation", `Não é para tirar ${hundredths}. Lembre: ${asFraction}.`],
      [whole(denominator), "reads-digits", `${denominator} é o número de grupos. Quantas há em cada grupo?`],
    ],
  };
}

export const PERCENTAGES: Kinds = {
  "shaded-percent": { levels: [1, 2], draft: shadedPercent },
  "to-percent": { levels: [1, 2, 3], draft: toPercent },
  "from-percent": { levels: [1, 2, 3], draft: fromPercent },
  "percent-of": { levels: [1, 2, 3], draft: percentOf },
};
