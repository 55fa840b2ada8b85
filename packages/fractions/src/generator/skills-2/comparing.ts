import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { compare, type Fraction, lcm, over, written } from "../../questions/fraction.ts";
import { equation, type Picture } from "../../questions/picture.ts";
import { type Choice, decimal } from "../choice.ts";
import { type ByLevel, lowestTerms, range, shuffled } from "../draws.ts";
import type { Kinds, Mistake } from "../kind.ts";
import type { Misconception } from "../misconception.ts";
import { confusion } from "../skills-1/comparing.ts";
import { asWritten, cast, type Drafter, isLowest, isUsual, kind, line, oneOf, threeOf } from "./drafting.ts";

/** A number as the question writes it: a fraction or a decimal. */
interface Term extends Choice {
  readonly value: Fraction;
}

/** Three different numbers from the least to the greatest, and how to tell. */
interface Trio {
  readonly terms: readonly Term[];
  readonly hint: string;
  readonly picture: Picture;
}

type Draw = (dice: Dice, level: Level) => Trio;

/** Denominators that share a small multiple. */
const FAMILIES: ByLevel<number[][]> = {
  1: [
    [2, 4, 8],
    [2, 3, 6],
  ],
  2: [
    [2, 5, 10],
    [2, 3, 4, 6, 12],
  ],
  3: [
    [3, 4, 6, 8],
    [2, 3, 6, 9],
    [2, 4, 5, 10],
  ],
};

const asFraction = (value: Fraction): Term => ({ ...asWritten(value), value });
const asDecimal = (value: Fraction): Term => ({ ...decimal(value.numerator, value.denominator), value });
const isDecimal = ({ text }: Term): boolean => text.includes(",");
const rising = (terms: readonly Term[]): Term[] => [...terms].sort((a, b) => compare(a.value, b.value));
const listed = (terms: readonly Term[]): string => terms.map(({ text }) => text).join(" < ");

/** The fifth year compares numbers as points on a line. */
function onLines(drawn: readonly Term[], hint: string): Trio {
  const terms = rising(drawn);
  const wholes = terms.some(({ value }) => value.numerator > value.denominator) ? 2 : 1;
  const picture = line(wholes, ...terms.map(({ value }) => value));
  const labels = terms.map((term) => (isDecimal(term) ? term.text : ""));
  return { terms, hint, picture: terms.some(isDecimal) ? { ...picture, labels } : picture };
}

function sameDenominator(dice: Dice): Trio {
  const parts = dice.pick([5, 7, 8, 9, 10]);
  const pool = range(1, parts - 1).map((numerator) => over(numerator, parts));
  const hint = "Com denominadores iguais, quanto maior o numerador, mais longe do 0 fica a fração.";
  return onLines(threeOf(dice, pool.filter(isLowest)).map(asFraction), hint);
}

function sameNumerator(dice: Dice, level: Level): Trio {
  const numerator = level === 1 ? 1 : dice.between(2, 3);
  const pool = range(numerator + 1, 10).map((parts) => over(numerator, parts));
  const hint = "Com numeradores iguais, quanto maior o denominador, mais perto do 0 fica a fração.";
  return onLines(threeOf(dice, pool.filter(isLowest)).map(asFraction), hint);
}

/** One in tenths and two in hundredths, so that their lengths mislead. */
function decimals(dice: Dice, level: Level): Trio {
  const wholes = level === 3 ? 100 : 0;
  const [first = 0, ...others] = threeOf(dice, range(2, 9));
  const hundredths = [10 * first, ...others.map((tenths) => 10 * tenths + (level === 1 ? 5 : dice.between(1, 9)))];
  const terms = rising(hundredths.map((count) => asDecimal(over(wholes + count, 100))));
  return onLines(terms, `Com duas casas depois da vírgula, fica fácil comparar: ${inHundredths(terms)}.`);
}

function inHundredths(terms: readonly Term[]): string {
  return terms.map(({ value }) => asDecimal(value).text.padEnd(4, "0")).join(" < ");
}

function fractionAmongDecimals(dice: Dice, level: Level): Trio {
  const part = lowestTerms(dice, level === 3 ? [4, 5] : [2, 4]);
  const tenths = range(1, 9).map((count) => over(count, 10));
  const others = shuffled(
    dice,
    tenths.filter((value) => compare(value, part) !== 0),
  ).slice(0, 2);
  const terms = rising([asFraction(part), ...others.map(asDecimal)]);
  return onLines(terms, `${written(part)} = ${asDecimal(part).text}. Com duas casas: ${inHundredths(terms)}.`);
}

/** In lowest terms and over different denominators, so no two are equal. */
function unlike(dice: Dice, level: Level): Trio {
  const denominators = threeOf(dice, dice.pick(FAMILIES[level]));
  const terms = rising(denominators.map((parts) => asFraction(lowestTerms(dice, [parts]))));
  const values = terms.map(({ value }) => value);
  const common = denominators.reduce(lcm);
  const alike = values.map(({ numerator, denominator }) => `${(numerator * common) / denominator}/${common}`);
  const hint = `Com frações equivalentes, de denominador ${common}: ${alike.join(" < ")}.`;
  return { terms, hint, picture: equation("bar", values, "<", "<") };
}

/** Why a child would think that `less` is worth more than `more`. */
function mixUp(less: Term, more: Term): [Misconception, string] {
  const [lone, other] = [less, more].filter((term) => !isDecimal(term));
  if (other) return confusion(less.value, more.value);
  if (lone)
    return [
      "reads-digits",
      `Escreva a fração como decimal antes de comparar: ${lone.text} = ${asDecimal(lone.value).text}.`,
    ];
  const tenths = "Compare primeiro os décimos, logo depois da vírgula.";
  if (less.text.length === more.text.length) return ["place-value", tenths];
  const why = less.text.length > more.text.length ? "longer-is-larger" : "shorter-is-larger";
  return [why, `A quantidade de algarismos não diz qual decimal é maior. ${tenths}`];
}

/** A comma between decimals would read as part of them. */
function separatorFor(terms: readonly Term[]): string {
  return terms.some(isDecimal) ? ";" : ",";
}

function askExtreme(dice: Dice, terms: readonly Term[], most: "maior" | "menor"): string {
  const [a, b, c] = shuffled(dice, terms).map(({ text }) => text);
  const comma = separatorFor(terms);
  const { name, friend } = cast(dice);
  const areParts = !terms.some(isDecimal);
  const areDecimals = terms.every(isDecimal);
  const areAboveOne = terms.every(({ value }) => value.numerator > value.denominator);
  const areWeights =
    !areParts && isUsual("quilo", ...terms.filter((term) => !isDecimal(term)).map(({ value }) => value));
  return oneOf(
    dice,
    `Qual é o ${most} destes números: ${a}${comma} ${b} ou ${c}?`,
    `Na reta numérica, qual fica mais à ${most === "maior" ? "direita" : "esquerda"}: ${a}${comma} ${b} ou ${c}?`,
    `Em um jogo de cartas, vence o ${most} número. Saíram ${a}${comma} ${b} e ${c}. Qual vence?`,
    areParts && `Três amigos leem o mesmo livro. Já leram ${a}, ${b} e ${c} dele. Qual é a ${most} dessas partes?`,
    areParts &&
      `${name} completou ${a} do álbum da Copa; ${friend}, ${b}; e a professora, ${c}. Qual é a ${most} fração?`,
    areParts &&
      `Três garrafas iguais têm suco de caju até ${a}, ${b} e ${c} da altura. Qual fração indica a ${most} quantidade?`,
    areParts && `Na gincana, as equipes já fizeram ${a}, ${b} e ${c} do percurso. Qual é a ${most} dessas frações?`,
    areAboveOne && `${name} deu três saltos na areia: ${a} m, ${b} m e ${c} m. Qual foi o ${most}, em metros?`,
    areDecimals &&
      !areAboveOne &&
      `Três mudas de ipê medem ${a} m, ${b} m e ${c} m. Qual é a ${most} altura, em metros?`,
    areWeights &&
      `Na feira, ${name} comprou ${a} kg de caju, ${b} kg de uva e ${c} kg de manga. Qual é a ${most} quantidade, em kg?`,
    areWeights &&
      `${name} mora a ${a} km da escola, a ${b} km da praça e a ${c} km do rio. Qual é a ${most} distância, em km?`,
  );
}

function extreme(draw: Draw): Drafter {
  return (dice, level) => {
    const { terms, hint, picture } = draw(dice, level);
    const asksGreatest = dice.flip();
    const [right, ...others] = (asksGreatest ? [...terms].reverse() : terms) as [Term, ...Term[]];
    return {
      prompt: askExtreme(dice, terms, asksGreatest ? "maior" : "menor"),
      right,
      hint,
      picture,
      mistakes: others.map((other) => [other, ...(asksGreatest ? mixUp(other, right) : mixUp(right, other))]),
    };
  };
}

function order(...draws: Draw[]): Drafter {
  return (dice, level) => {
    const { terms, hint, picture } = dice.pick(draws)(dice, level);
    const [least, middle, greatest] = terms as [Term, Term, Term];
    const [a, b, c] = shuffled(dice, terms).map(({ text }) => text);
    const comma = separatorFor(terms);
    const list = (...ordered: Term[]): Choice => ({ text: listed(ordered), worth: listed(ordered) });
    return {
      prompt: oneOf(
        dice,
        `Como ficam ${a}${comma} ${b} e ${c} em ordem crescente?`,
        `${cast(dice).name} vai pendurar ${a}${comma} ${b} e ${c} no varal dos números, do menor para o maior. Qual é a ordem?`,
        `A senha do baú são os números ${a}${comma} ${b} e ${c}, do menor para o maior. Qual é a senha?`,
      ),
      right: list(...terms),
      hint,
      picture,
      mistakes: shuffled<Mistake>(dice, [
        [list(greatest, middle, least), ...mixUp(least, greatest)],
        [list(middle, least, greatest), ...mixUp(least, middle)],
        [list(least, greatest, middle), ...mixUp(middle, greatest)],
      ]),
    };
  };
}

export const COMPARING: Kinds = {
  "same-denominator": kind("EF05MA05", [1], extreme(sameDenominator)),
  "same-numerator": kind("EF05MA05", [1, 2], extreme(sameNumerator)),
  decimals: kind("EF05MA05", [1, 2, 3], extreme(decimals)),
  "among-decimals": kind("EF05MA05", [2, 3], extreme(fractionAmongDecimals)),
  order: kind("EF05MA05", [2, 3], order(sameNumerator, decimals, fractionAmongDecimals)),
  unlike: kind("EF06MA07", [1, 2, 3], extreme(unlike)),
  "order-unlike": kind("EF06MA07", [1, 2, 3], order(unlike)),
};
