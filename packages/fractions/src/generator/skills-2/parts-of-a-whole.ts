// Every hint lays its fraction along the number line, as the fifth year's code asks.
import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, written } from "../../questions/fraction.ts";
import { pictureOf } from "../../questions/picture.ts";
import { fraction, mixed, NONE } from "../choice.ts";
import { type ByLevel, lowestTerms, range } from "../draws.ts";
import type { Kinds } from "../kind.ts";
import { counted } from "../wording.ts";
import { asWritten, type Bounded, cast, kind, oneOf } from "./drafting.ts";

const PARTS: ByLevel<number[]> = { 1: range(3, 6), 2: range(5, 10), 3: [8, 9, 10, 12] };

function partOfOne(part: Fraction, other: string): Pick<Bounded, "right" | "picture" | "most" | "mistakes"> {
  const { numerator, denominator } = part;
  const others = denominator - numerator;
  const all = "Embaixo vai o total de partes, contando todas.";
  return {
    right: asWritten(part),
    picture: pictureOf("ruler", part),
    most: 1,
    mistakes: [
      [fraction(others, denominator), "counts-the-rest", other],
      [fraction(numerator, others), "part-to-part", `Não compare uma parte com a outra. ${all}`],
      [fraction(others, numerator), "part-to-part", `Não compare uma parte com a outra. ${all}`],
      [fraction(1, denominator), "stops-halfway", "Essa é a fração de uma parte só. Quantas a pergunta pede?"],
    ],
  };
}

function askShaded(dice: Dice, shape: "pie" | "bar" | "set"): string {
  const { name, pronoun } = cast(dice);
  const wordings = {
    pie: [
      "Que fração do círculo está pintada?",
      "As fatias pintadas da pizza são de calabresa. Que fração da pizza é de calabresa?",
      "Na roleta da festa junina, as partes pintadas dão prêmio. Que fração da roleta dá prêmio?",
    ],
    bar: [
      "Que fração da barra está pintada?",
      "A figura mostra a horta da escola. A parte pintada tem alface. Que fração da horta tem alface?",
      `A figura mostra o muro que ${name} está pintando. Que fração do muro ${pronoun} já pintou?`,
    ],
    set: [
      "Que fração das bolinhas está pintada?",
      `Estas são as miçangas da pulseira de ${name}. Que fração delas é colorida?`,
    ],
  };
  return dice.pick(wordings[shape]);
}

function shaded(dice: Dice, level: Level): Bounded {
  const shape = dice.pick(["pie", "bar", "set"] as const);
  const part = lowestTerms(dice, PARTS[level]);
  const painted = counted(part.numerator, "está pintada", "estão pintadas");
  return {
    prompt: askShaded(dice, shape),
    figure: pictureOf(shape, part),
    hint: `São ${part.denominator} ${shape === "set" ? "ao todo" : "partes iguais"}, e ${painted}. Na reta, ${written(part)} fica entre o 0 e o 1.`,
    ...partOfOne(part, "Essa é a fração que ficou em branco."),
  };
}

function story(dice: Dice, level: Level): Bounded {
  const { numerator: used, denominator: all } = lowestTerms(dice, PARTS[level]);
  const asksRest = level > 1 && dice.flip();
  const part = over(asksRest ? all - used : used, all);
  const { name, pronoun } = cast(dice);
  const ask = (done: string, rest: string): string => `${asksRest ? rest : done}?`;
  return {
    prompt: oneOf(
      dice,
      used <= 3 &&
        `${name} cortou um bolo de fubá em ${all} fatias iguais e comeu ${used}. Que fração do bolo ${ask(`${pronoun} comeu`, "sobrou")}`,
      all % 2 === 0 &&
        used > 1 &&
        `Uma pizza veio em ${all} fatias iguais, e a família comeu ${used}. Que fração da pizza ${ask("foi comida", "sobrou")}`,
      `Um jogo tem ${all} fases, e ${name} já venceu ${used}. Que fração das fases ${ask(`${pronoun} venceu`, "ainda falta")}`,
      `A horta tem ${all} canteiros iguais, e ${name} regou ${used}. Que fração da horta ${ask("foi regada", "falta regar")}`,
      `${name} bateu ${all} pênaltis e acertou ${used}. Que fração dos pênaltis ${pronoun} ${ask("acertou", "errou")}`,
      `Um livro tem ${all} capítulos, e ${name} já leu ${used}. Que fração dos capítulos ${ask(`${pronoun} leu`, "falta ler")}`,
    ),
    hint: `${asksRest ? `Primeiro, ${all} − ${used} = ${part.numerator}. ` : ""}A pergunta pede ${part.numerator} de um total de ${all}, ou seja, ${written(part)}.`,
    ...partOfOne(part, "Essa é a outra parte. Leia de novo o que a pergunta pede."),
  };
}

function uneven(dice: Dice, level: Level): Bounded {
  const shape = dice.pick(["pie", "bar"] as const);
  const part = dice.pick([over(1, 4), over(1, 6), over(1, 8), over(3, 8), ...(level === 3 ? [over(3, 10)] : [])]);
  const { numerator, denominator } = part;
  // The large piece is a half, which a child can see without measuring.
  const joined = denominator / 2;
  const ofThe = shape === "pie" ? "do círculo" : "da barra";
  return {
    prompt: oneOf(
      dice,
      `Olhe bem o tamanho das partes. Que fração ${ofThe} está pintada?`,
      `${cast(dice).name} dividiu a figura em partes de tamanhos diferentes. Que fração ${ofThe} está pintada?`,
    ),
    figure: { ...pictureOf(shape, part), joined },
    right: asWritten(part),
    hint: `O pedaço grande vale ${joined} dos pequenos. Com todos do mesmo tamanho, são ${denominator} partes.`,
    picture: pictureOf("ruler", part),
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

/** Some wholes and a bit. */
function improper(dice: Dice, level: Level): Fraction & { wholes: number; extra: number } {
  const { numerator: extra, denominator } = lowestTerms(dice, range(2, level + 3));
  const wholes = dice.between(1, level - 1);
  return { wholes, extra, numerator: wholes * denominator + extra, denominator };
}

function aboveOne(dice: Dice, level: Level): Bounded {
  const { wholes, extra, numerator, denominator } = improper(dice, level);
  const [shape, prompt] = dice.pick([
    ["pie", "Cada círculo é um inteiro. Que fração representa tudo o que está pintado?"],
    ["pie", "Cada torta é um inteiro. As fatias pintadas foram vendidas. Que fração foi vendida?"],
    ["bar", "Cada barra de chocolate é um inteiro, e comemos as partes pintadas. Que fração comemos?"],
  ] as const);
  return {
    prompt,
    figure: pictureOf(shape, over(numerator, denominator)),
    right: fraction(numerator, denominator),
    hint: `Cada parte vale 1/${denominator}, e há ${numerator} partes pintadas. Na reta, isso passa do ${wholes}.`,
    picture: pictureOf("ruler", over(numerator, denominator)),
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

function mixedNumber(dice: Dice, level: Level): Bounded {
  const { wholes, extra, numerator, denominator } = improper(dice, level);
  const value = over(numerator, denominator);
  const each = `Cada inteiro usa ${denominator} partes.`;
  return {
    prompt: oneOf(
      dice,
      `Qual número misto é igual a ${written(value)}?`,
      `Sobraram ${numerator} pedaços de torta, cada um com 1/${denominator} de torta. Que número misto mostra quanto sobrou?`,
    ),
    right: mixed(wholes, extra, denominator),
    hint: `Com ${numerator} partes, formamos ${counted(wholes, "inteiro")} e ainda ${extra === 1 ? "sobra" : "sobram"} ${written(over(extra, denominator))}.`,
    picture: pictureOf("ruler", value),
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
      [mixed(wholes + 1, extra, denominator), "miscounts", `O último inteiro não está completo. ${each}`],
    ],
  };
}

function sharing(dice: Dice, level: Level): Bounded {
  const { numerator: items, denominator: people } =
    level === 3 && dice.flip() ? improper(dice, 2) : lowestTerms(dice, range(3, 8), 2);
  const share = over(items, people);
  return {
    prompt: oneOf(
      dice,
      `Que fração é o resultado de ${items} ÷ ${people}?`,
      items < people &&
        `${items} pizzas foram divididas igualmente entre ${people} crianças. Que fração de pizza cada uma recebeu?`,
      `${cast(dice).name} repartiu ${items} tapiocas igualmente entre ${people} primos. Que fração mostra quanto cada um ganhou?`,
      `A professora dividiu ${items} cartolinas igualmente entre ${people} grupos. Que fração mostra quanto cada grupo recebeu?`,
    ),
    right: asWritten(share),
    hint: `Cada inteiro dividido por ${people} dá 1/${people}. São ${items} inteiros: ${items} ÷ ${people} = ${written(share)}.`,
    picture: pictureOf("ruler", share),
    mistakes: [
      [fraction(people, items), "swaps-terms", "Em cima vai o que é repartido. Embaixo, em quantas partes."],
      [fraction(1, people), "stops-halfway", `Isso é o que dá repartir um inteiro só. Aqui são ${items}.`],
      [fraction(items, items + people), "wrong-whole", `Não some os dois números. A divisão é por ${people}.`],
    ],
  };
}

export const PARTS_OF_A_WHOLE: Kinds = {
  shaded: kind("EF05MA03", [1, 2], shaded),
  story: kind("EF05MA03", [1, 2, 3], story),
  uneven: kind("EF05MA03", [2, 3], uneven),
  "above-one": kind("EF05MA03", [2, 3], aboveOne),
  "mixed-number": kind("EF05MA03", [3], mixedNumber),
  sharing: kind("EF05MA03", [2, 3], sharing),
};
