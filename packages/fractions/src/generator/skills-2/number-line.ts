import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, written } from "../../questions/fraction.ts";
import { type Choice, fraction, NONE, whole } from "../choice.ts";
import { type ByLevel, lowestTerms, shuffled } from "../draws.ts";
import type { Kinds, Mistake } from "../kind.ts";
import { counted, portion } from "../wording.ts";
import { asWritten, type Bounded, cast, isUsual, kind, line, oneOf, threeOf } from "./drafting.ts";

/** The fourth year has these unit fractions and no others, even as wrong options. */
const UNITS = [2, 3, 4, 5, 10, 100];
const UNITS_AT: ByLevel<number[]> = { 1: [2, 3, 4, 5], 2: [2, 3, 4, 5, 10], 3: UNITS };
const PARTS: ByLevel<number[]> = { 1: [3, 4, 5, 6], 2: [5, 6, 7, 8, 10], 3: [2, 3, 4, 5] };
const COUNT_SPACES = "Conte os espaços entre o 0 e o 1, e não os risquinhos.";
const ONE_WHOLE = "O inteiro vai só do 0 ao 1. Em quantos espaços esse trecho foi dividido?";

function unit(parts: number): Choice {
  return UNITS.includes(parts) ? fraction(1, parts) : NONE;
}

/** The two of the year's unit fractions that are most like this one. */
function miscounts(parts: number): Mistake[] {
  return UNITS.filter((other) => other !== parts)
    .sort((a, b) => Math.abs(a - parts) - Math.abs(b - parts) || a - b)
    .slice(0, 2)
    .map((other) => [
      unit(other),
      "miscounts",
      `Para ser 1/${other}, o inteiro teria ${other} partes iguais. Quantas tem?`,
    ]);
}

function askPoint(dice: Dice, wholes: number): string {
  const { name, pronoun } = cast(dice);
  return oneOf(
    dice,
    "Que fração a seta marca na reta?",
    "O pato saiu do 0 e parou na seta. Em que fração ele parou?",
    "Uma joaninha pousou na reta, bem onde está a seta. Que fração fica nesse ponto?",
    `${name} vai escrever uma fração no ponto da seta. Qual ${pronoun} deve escrever?`,
    wholes === 1 && `A casa de ${name} fica no 0, e a escola, no 1. Que fração do caminho vai da casa até a seta?`,
    wholes === 1 && "A corrida de saco vai do 0 ao 1. Quem está na seta já fez que fração do percurso?",
    wholes > 1 && `Na pista, cada inteiro é uma volta. A seta mostra quanto ${name} correu. Que fração ela marca?`,
  );
}

/** At the top level the line goes past 1, and its whole length can be mistaken for the unit. */
function unitPoint(dice: Dice, level: Level): Bounded {
  const wholes = level === 3 ? 2 : 1;
  const parts = dice.pick(UNITS_AT[level === 2 ? 2 : 1]);
  const picture = line(wholes, over(1, parts));
  return {
    prompt: askPoint(dice, wholes),
    figure: picture,
    right: unit(parts),
    hint: `Do 0 ao 1 há ${parts} espaços iguais. Cada espaço vale 1/${parts}.`,
    picture,
    mistakes: [
      [unit(parts * wholes), "wrong-whole", ONE_WHOLE],
      [unit(parts + 1), "counts-marks", COUNT_SPACES],
      [unit(parts - 1), "counts-marks", COUNT_SPACES],
      ...miscounts(parts),
    ],
  };
}

function unitMeasure(dice: Dice, level: Level): Bounded {
  const parts = dice.pick(UNITS_AT[level].slice(level - 1));
  const { name } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Na reta, o trecho do 0 ao 1 foi dividido em ${parts} espaços iguais. Quanto mede cada espaço?`,
      parts < 100 && `${name} cortou a linha da pipa em ${parts} pedaços iguais. Que fração da linha é cada pedaço?`,
      parts < 100 && `Uma trilha no parque tem ${parts} trechos iguais. Que fração da trilha é cada trecho?`,
      parts > 3 &&
        `${name} atravessou o ${parts > 10 ? "campo" : "quarto"} com ${parts} passos iguais. Que fração do caminho é cada passo?`,
      isUsual("metro", over(1, parts)) &&
        `Uma fita de 1 metro foi dividida em ${parts} partes iguais. Que fração do metro é cada parte?`,
      parts === 100 && "Um metro tem 100 centímetros. Que fração do metro é cada centímetro?",
    ),
    right: unit(parts),
    hint: `Um inteiro dividido em ${parts} partes iguais: cada uma mede 1/${parts}.`,
    picture: line(1, over(1, parts)),
    mistakes: miscounts(parts),
  };
}

function nearest(dice: Dice, level: Level): Bounded {
  const drawn = threeOf(dice, UNITS_AT[level]);
  const rising = [...drawn].sort((a, b) => b - a);
  const toZero = dice.flip();
  const [right = 0, ...others] = toZero ? rising : [...rising].reverse();
  const [a, b, c] = drawn.map((parts) => `1/${parts}`);
  const [end, extreme] = toZero ? [0, "curto"] : [1, "comprido"];
  return {
    prompt: oneOf(
      dice,
      `Na reta numérica, qual fica mais perto do ${end}: ${a}, ${b} ou ${c}?`,
      `Três sapos saíram do 0 e pularam até ${a}, ${b} e ${c}. Qual foi o pulo mais ${extreme}?`,
      `No varal dos números, do 0 ao 1, a turma pendurou ${a}, ${b} e ${c}. Qual ficou mais perto do ${end}?`,
    ),
    right: unit(right),
    hint: "Quanto mais partes tem o inteiro, menor é cada uma e mais perto do 0 ela fica.",
    picture: line(1, ...rising.map((parts) => over(1, parts))),
    mistakes: others.map((parts) => [
      unit(parts),
      "larger-denominator",
      `Dividir o inteiro em ${parts} dá partes ${toZero ? "maiores" : "menores"} do que dividir em ${right}.`,
    ]),
  };
}

function hops(dice: Dice, level: Level): Bounded {
  const parts = dice.pick(UNITS_AT[level === 1 ? 2 : 1]);
  const [step, wholes] = [over(1, parts), level === 1 ? 1 : dice.between(2, level)];
  const count = parts * wholes;
  const { name } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `O pato dá pulos de 1/${parts} na reta. Com quantos pulos ele vai do 0 ao ${wholes}?`,
      `Quantas vezes 1/${parts} cabe no trecho da reta que vai do 0 ao ${wholes}?`,
      `No jogo de ${name}, o peão anda 1/${parts} na reta a cada jogada. Em quantas jogadas ele vai do 0 ao ${wholes}?`,
      isUsual("metro", step) &&
        `Um grilo dá saltos de ${portion(step, "metro")}. Com quantos saltos ele percorre ${counted(wholes, "metro")}?`,
    ),
    right: whole(count),
    hint: `Em cada inteiro, 1/${parts} cabe ${parts} vezes.${wholes > 1 ? ` Em ${wholes} inteiros, cabe ${count} vezes.` : ""}`,
    picture: line(wholes, step),
    mistakes: [
      [whole(parts), "ignores-wholes", `Assim só se chega ao 1. Falta ir até o ${wholes}.`],
      [whole(count + 1), "counts-marks", "O 0 é a partida e não entra na conta. Conte só os espaços."],
      [whole(count - 1), "counts-marks", `Assim ainda falta um espaço para chegar ao ${wholes}.`],
    ],
  };
}

/** Not a unit fraction, and above one at the top level. */
function drawPoint(dice: Dice, level: Level): Fraction {
  const { numerator, denominator } = lowestTerms(dice, PARTS[level], level === 3 ? 1 : 2);
  return over(numerator + (level === 3 ? denominator : 0), denominator);
}

function furtherPoint(dice: Dice, level: Level): Bounded {
  const point = drawPoint(dice, level);
  const { numerator: steps, denominator: parts } = point;
  const wholes = level === 3 ? 2 : 1;
  const picture = line(wholes, point);
  return {
    prompt: askPoint(dice, wholes),
    figure: picture,
    right: asWritten(point),
    hint: `Cada espaço vale 1/${parts}. A seta está a ${steps} espaços do 0.`,
    picture,
    mistakes: [
      [fraction(steps, parts * wholes), "wrong-whole", ONE_WHOLE],
      [fraction(steps + 1, parts + 1), "counts-marks", "Conte os espaços, e não os risquinhos."],
      [fraction(steps - parts, parts), "ignores-wholes", "A seta já passou do 1. Conte os espaços desde o 0."],
      [fraction(parts - steps, parts), "counts-the-rest", "Essa é a distância da seta até o 1. Comece a contar no 0."],
    ],
  };
}

function landing(dice: Dice, level: Level): Bounded {
  const point = drawPoint(dice, level);
  const { numerator: steps, denominator: parts } = point;
  const { name } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Um sapo saiu do 0 e deu ${steps} pulos de 1/${parts} na reta. Onde ele parou?`,
      `${name} riscou uma reta no pátio, saiu do 0 e deu ${steps} passos de 1/${parts}. Em que ponto parou?`,
      `Na reta, que fração fica a ${steps} espaços do 0, se cada espaço vale 1/${parts}?`,
    ),
    right: asWritten(point),
    hint: `São ${steps} espaços de 1/${parts}, contados desde o 0: ${written(point)}.`,
    picture: line(level === 3 ? 2 : 1, point),
    mistakes: [
      [fraction(steps, steps * parts), "multiplies-both", `Os espaços não mudam de tamanho: cada um vale 1/${parts}.`],
      [
        fraction(parts, steps),
        "swaps-terms",
        "Em cima vai quantos espaços foram percorridos. Embaixo, quantos há em um inteiro.",
      ],
      [fraction(steps + 1, parts), "counts-marks", "Assim há um espaço a mais. Conte os espaços, e não os risquinhos."],
    ],
  };
}

function betweenWholes(dice: Dice): Bounded {
  const { numerator: extra, denominator: parts } = lowestTerms(dice, PARTS[3]);
  const wholes = dice.between(1, 3);
  const point = over(wholes * parts + extra, parts);
  const { name } = cast(dice);
  const after = (first: number): Choice => ({ text: `entre ${first} e ${first + 1}`, worth: String(first) });
  const count = `Cada inteiro tem ${parts} partes. Quantos inteiros dá para formar com ${point.numerator}?`;
  return {
    prompt: oneOf(
      dice,
      `Entre quais números da reta fica ${written(point)}?`,
      `${name} vai pendurar o cartão ${written(point)} no varal dos números. Entre quais números ele fica?`,
      `No mapa do tesouro, o baú está no ponto ${written(point)} de uma reta. Entre quais números devemos cavar?`,
    ),
    right: after(wholes),
    hint: `${written(point)} = ${wholes} ${extra}/${parts}. Passa do ${wholes}, mas não chega ao ${wholes + 1}.`,
    picture: line(wholes + 1, point),
    mistakes: shuffled<Mistake>(dice, [
      [after(0), "ignores-wholes", "Nem toda fração é menor que 1. Aqui o número de cima é maior que o de baixo."],
      [after(point.numerator), "numerator-only", count],
      [after(parts), "denominator-only", count],
    ]),
  };
}

export const NUMBER_LINE: Kinds = {
  "unit-point": kind("EF04MA09", [1, 2, 3], unitPoint),
  "unit-measure": kind("EF04MA09", [1, 2, 3], unitMeasure),
  nearest: kind("EF04MA09", [1, 2, 3], nearest),
  hops: kind("EF04MA09", [1, 2, 3], hops),
  "further-point": kind("EF05MA03", [1, 2, 3], furtherPoint),
  landing: kind("EF05MA03", [1, 2, 3], landing),
  "between-wholes": kind("EF05MA03", [3], betweenWholes),
};
