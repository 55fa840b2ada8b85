import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, reduced, written } from "../../questions/fraction.ts";
import { equation, type Picture, pictureOf } from "../../questions/picture.ts";
import { type Choice, fraction, NONE, percent, whole } from "../choice.ts";
import { type ByLevel, shuffled } from "../draws.ts";
import type { Kinds, Mistake } from "../kind.ts";
import { counted } from "../wording.ts";
import { asWritten, type Bounded, cast, type Drafter, kind, oneOf, shareOf, worded } from "./drafting.ts";

/** The fifth year has these percentages and no others, even as wrong options. */
const LANDMARKS = [10, 25, 50, 75, 100];
const NAMES: Readonly<Record<number, string>> = {
  10: "a décima parte",
  25: "a quarta parte",
  50: "a metade",
  75: "o mesmo que três quartos",
  100: "o inteiro",
};
const OTHERS: ByLevel<number[]> = { 1: [20, 30, 40], 2: [5, 20, 30, 40, 60, 70, 80], 3: [5, 15, 35, 45, 60, 65] };
const OUT_OF_100 = "Por cento quer dizer “em cada 100”.";

/** A percentage of a total, which comes out whole. */
interface Share {
  readonly rate: number;
  readonly total: number;
  readonly part: number;
  /** How to work out the part. */
  readonly working: string;
  readonly picture: Picture;
}

type Draw = (dice: Dice, level: Level) => Share;

function fractionOf(rate: number): Fraction {
  return reduced(over(rate, 100));
}

function onGrid(rate: number): Picture {
  return rate === 100 ? pictureOf("grid", over(100, 100)) : equation("grid", [fractionOf(rate), over(rate, 100)], "=");
}

function landmarkShare(dice: Dice, level: Level): Share {
  const rate = dice.pick(level === 1 ? [10, 25, 50, 50] : [10, 25, 50, 75, 75]);
  const { numerator, denominator } = fractionOf(rate);
  const step = denominator === 4 ? 4 : 10;
  const total = level === 3 ? 20 * dice.pick([3, 4, 6, 7, 8, 10]) : step * dice.between(3, 3 + 3 * level);
  const [each, part] = [total / denominator, (total * rate) / 100];
  const rest = numerator > 1 ? ` e ${numerator} × ${each} = ${part}` : "";
  const working = `${rate}% é ${NAMES[rate]}: ${total} ÷ ${denominator} = ${each}${rest}.`;
  return { rate, total, part, working, picture: shareOf(fractionOf(rate), total) };
}

/** Worked by proportion, from 10% or from 5%. */
function anyShare(dice: Dice, level: Level): Share {
  const rate = dice.pick(OTHERS[level]);
  const step = rate % 10 === 0 ? 10 : 5;
  const total =
    step === 10
      ? 10 * dice.pick([2, 3, 4, 5, 6, 8, 9, 12, 15].slice(0, 3 + 2 * level))
      : 20 * dice.pick([2, 3, 4, 6, 8, 10]);
  const [each, part] = [(total * step) / 100, (total * rate) / 100];
  const working =
    rate === step
      ? `10% de ${total} é ${2 * each}. Então 5% é a metade disso: ${part}.`
      : `${step}% de ${total} é ${each}. Então ${rate}% é ${rate / step} × ${each} = ${part}.`;
  return { rate, total, part, working, picture: pictureOf("grid", over(rate, 100)) };
}

function reais(count: number): Choice {
  return worded(counted(count, "real", "reais"), whole(count));
}

function slips({ rate, total, part }: Share, amount: (count: number) => Choice): Mistake[] {
  const recall = `${rate}% é ${NAMES[rate] ?? `${rate} em cada 100`}.`;
  return [
    [amount(rate), "percent-as-amount", `Só seria ${rate} se o total fosse 100. Aqui o total é ${total}.`],
    [amount(total - part), "counts-the-rest", `Isso é o que resta depois de tirar ${rate}%.`],
    [amount(total - rate), "percent-as-amount", `Não é para tirar ${rate} do total. ${recall}`],
    [amount(total / rate), "reads-digits", `Não é para dividir por ${rate}. ${recall}`],
    rate === 75
      ? [amount(total / 2), "confuses-percentages", `Isso é a metade. ${recall}`]
      : [
          amount(total / (rate === 10 ? 4 : 10)),
          NAMES[rate] ? "confuses-percentages" : "stops-halfway",
          `Isso é ${rate === 10 ? 25 : 10}% do total. ${recall}`,
        ],
    [
      NAMES[rate] ? amount(total / (rate === 50 ? 4 : 2)) : NONE,
      "confuses-percentages",
      `Isso é ${NAMES[rate === 50 ? 25 : 50]}. ${recall}`,
    ],
  ];
}

/** The price of something that a child might buy, for the totals that suit it. */
function article(dice: Dice, price: number): string {
  if (price <= 25) return dice.pick(["Um gibi", "Um caderno", "Uma peteca"]);
  return dice.pick(
    price <= 90 ? ["Uma bola", "Uma camiseta", "Um livro"] : ["Uma mochila", "Um par de tênis", "Um patinete"],
  );
}

function ofThings(draw: Draw): Drafter {
  return (dice, level) => {
    const share = draw(dice, level);
    const { rate, total, part, working, picture } = share;
    const { name, pronoun } = cast(dice);
    return {
      prompt: oneOf(
        dice,
        `Quanto é ${rate}% de ${total}?`,
        `${name} tem ${total} figurinhas, e ${rate}% delas são repetidas. Quantas são repetidas?`,
        total >= 20 && `Dos ${total} alunos que foram ao passeio, ${rate}% levaram boné. Quantos levaram boné?`,
        total >= 20 &&
          `Um livro tem ${total} páginas, e ${name} já leu ${rate}% delas. Quantas páginas ${pronoun} leu?`,
        `A escola plantou ${total} mudas, e ${rate}% são de pau-brasil. Quantas são de pau-brasil?`,
      ),
      right: whole(part),
      hint: working,
      picture,
      most: total,
      mistakes: shuffled(dice, slips(share, whole)),
    };
  };
}

function ofMoney(draw: Draw): Drafter {
  return (dice, level) => {
    const share = draw(dice, level);
    const { rate, total, part, working, picture } = share;
    const { name, pronoun } = cast(dice);
    return {
      prompt: oneOf(
        dice,
        `${article(dice, total)} custa ${total} reais e está com ${rate}% de desconto. De quanto é o desconto?`,
        `${name} ganha ${total} reais de mesada e guarda ${rate}% no cofrinho. Quanto ${pronoun} guarda?`,
        total >= 40 && `A barraca de pescaria arrecadou ${total} reais e doou ${rate}% para a biblioteca. Quanto doou?`,
        `${name} levou ${total} reais para a feira e gastou ${rate}% em frutas. Quanto gastou em frutas?`,
      ),
      right: reais(part),
      hint: working,
      picture,
      most: total,
      mistakes: shuffled(dice, slips(share, reais)),
    };
  };
}

function moneyLeft(draw: Draw): Drafter {
  return (dice, level) => {
    const { rate, total, part, working, picture } = draw(dice, level);
    const { name, pronoun } = cast(dice);
    return {
      prompt: oneOf(
        dice,
        `${article(dice, total)} custava ${total} reais. Com ${rate}% de desconto, quanto passa a custar?`,
        `${name} tinha ${total} reais e gastou ${rate}% em um presente. Com quanto ${pronoun} ficou?`,
        `${name} quer juntar ${total} reais e já tem ${rate}% desse valor. Quanto ainda falta?`,
      ),
      right: reais(total - part),
      hint: `${working} Depois, ${total} − ${part} = ${total - part}.`,
      picture,
      most: total,
      mistakes: [
        [
          reais(total - rate),
          "percent-as-amount",
          `${rate}% não é o mesmo que ${rate} reais. Calcule ${rate}% de ${total}.`,
        ],
        [reais(part), "stops-halfway", `Isso é ${rate}% de ${total}. Falta tirar esse valor do total.`],
        [reais(rate), "percent-as-amount", `${rate} é a porcentagem, e não um valor em reais.`],
      ],
    };
  };
}

function otherLandmarks(dice: Dice, rate: number): Mistake[] {
  return [
    [
      LANDMARKS.includes(100 - rate) ? percent(100 - rate) : NONE,
      "counts-the-rest",
      "Essa é a porcentagem da outra parte.",
    ],
    ...shuffled(dice, LANDMARKS).map(
      (other): Mistake => [
        percent(other),
        "confuses-percentages",
        `${other}% é ${NAMES[other]}. É essa a parte que a pergunta pede?`,
      ],
    ),
  ];
}

function toPercent(dice: Dice): Bounded {
  const rate = dice.pick(LANDMARKS);
  const { name, pronoun } = cast(dice);
  const given = (all: string, of: string): string => (rate === 100 ? all : `${written(fractionOf(rate))} ${of}`);
  return {
    prompt: oneOf(
      dice,
      `Qual porcentagem é igual a ${rate === 100 ? "um inteiro" : written(fractionOf(rate))}?`,
      `${name} gastou ${given("toda a", "da")} mesada. Que porcentagem da mesada ${pronoun} gastou?`,
      `O tablet já baixou ${given("todo o", "do")} jogo. Que porcentagem aparece na tela?`,
      `A chuva encheu ${given("toda a", "da")} cisterna. Que porcentagem da cisterna ficou com água?`,
    ),
    right: percent(rate),
    hint: `${OUT_OF_100} ${rate === 100 ? "O inteiro é" : `${written(fractionOf(rate))} =`} ${rate}/100 = ${rate}%.`,
    picture: onGrid(rate),
    mistakes: otherLandmarks(dice, rate),
  };
}

function fromPercent(dice: Dice): Bounded {
  const rate = dice.pick(LANDMARKS.slice(0, -1));
  const { name } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Qual fração é igual a ${rate}%?`,
      `A loja de brinquedos dá ${rate}% de desconto. Que fração do preço é o desconto?`,
      `O celular de ${name} está com ${rate}% de bateria. Que fração da carga é essa?`,
      `Na votação da turma, ${rate}% dos votos foram para o pique-bandeira. Que fração dos votos é essa?`,
    ),
    right: asWritten(fractionOf(rate)),
    hint: `${OUT_OF_100} ${rate}% = ${rate}/100 = ${written(fractionOf(rate))}.`,
    picture: onGrid(rate),
    mistakes: [
      [fraction(1, rate), "reads-digits", `${rate}% é ${rate} em cada 100, e não 1 em cada ${rate}.`],
      ...LANDMARKS.map(
        (other): Mistake => [
          asWritten(fractionOf(other)),
          "confuses-percentages",
          `Essa fração é ${other}%. Qual vale ${rate} em cada 100?`,
        ],
      ),
    ],
  };
}

function shadedPercent(dice: Dice): Bounded {
  const rate = dice.pick(LANDMARKS);
  const { numerator, denominator } = rate === 100 ? over(4, 4) : fractionOf(rate);
  const [shape, prompt] = dice.pick([
    ["bar", "Que porcentagem da barra está pintada?"],
    ["pie", "Que porcentagem do círculo está pintada?"],
    ["pie", "No gráfico, a parte pintada mostra os alunos que gostam de açaí. Que porcentagem da turma é essa?"],
    ["bar", `A parte pintada mostra quanto ${cast(dice).name} já gastou da mesada. Que porcentagem é essa?`],
  ] as const);
  return {
    prompt,
    figure: pictureOf(shape, over(numerator, denominator)),
    right: percent(rate),
    hint: `A figura toda é 100%, e cada parte vale ${100 / denominator}%. Há ${counted(numerator, "parte pintada", "partes pintadas")}.`,
    picture: onGrid(rate),
    mistakes: otherLandmarks(dice, rate),
  };
}

function whichPercent(dice: Dice, level: Level): Bounded {
  const { rate, total, part, picture } = anyShare(dice, level);
  const { name, pronoun } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `${part} é que porcentagem de ${total}?`,
      total <= 60 && `${name} fez ${total} arremessos e acertou ${part}. Que porcentagem ${pronoun} acertou?`,
      `${article(dice, total)} de ${total} reais teve ${reais(part).text} de desconto. De quantos por cento foi o desconto?`,
      `De ${total} pessoas entrevistadas, ${part} preferem suco de cupuaçu. Que porcentagem é essa?`,
    ),
    right: percent(rate),
    hint: `${OUT_OF_100} ${part}/${total} = ${rate}/100 = ${rate}%.`,
    picture,
    most: 1,
    mistakes: [
      [percent(part), "percent-as-amount", `Só seria ${part}% se o total fosse 100. Aqui o total é ${total}.`],
      [percent(100 - rate), "counts-the-rest", "Essa é a porcentagem da outra parte."],
      [
        percent(total - part),
        "wrong-operation",
        `Não é para subtrair. Compare ${part} com ${total}: quanto seria em 100?`,
      ],
    ],
  };
}

export const PERCENTAGES: Kinds = {
  "shaded-percent": kind("EF05MA06", [1], shadedPercent),
  "to-percent": kind("EF05MA06", [1, 2], toPercent),
  "from-percent": kind("EF05MA06", [1, 2], fromPercent),
  "percent-of": kind("EF05MA06", [1, 2, 3], ofThings(landmarkShare)),
  "percent-of-money": kind("EF05MA06", [1, 2, 3], ofMoney(landmarkShare)),
  "money-left": kind("EF05MA06", [2, 3], moneyLeft(landmarkShare)),
  "any-percent-of": kind("EF06MA13", [1, 2, 3], ofThings(anyShare)),
  "any-percent-of-money": kind("EF06MA13", [1, 2, 3], ofMoney(anyShare)),
  "any-money-left": kind("EF06MA13", [2, 3], moneyLeft(anyShare)),
  "which-percent": kind("EF06MA13", [2, 3], whichPercent),
};
