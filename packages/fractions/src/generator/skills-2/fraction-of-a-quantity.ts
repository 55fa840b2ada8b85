import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, written } from "../../questions/fraction.ts";
import { NONE, runTogether, whole } from "../choice.ts";
import { lowestTerms, range, shuffled } from "../draws.ts";
import type { Kinds, Mistake } from "../kind.ts";
import { portion } from "../wording.ts";
import { type Bounded, cast, kind, oneOf, shareOf } from "./drafting.ts";

interface Measure {
  /** How many of the small unit make the large one, and the same in a sentence. */
  readonly total: number;
  readonly fact: string;
  readonly parts: readonly number[];
  readonly ask: (amount: Fraction, name: string) => string[];
}

const MEASURES: readonly Measure[] = [
  {
    total: 60,
    fact: "Uma hora tem 60 minutos.",
    parts: [2, 4],
    ask: (amount, name) => [
      `Quantos minutos há em ${portion(amount, "hora")}?`,
      `A aula de capoeira de ${name} dura ${portion(amount, "hora")}. Quantos minutos ela dura?`,
    ],
  },
  {
    total: 24,
    fact: "Um dia tem 24 horas.",
    parts: [2, 3, 4],
    ask: (amount, name) => [`A viagem de barco de ${name} levou ${portion(amount, "um dia")}. Quantas horas levou?`],
  },
  {
    total: 12,
    fact: "Um ano tem 12 meses.",
    parts: [2, 3, 4],
    ask: (amount) => [`A reforma da quadra durou ${portion(amount, "um ano")}. Quantos meses durou?`],
  },
  {
    total: 100,
    fact: "Um metro tem 100 centímetros.",
    parts: [2, 4],
    ask: (amount, name) => [`${name} usou ${portion(amount, "metro")} de fita em um laço. Quantos centímetros usou?`],
  },
  {
    total: 1000,
    fact: "Um quilo tem 1000 gramas.",
    parts: [2, 4],
    ask: (amount) => [`A receita de pão de queijo leva ${portion(amount, "quilo")} de polvilho. Quantos gramas são?`],
  },
  {
    total: 1000,
    fact: "Um litro tem 1000 mililitros.",
    parts: [2, 4],
    ask: (amount, name) => [`${name} comprou ${portion(amount, "litro")} de açaí. Quantos mililitros comprou?`],
  },
];

/** A total that splits evenly into groups of `each`, some of which make the `part`. */
interface Split {
  readonly share: Fraction;
  readonly each: number;
  readonly total: number;
  readonly part: number;
}

function split(share: Fraction, each: number): Split {
  return { share, each, total: each * share.denominator, part: each * share.numerator };
}

function drawSplit(dice: Dice, level: Level): Split {
  const share =
    level === 1 ? over(1, dice.between(2, 5)) : lowestTerms(dice, level === 2 ? range(3, 6) : [5, 6, 7, 8, 10], 2);
  return split(share, dice.between(level === 3 ? 4 : 3, level === 1 ? 8 : 10));
}

function working({ share: { numerator, denominator }, each, total, part }: Split): string {
  const dividing = `Cada parte vale ${total} ÷ ${denominator} = ${each}.`;
  return numerator === 1 ? dividing : `${dividing} Então ${numerator} partes valem ${numerator} × ${each} = ${part}.`;
}

function slips({ share: { numerator, denominator }, each, total, part }: Split): Mistake[] {
  const divide = `Divida ${total} em ${denominator} partes iguais.`;
  const ofUnits: Mistake[] = [
    [whole(denominator), "answers-with-parts", `${denominator} é o número de partes. Quanto vale cada uma?`],
    [total > 60 ? NONE : whole(total - denominator), "wrong-operation", `Não é para tirar ${denominator}. ${divide}`],
  ];
  const ofOthers: Mistake[] = [
    [
      whole(each),
      "stops-halfway",
      `Isso é só 1/${denominator} de ${total}. A pergunta pede ${numerator} partes dessas.`,
    ],
    [whole(total / numerator), "swaps-terms", `Quem divide é o número de baixo. ${divide}`],
    [total > 60 ? NONE : whole(total - numerator), "drops-denominator", `Não é para tirar ${numerator}. ${divide}`],
  ];
  return [
    ...(numerator === 1 ? ofUnits : ofOthers),
    [whole(total - part), "counts-the-rest", "Essa é a outra parte, a que sobra."],
  ];
}

function shareOfTotal(dice: Dice, level: Level): Bounded {
  const amount = drawSplit(dice, level);
  const [share, total] = [written(amount.share), amount.total];
  const { name, pronoun } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Quanto é ${share} de ${total}?`,
      `${name} catou ${total} conchas na praia e deu ${share} delas para a irmã. Quantas conchas ${pronoun} deu?`,
      `${name} ganhou ${total} reais de aniversário e guardou ${share} do dinheiro. Quantos reais guardou?`,
      total >= 16 && `Um gibi tem ${total} páginas, e ${name} já leu ${share} delas. Quantas páginas ${pronoun} leu?`,
      total >= 16 &&
        total <= 40 &&
        `A turma tem ${total} alunos. A professora chamou ${share} deles para a quadrilha. Quantos ela chamou?`,
      `A cantina fez ${total} coxinhas e vendeu ${share} delas no recreio. Quantas coxinhas vendeu?`,
      total >= 20 &&
        `O sítio da avó de ${name} fica a ${total} km. O ônibus já fez ${share} do caminho. Quantos quilômetros percorreu?`,
    ),
    right: whole(amount.part),
    hint: working(amount),
    picture: shareOf(amount.share, total),
    most: total,
    mistakes: slips(amount),
  };
}

function measure(dice: Dice, level: Level): Bounded {
  const { total, fact, parts, ask } = dice.pick(MEASURES);
  const share = level === 1 ? over(1, dice.pick(parts)) : lowestTerms(dice, parts);
  const { numerator, denominator } = share;
  const amount = split(share, total / denominator);
  const mistakes: Mistake[] = [
    [total >= 60 ? whole((100 * numerator) / denominator) : NONE, "wrong-whole", "A conta não é com 100."],
    [total >= 60 ? whole(runTogether(numerator, denominator)) : NONE, "reads-digits", "Não é só juntar os algarismos."],
    ...slips(amount),
  ];
  return {
    prompt: dice.pick(ask(share, cast(dice).name)),
    right: whole(amount.part),
    hint: `${fact} ${working(amount)}`,
    picture: shareOf(share, total),
    most: total,
    mistakes: mistakes.map(([choice, why, feedback]) => [choice, why, `${fact} ${feedback}`]),
  };
}

function leftOver(dice: Dice, level: Level): Bounded {
  const { share, each, total, part } = drawSplit(dice, level);
  const { numerator, denominator } = share;
  const given = written(share);
  const { name, pronoun } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `${name} tinha ${total} bolinhas de gude e perdeu ${given} delas no jogo. Com quantas ${pronoun} ficou?`,
      total >= 20 && `Um álbum tem espaço para ${total} figurinhas. ${name} já colou ${given} delas. Quantas faltam?`,
      `Um feirante levou ${total} abacaxis e vendeu ${given} deles. Quantos sobraram?`,
      total >= 20 &&
        total <= 50 &&
        `Um ônibus tem ${total} lugares, e a turma ocupou ${given} deles. Quantos ficaram livres?`,
    ),
    right: whole(total - part),
    hint: `${given} de ${total} é ${part}. O resto é ${total} − ${part} = ${total - part}.`,
    picture: shareOf(over(denominator - numerator, denominator), total),
    most: total,
    mistakes: [
      [whole(part), "counts-the-rest", `Isso é ${given} de ${total}. A pergunta pede o resto.`],
      [whole(total - numerator), "drops-denominator", `Não é para tirar ${numerator}, e sim ${given} do total.`],
      [whole(total - each), "stops-halfway", `Você tirou só 1/${denominator}. É preciso tirar ${given}.`],
    ],
  };
}

function findWhole(dice: Dice, level: Level): Bounded {
  const { share, each, total, part } = drawSplit(dice, level);
  const { numerator, denominator } = share;
  const given = written(share);
  const { name, pronoun } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `${name} gastou ${part} reais, que eram ${given} do que tinha. Quantos reais ${pronoun} tinha antes?`,
      `${name} já leu ${part} páginas, que são ${given} de um livro. Quantas páginas tem o livro todo?`,
      `${part} crianças já chegaram à festa, e elas são ${given} dos convidados. Quantos são os convidados ao todo?`,
    ),
    right: whole(total),
    hint: `Cada parte vale ${part} ÷ ${numerator} = ${each}. O inteiro tem ${denominator} partes: ${denominator} × ${each} = ${total}.`,
    picture: shareOf(share, total),
    // None is below the part that the story gives.
    mistakes: shuffled<Mistake>(dice, [
      [
        whole(part * denominator),
        "skips-dividing",
        `${part} é o valor de ${numerator} partes juntas. Descubra primeiro quanto vale uma.`,
      ],
      [whole(part + each), "stops-halfway", `Você juntou só mais uma parte. O inteiro tem ${denominator} partes.`],
      [
        whole(part + denominator),
        "wrong-operation",
        `Não é para somar ${denominator}. Descubra primeiro quanto vale uma parte.`,
      ],
    ]),
  };
}

export const FRACTION_OF_A_QUANTITY: Kinds = {
  share: kind("EF06MA09", [1, 2, 3], shareOfTotal),
  measure: kind("EF06MA09", [1, 2], measure),
  "left-over": kind("EF06MA09", [2, 3], leftOver),
  "find-whole": kind("EF06MA09", [3], findWhole),
};
