import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, written } from "../../questions/fraction.ts";
import { equation, type Picture, pictureOf } from "../../questions/picture.ts";
import { aroundComma, decimal, fraction, NONE } from "../choice.ts";
import { type ByLevel, lowestTerms } from "../draws.ts";
import type { Draft, Kinds } from "../kind.ts";

const DENOMINATORS: ByLevel<number[]> = { 1: [10, 10, 100], 2: [2, 4, 5, 100], 3: [2, 4, 5, 20, 25] };
const PLACES = "A primeira casa depois da vírgula é a dos décimos. A segunda é a dos centésimos.";

interface Value extends Fraction {
  /** The same value in tenths, or in hundredths if it must. */
  readonly scaled: Fraction;
  /** With a decimal comma. */
  readonly text: string;
  readonly picture: Picture;
}

/** At the top level, halves, quarters and fifths go past one. */
function drawValue(dice: Dice, level: Level): Value {
  const { numerator: part, denominator } = lowestTerms(dice, DENOMINATORS[level]);
  const numerator = part + (level === 3 && denominator <= 5 ? denominator * dice.between(1, 2) : 0);
  const value = over(numerator, denominator);
  const scale = 10 % denominator === 0 ? 10 : 100;
  const scaled = over((numerator * scale) / denominator, scale);
  const picture =
    numerator > denominator || scale === denominator
      ? pictureOf("grid", value)
      : equation("grid", [value, scaled], "=");
  return { ...value, scaled, text: decimal(numerator, denominator).text, picture };
}

/** "3/4 = 75/100 = 0,75", as a list. A fraction already in tenths or hundredths is not repeated. */
function forms(value: Value): string[] {
  return [...new Set([written(value), written(value.scaled), value.text])];
}

function placesOf({ scaled }: Value): string {
  return scaled.denominator === 10
    ? "Décimos têm uma casa depois da vírgula"
    : "Centésimos têm duas casas depois da vírgula";
}

function toDecimal(dice: Dice, level: Level): Draft {
  const value = drawValue(dice, level);
  const { numerator, denominator, scaled } = value;
  const isScaled = denominator === scaled.denominator;
  const convert = `Procure uma fração equivalente com denominador ${scaled.denominator}.`;
  return {
    prompt: `Qual número decimal é igual a ${written(value)}?`,
    right: decimal(numerator, denominator),
    hint: `${placesOf(value)}: ${forms(value).join(" = ")}.`,
    picture: value.picture,
    mistakes: [
      [
        aroundComma(numerator, denominator),
        "reads-digits",
        `O traço da fração não é uma vírgula. ${isScaled ? `${placesOf(value)}.` : convert}`,
      ],
      [
        isScaled ? NONE : aroundComma(0, numerator === 1 ? denominator : numerator),
        "reads-digits",
        `Não é só copiar o número depois da vírgula. ${convert}`,
      ],
      [decimal(scaled.numerator, scaled.denominator === 10 ? 100 : 10), "place-value", PLACES],
    ],
  };
}

function fromDecimal(dice: Dice, level: Level): Draft {
  const value = drawValue(dice, level);
  const { numerator, denominator, scaled, text } = value;
  const [wholes = 0, digits = 0] = text.split(",").map(Number);
  const reading = `${text} vale ${written(scaled)}`;
  return {
    prompt: `Qual fração é igual a ${text}?`,
    right: fraction(numerator, denominator),
    hint: `${placesOf(value)}: ${forms(value).reverse().join(" = ")}.`,
    picture: value.picture,
    mistakes: [
      [
        digits > 1 ? fraction(wholes || 1, digits) : NONE,
        "reads-digits",
        `O que vem depois da vírgula não é o denominador: ${reading}.`,
      ],
      [
        fraction(numerator % denominator, denominator),
        "ignores-wholes",
        "Essa é só a parte depois da vírgula. Falta a parte inteira.",
      ],
      [fraction(scaled.numerator, scaled.denominator === 10 ? 100 : 10), "place-value", PLACES],
      [
        fraction(scaled.numerator, 1000),
        "place-value",
        "Milésimos têm três casas depois da vírgula. Quantas casas há aqui?",
      ],
    ],
  };
}

function decimalPoint(dice: Dice, level: Level): Draft {
  const { numerator: part, denominator } = lowestTerms(dice, level === 1 ? [10] : [4, 5]);
  const wholes = level === 3 ? 2 : 1;
  const numerator = part + (wholes - 1) * denominator;
  const space = decimal(1, denominator).text;
  const picture = { ...pictureOf("line", over(numerator, denominator)), wholes };
  return {
    prompt: "Que número decimal a seta marca na reta?",
    figure: picture,
    right: decimal(numerator, denominator),
    hint: `Cada espaço vale 1/${denominator} = ${space}. A seta está em ${numerator}/${denominator} = ${decimal(numerator, denominator).text}.`,
    picture,
    mistakes: [
      [
        aroundComma(wholes - 1, part),
        "wrong-whole",
        `Cada espaço só valeria 0,1 se fossem 10 até o 1. Aqui são ${denominator}.`,
      ],
      [decimal(numerator + 1, denominator), "counts-marks", "O risquinho do 0 não entra na conta. Conte os espaços."],
      [decimal(part, denominator), "ignores-wholes", "A seta já passou do 1. Falta a parte inteira."],
      [
        decimal(denominator - numerator, denominator),
        "counts-the-rest",
        "Essa é a distância da seta até o 1. Comece a contar no 0.",
      ],
      [level === 1 ? decimal(numerator, 100) : NONE, "place-value", PLACES],
    ],
  };
}

export const DECIMALS: Kinds = {
  "to-decimal": { levels: [1, 2, 3], draft: toDecimal },
  "from-decimal": { levels: [1, 2, 3], draft: fromDecimal },
  "decimal-point": { levels: [1, 2, 3], draft: decimalPoint },
};
