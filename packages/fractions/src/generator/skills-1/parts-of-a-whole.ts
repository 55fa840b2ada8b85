import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over } from "../../questions/fraction.ts";
import { type Picture, pictureOf } from "../../questions/picture.ts";
import { fraction, mixed, NONE } from "../choice.ts";
import { type ByLevel, lowestTerms, proper, range } from "../draws.ts";
import type { Draft, Kinds, Mistake } from "../kind.ts";
import { CHILDREN, counted, FOODS } from "../wording.ts";

const PARTS: ByLevel<number[]> = { 1: range(3, 6), 2: range(5, 10), 3: range(7, 12) };
const SHAPES = [
  { shape: "pie", ofThe: "do círculo", each: "Cada círculo" },
  { shape: "bar", ofThe: "da barra", each: "Cada barra" },
] as const;
const TOTAL_BELOW = "O total vai embaixo. Em cima vai só o que a pergunta pede.";

/** What goes wrong in naming any part of a whole. `rest` is what to say to a child who named the other part. */
function miscounts({ numerator, denominator }: Fraction, all: string, rest: string): Mistake[] {
  const others = denominator - numerator;
  return [
    [fraction(others, denominator), "counts-the-rest", rest],
    [others > 1 ? fraction(numerator, others) : NONE, "part-to-part", `Para o número de baixo, conte ${all}.`],
    [fraction(denominator, numerator), "swaps-terms", TOTAL_BELOW],
  ];
}

function shaded(dice: Dice, level: Level): Draft {
  const { shape, ofThe } = dice.pick(SHAPES);
  const part = proper(dice, PARTS[level]);
  const picture = pictureOf(shape, part);
  return {
    prompt: `Que fração ${ofThe} está pintada?`,
    figure: picture,
    right: fraction(part.numerator, part.denominator),
    hint: `São ${part.denominator} partes iguais, e ${counted(part.numerator, "está pintada", "estão pintadas")}.`,
    picture,
    mistakes: miscounts(part, "todas as partes, pintadas ou não", "Essa é a fração que ficou em branco."),
  };
}

function collection(dice: Dice, level: Level): Draft {
  const part = proper(dice, PARTS[level]);
  const picture = pictureOf("set", part);
  return {
    prompt: "Que fração das bolinhas está pintada?",
    figure: picture,
    right: fraction(part.numerator, part.denominator),
    hint: `São ${part.denominator} bolinhas ao todo, e ${counted(part.numerator, "está pintada", "estão pintadas")}.`,
    picture,
    mistakes: miscounts(part, "todas as bolinhas, pintadas ou não", "Essa é a fração das bolinhas brancas."),
  };
}

function slices(dice: Dice, level: Level): Draft {
  const { name, pronoun } = dice.pick(CHILDREN);
  const { one, ofThe } = dice.pick(FOODS);
  const denominator = dice.pick(PARTS[level]);
  const eaten = dice.between(1, Math.min(5, denominator - 1));
  const asksLeft = level > 1 && dice.flip();
  const part = over(asksLeft ? denominator - eaten : eaten, denominator);
  const question = `Que fração ${ofThe} ${asksLeft ? "sobrou" : `${pronoun} comeu`}?`;
  return {
    prompt: `${name} cortou ${one} em ${denominator} fatias iguais e comeu ${eaten}. ${question}`,
    right: fraction(part.numerator, denominator),
    hint: asksLeft
      ? `De ${denominator} fatias, ${part.numerator === 1 ? "sobrou" : "sobraram"} ${part.numerator}.`
      : `De ${denominator} fatias, ${name} comeu ${eaten}.`,
    picture: pictureOf("pie", part),
    mistakes: miscounts(
      part,
      "todas as fatias que havia no começo",
      asksLeft ? `Essa é a parte que ${name} comeu. Quantas fatias sobraram?` : "Essa é a parte que sobrou.",
    ),
  };
}

function uneven(dice: Dice, level: Level): Draft {
  const { shape, ofThe } = dice.pick(SHAPES);
  const denominator = dice.pick(level === 3 ? [6, 8] : [4, 6]);
  // The large piece is a half, which a child can see without measuring.
  const joined = denominator / 2;
  const numerator = dice.between(1, joined - 1);
  const picture = pictureOf(shape, over(numerator, denominator));
  return {
    prompt: `Olhe bem o tamanho das partes. Que fração ${ofThe} está pintada?`,
    figure: { ...picture, joined },
    right: fraction(numerator, denominator),
    hint: `O pedaço grande vale ${joined} dos pequenos. Com todos do mesmo tamanho, são ${denominator} partes.`,
    picture,
    mistakes: [
      [
        fraction(numerator, joined + 1),
        "unequal-parts",
        "As partes precisam ser iguais. Quantas pequenas cabem na grande?",
      ],
      [fraction(numerator, joined), "wrong-whole", "O inteiro é a figura toda, com o pedaço grande também."],
      [fraction(denominator - numerator, denominator), "counts-the-rest", "Essa é a fração que ficou em branco."],
    ],
  };
}

/** One or two wholes and a bit. */
function improper(dice: Dice, level: Level): { wholes: number; extra: number; value: Fraction } {
  const { numerator: extra, denominator } = lowestTerms(dice, range(2, level === 3 ? 6 : 4));
  const wholes = dice.between(1, level - 1);
  return { wholes, extra, value: over(wholes * denominator + extra, denominator) };
}

function aboveOne(dice: Dice, level: Level): Draft {
  const { shape, each } = dice.pick(SHAPES);
  const { wholes, extra, value } = improper(dice, level);
  const { numerator, denominator } = value;
  const picture: Picture = pictureOf(shape, value);
  return {
    prompt: `${each} é um inteiro. Que fração representa tudo o que está pintado?`,
    figure: picture,
    right: fraction(numerator, denominator),
    hint: `Cada parte vale 1/${denominator}, e há ${numerator} partes pintadas. É mais que um inteiro!`,
    picture,
    mistakes: [
      [
        fraction(numerator, denominator * (wholes + 1)),
        "wrong-whole",
        "Embaixo vai o número de partes de um inteiro só.",
      ],
      [fraction(extra, denominator), "ignores-wholes", "Conte também as partes do que está todo pintado."],
      [fraction(denominator, numerator), "swaps-terms", "Quando passa de um inteiro, o número de cima é o maior."],
    ],
  };
}

function mixedNumber(dice: Dice, level: Level): Draft {
  const { wholes, extra, value } = improper(dice, level);
  const { numerator, denominator } = value;
  return {
    prompt: `Qual número misto é igual a ${numerator}/${denominator}?`,
    right: mixed(wholes, extra, denominator),
    hint: `Com ${numerator} partes, formamos ${counted(wholes, "inteiro")} e ainda ${extra === 1 ? "sobra" : "sobram"} ${extra}.`,
    picture: pictureOf("pie", value),
    mistakes: [
      [
        mixed(wholes, extra, numerator),
        "wrong-whole",
        `As partes continuam do mesmo tamanho: cada uma é 1/${denominator}.`,
      ],
      [
        wholes < denominator ? mixed(extra, wholes, denominator) : NONE,
        "swaps-terms",
        "Os inteiros vêm na frente. O que sobra vai em cima.",
      ],
      [
        mixed(numerator, 1, denominator),
        "reads-digits",
        `São ${numerator} partes, e não ${numerator} inteiros. Cada inteiro usa ${denominator}.`,
      ],
    ],
  };
}

function sharing(dice: Dice): Draft {
  const { numerator: pizzas, denominator: children } = lowestTerms(dice, range(3, 8), 2);
  return {
    prompt: `Um grupo de ${children} crianças dividiu igualmente ${pizzas} pizzas. Que fração de uma pizza ficou para cada criança?`,
    right: fraction(pizzas, children),
    hint: `Cada criança ganha 1/${children} de cada pizza. Com ${pizzas} pizzas, dá ${pizzas}/${children}.`,
    picture: pictureOf("pie", over(pizzas, children)),
    mistakes: [
      [
        fraction(children, pizzas),
        "swaps-terms",
        "Há mais crianças que pizzas, então cada uma ganha menos que uma pizza inteira.",
      ],
      [
        fraction(1, children),
        "stops-halfway",
        `Isso é o que cada criança ganha de uma pizza só. São ${pizzas} pizzas.`,
      ],
    ],
  };
}

export const PARTS_OF_A_WHOLE: Kinds = {
  shaded: { levels: [1, 2], draft: shaded },
  collection: { levels: [1, 2], draft: collection },
  slices: { levels: [1, 2, 3], draft: slices },
  uneven: { levels: [2, 3], draft: uneven },
  "above-one": { levels: [2, 3], draft: aboveOne },
  "mixed-number": { levels: [3], draft: mixedNumber },
  sharing: { levels: [3], draft: sharing },
};
