import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, written } from "../../questions/fraction.ts";
import { type Picture, pictureOf } from "../../questions/picture.ts";
import { NONE, runTogether, whole } from "../choice.ts";
import { lowestTerms, range } from "../draws.ts";
import type { Draft, Kinds, Mistake } from "../kind.ts";
import { CHILDREN, portion, TREASURES } from "../wording.ts";

const MEASURES = [
  { howMany: "Quantos minutos", unit: "hora", one: "Uma hora", total: 60, of: "minutos", parts: [2, 3, 4, 5, 6] },
  { howMany: "Quantas horas", unit: "um dia", one: "Um dia", total: 24, of: "horas", parts: [2, 3, 4, 6, 8] },
  { howMany: "Quantos meses", unit: "um ano", one: "Um ano", total: 12, of: "meses", parts: [2, 3, 4, 6] },
  {
    howMany: "Quantos centímetros",
    unit: "metro",
    one: "Um metro",
    total: 100,
    of: "centímetros",
    parts: [2, 4, 5, 10],
  },
  { howMany: "Quantos gramas", unit: "quilo", one: "Um quilo", total: 1000, of: "gramas", parts: [2, 4, 5, 10] },
];

/** A total that splits evenly into `denominator` groups of `each`, of which `numerator` make the `part`. */
interface Split extends Fraction {
  readonly each: number;
  readonly total: number;
  readonly part: number;
}

function split(value: Fraction, each: number): Split {
  return { ...value, each, total: each * value.denominator, part: each * value.numerator };
}

function drawSplit(dice: Dice, level: Level): Split {
  const value = level === 1 ? over(1, dice.between(2, 5)) : lowestTerms(dice, range(3, level === 2 ? 6 : 10), 2);
  return split(value, dice.between(2, level === 1 ? 6 : Math.min(9, Math.floor(60 / value.denominator))));
}

function groups({ numerator, denominator, total }: Split): Picture {
  return { ...pictureOf("set", over(numerator, denominator)), objects: total };
}

function working({ numerator, denominator, each, total, part }: Split): string {
  const dividing = `Cada parte tem ${total} ÷ ${denominator} = ${each}.`;
  return numerator === 1 ? dividing : `${dividing} Então ${numerator} partes têm ${numerator} × ${each} = ${part}.`;
}

function slips({ numerator, denominator, each, total, part }: Split): Mistake[] {
  const divide = `Divida ${total} em ${denominator} partes iguais.`;
  const isUnit = numerator === 1;
  return [
    [
      whole(each),
      "stops-halfway",
      `Isso é só 1/${denominator} de ${total}. A pergunta pede ${numerator} partes dessas.`,
    ],
    [isUnit ? whole(denominator) : NONE, "reads-digits", `${denominator} é o número de partes. Quanto há em cada uma?`],
    [whole(total - part), "counts-the-rest", "Essa é a outra parte, a que sobra."],
    [isUnit ? whole(total - denominator) : NONE, "wrong-operation", `Não é para tirar ${denominator}. ${divide}`],
    [whole((total / numerator) * denominator), "swaps-terms", `Quem divide é o número de baixo. ${divide}`],
  ];
}

function share(dice: Dice, level: Level): Draft {
  const amount = drawSplit(dice, level);
  const { name, pronoun } = dice.pick(CHILDREN);
  const [value, total] = [written(amount), amount.total];
  return {
    prompt: dice.pick([
      `Quanto é ${value} de ${total}?`,
      `${name} tinha ${total} ${dice.pick(TREASURES)} e deu ${value} delas. Quantas ${pronoun} deu?`,
      `${name} ganhou ${total} reais e guardou ${value} do dinheiro. Quantos reais ${pronoun} guardou?`,
      `Um gibi tem ${total} páginas, e ${name} já leu ${value} delas. Quantas páginas ${pronoun} leu?`,
    ]),
    right: whole(amount.part),
    hint: working(amount),
    picture: groups(amount),
    mistakes: slips(amount),
  };
}

function leftOver(dice: Dice, level: Level): Draft {
  const amount = drawSplit(dice, level);
  const { numerator, denominator, each, total, part } = amount;
  const { name, pronoun } = dice.pick(CHILDREN);
  return {
    prompt: `${name} tinha ${total} ${dice.pick(TREASURES)} e deu ${written(amount)} delas. Com quantas ${pronoun} ficou?`,
    right: whole(total - part),
    hint: `${written(amount)} de ${total} é ${part}. ${name} ficou com ${total} − ${part} = ${total - part}.`,
    picture: groups(split(over(denominator - numerator, denominator), each)),
    mistakes: [
      [whole(part), "counts-the-rest", `Essas são as que ${name} deu. Quantas sobraram?`],
      [
        whole(total - numerator),
        "drops-denominator",
        `${name} não deu só ${numerator}: deu ${numerator} de ${denominator} partes iguais.`,
      ],
      [whole(total - each), "stops-halfway", `Você tirou só 1/${denominator}, e ${name} deu ${written(amount)}.`],
    ],
  };
}

function measure(dice: Dice, level: Level): Draft {
  const { howMany, unit, one, total, of, parts } = dice.pick(MEASURES);
  const value = level === 1 ? over(1, dice.pick(parts)) : lowestTerms(dice, parts);
  const { numerator, denominator } = value;
  const amount = split(value, total / denominator);
  const fact = `${one} tem ${total} ${of}.`;
  return {
    prompt: `${howMany} há em ${portion(value, unit)}?`,
    right: whole(amount.part),
    hint: `${fact} ${working(amount)}`,
    picture: pictureOf(total === 60 ? "pie" : "bar", value),
    mistakes: [
      [total >= 60 ? whole((100 * numerator) / denominator) : NONE, "wrong-whole", `${fact} Você fez a conta com 100.`],
      [
        denominator < 10 && total >= 60 ? whole(runTogether(numerator, denominator)) : NONE,
        "reads-digits",
        `Não é só juntar os algarismos. ${fact}`,
      ],
      ...slips(amount).map(([choice, why, feedback]): Mistake => [choice, why, `${fact} ${feedback}`]),
    ],
  };
}

function findWhole(dice: Dice, level: Level): Draft {
  const amount = drawSplit(dice, level);
  const { numerator, denominator, each, total, part } = amount;
  const { name, pronoun } = dice.pick(CHILDREN);
  return {
    prompt: `${name} deu ${part} ${dice.pick(TREASURES)}, que eram ${written(amount)} do que tinha. Quantas ${pronoun} tinha antes?`,
    right: whole(total),
    hint: `Cada parte tem ${part} ÷ ${numerator} = ${each}. O inteiro tem ${denominator} partes: ${denominator} × ${each} = ${total}.`,
    picture: groups(amount),
    mistakes: [
      [
        whole(part * denominator),
        "skips-dividing",
        `As ${part} são ${numerator} partes juntas. Descubra primeiro quanto vale uma parte.`,
      ],
      [
        whole((part / denominator) * numerator),
        "wrong-whole",
        `As ${part} não são o total: são só ${written(amount)} dele.`,
      ],
      [whole(each), "stops-halfway", `Isso é uma parte só. O inteiro tem ${denominator} partes dessas.`],
      [whole(total - part), "counts-the-rest", `Essas são as que sobraram. Junte as ${part} que ${name} deu.`],
    ],
  };
}

export const FRACTION_OF_A_QUANTITY: Kinds = {
  share: { levels: [1, 2, 3], draft: share },
  measure: { levels: [1, 2, 3], draft: measure },
  "left-over": { levels: [2, 3], draft: leftOver },
  "find-whole": { levels: [3], draft: findWhole },
};
