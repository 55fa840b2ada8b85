// For children who have not met a written fraction: every part goes by its name.
import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { over } from "../../questions/fraction.ts";
import { type Picture, pictureOf } from "../../questions/picture.ts";
import { type Choice, fraction, NONE, whole } from "../choice.ts";
import { type ByLevel, shuffled } from "../draws.ts";
import type { Kinds, Mistake } from "../kind.ts";
import { type Bounded, cast, type Drafter, kind, oneOf, shareOf, worded } from "./drafting.ts";

const NAMES: Readonly<Record<number, string>> = {
  2: "metade",
  3: "terça parte",
  4: "quarta parte",
  5: "quinta parte",
  10: "décima parte",
};
const DIVISORS: ByLevel<number[]> = { 1: [2, 3, 4], 2: [3, 4, 5], 3: [4, 5, 10] };
/** The fewest and the most in each half or third. A figure has room for 24. */
const IN_A_HALF: ByLevel<[number, number]> = { 1: [2, 6], 2: [4, 9], 3: [7, 12] };
const IN_A_THIRD: ByLevel<[number, number]> = { 1: [2, 3], 2: [2, 5], 3: [4, 8] };

function marbles(count: number): Picture {
  return pictureOf("set", over(count, count));
}

function slips(parts: number, each: number): Mistake[] {
  const [total, name] = [parts * each, NAMES[parts]];
  const other = parts === 2 ? 3 : 2;
  const split = `Reparta ${total} em ${parts} grupos iguais.`;
  const uneven = (count: number): Mistake => [
    whole(count),
    "unequal-parts",
    `Com ${count} em cada grupo, ${parts} grupos dão ${parts * count}, e não ${total}.`,
  ];
  return [
    [whole(total / other), "confuses-names", `Essa é a ${NAMES[other]}. Para achar a ${name}, faça ${parts} grupos.`],
    [whole(total - parts), "wrong-operation", `A ${name} não é tirar ${parts}. ${split}`],
    [whole(parts), "answers-with-parts", `${parts} é o número de grupos. Quanto fica em cada um?`],
    uneven(each + 1),
    uneven(each - 1),
  ];
}

function picturedPart(parts: 2 | 3): Drafter {
  return (dice, level) => {
    const each = dice.between(...(parts === 2 ? IN_A_HALF : IN_A_THIRD)[level]);
    const [total, part] = [parts * each, `a ${NAMES[parts]}`];
    const { name, pronoun, friend } = cast(dice);
    return {
      prompt: oneOf(
        dice,
        `Aqui há ${total} bolinhas. Quanto é ${part} delas?`,
        `${name} tem ${total} bolinhas de gude e vai dar ${part} para ${friend}. Quantas vai dar?`,
        `${name} colheu ${total} acerolas e comeu ${part}. Quantas ${pronoun} comeu?`,
        `A vovó fez ${total} pães de queijo e guardou ${part}. Quantos ela guardou?`,
        `Na fruteira há ${total} laranjas. Vamos usar ${part} no suco. Quantas vamos usar?`,
        `${name} enrolou ${total} brigadeiros e levou ${part} para a escola. Quantos levou?`,
      ),
      figure: marbles(total),
      right: whole(each),
      hint: `Repartindo ${total} em ${parts} grupos iguais, cada grupo fica com ${each}. Essa é ${part}.`,
      picture: shareOf(over(1, parts), total),
      most: total,
      mistakes: shuffled(dice, slips(parts, each)),
    };
  };
}

function picturedMultiple(times: 2 | 3): Drafter {
  return (dice, level) => {
    const count = dice.between(...(times === 2 ? IN_A_HALF : IN_A_THIRD)[level]);
    const [word, otherWord, otherTimes] = times === 2 ? ["o dobro", "o triplo", 3] : ["o triplo", "o dobro", 2];
    const { name, friend } = cast(dice);
    const meaning = `Para achar ${word}, junte ${times} grupos de ${count}.`;
    return {
      prompt: oneOf(
        dice,
        `Aqui há ${count} bolinhas. Quanto é ${word} dessa quantidade?`,
        `${name} juntou ${count} tampinhas. ${friend} juntou ${word}. Quantas tampinhas ${friend} juntou?`,
        `Ontem o cofrinho tinha ${count} moedas. Hoje tem ${word}. Quantas moedas tem hoje?`,
        `Uma receita leva ${count} ovos. Para a festa, vamos usar ${word}. Quantos ovos vamos usar?`,
        `${name} pegou ${count} jabuticabas no pé, e ${friend} pegou ${word}. Quantas ${friend} pegou?`,
      ),
      figure: marbles(count),
      right: whole(times * count),
      hint: `Para achar ${word}, juntamos ${times} grupos iguais: ${Array(times).fill(count).join(" + ")} = ${times * count}.`,
      picture: shareOf(over(times, times), times * count),
      mistakes: [
        [whole(otherTimes * count), "confuses-names", `Esse é ${otherWord}. ${meaning}`],
        [whole(count + times), "wrong-operation", `Não é só somar ${times}. ${meaning}`],
        [whole(count / times), "wrong-operation", `Essa é a ${NAMES[times]}. ${meaning}`],
      ],
    };
  };
}

/** An exact division of `total` into `parts` of `each`. */
interface Division {
  readonly parts: number;
  readonly each: number;
  readonly total: number;
  /** Such as "a quinta parte". */
  readonly part: string;
  readonly help: Pick<Bounded, "hint" | "picture">;
}

function division(dice: Dice, level: Level): Division {
  const parts = dice.pick(DIVISORS[level]);
  const each = dice.between(level + 1, Math.min(4 + 2 * level, 60 / parts));
  const [total, part] = [parts * each, `a ${NAMES[parts]}`];
  const hint = `Dividir por ${parts} é achar ${part}: ${total} ÷ ${parts} = ${each}.`;
  return { parts, each, total, part, help: { hint, picture: shareOf(over(1, parts), total) } };
}

function namedPart(dice: Dice, level: Level): Bounded {
  const { parts, each, total, part, help } = division(dice, level);
  const { name, pronoun } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Quanto é ${part} de ${total}?`,
      `${name} ganhou ${total} reais e gastou ${part} na feira. Quantos reais ${pronoun} gastou?`,
      total >= 16 && `Um gibi tem ${total} páginas. ${name} já leu ${part}. Quantas páginas leu?`,
      total >= 15 && total <= 36 && `Dos ${total} alunos da turma, ${part} vai à escola a pé. Quantos vão a pé?`,
      `A turma fez ${total} bandeirinhas e já pendurou ${part}. Quantas já pendurou?`,
      `Na horta há ${total} pés de alface. ${name} regou ${part} deles. Quantos regou?`,
    ),
    right: whole(each),
    ...help,
    most: total,
    mistakes: shuffled(dice, slips(parts, each)),
  };
}

function nameThePart(dice: Dice, level: Level): Bounded {
  const { parts, each, total, help } = division(dice, level);
  const { name } = cast(dice);
  const named = (count: number): Choice => (NAMES[count] ? worded(`a ${NAMES[count]}`, fraction(1, count)) : NONE);
  const others = shuffled(dice, Object.keys(NAMES).map(Number));
  return {
    prompt: oneOf(
      dice,
      `Ao dividir ${total} por ${parts}, que parte de ${total} encontramos?`,
      `${name} repartiu ${total} figurinhas igualmente entre ${parts} amigos. Que parte delas cada um ganhou?`,
      `${total} crianças formaram ${parts} times do mesmo tamanho. Que parte das crianças ficou em cada time?`,
      `${name} arrumou ${total} paçocas em ${parts} pratos, com a mesma quantidade em cada um. Que parte delas há em um prato?`,
    ),
    right: named(parts),
    ...help,
    mistakes: [
      [named(each), "swaps-terms", `${each} é quanto fica em cada grupo. O nome da parte vem do número de grupos.`],
      ...others.map(
        (count): Mistake => [
          named(count),
          "confuses-names",
          `A ${NAMES[count]} vem de dividir por ${count}. Aqui dividimos por ${parts}.`,
        ],
      ),
    ],
  };
}

function whichSum(dice: Dice, level: Level): Bounded {
  const { parts, each, total, part, help } = division(dice, level);
  const { name, pronoun } = cast(dice);
  const sum = (sign: string, result: number): Choice => worded(`${total} ${sign} ${parts}`, whole(result));
  return {
    prompt: oneOf(
      dice,
      `Que conta dá ${part} de ${total}?`,
      `${name} quer guardar ${part} de seus ${total} reais. Que conta ${pronoun} deve fazer?`,
      `${name} vai plantar hoje ${part} de ${total} sementes de girassol. Que conta mostra quantas são?`,
    ),
    right: sum("÷", each),
    ...help,
    mistakes: [
      [sum("−", total - parts), "wrong-operation", `Essa conta só tira ${parts}. Queremos ${parts} grupos iguais.`],
      [sum("×", total * parts), "wrong-operation", `Essa conta dá mais que ${total}. Uma parte é menor que o todo.`],
    ],
  };
}

export const HALVES_AND_THIRDS: Kinds = {
  half: kind("EF02MA08", [1, 2, 3], picturedPart(2)),
  double: kind("EF02MA08", [1, 2, 3], picturedMultiple(2)),
  third: kind("EF02MA08", [2, 3], picturedPart(3)),
  triple: kind("EF02MA08", [2, 3], picturedMultiple(3)),
  "named-part": kind("EF03MA09", [1, 2, 3], namedPart),
  "name-the-part": kind("EF03MA09", [1, 2, 3], nameThePart),
  "which-sum": kind("EF03MA09", [1, 2], whichSum),
};
