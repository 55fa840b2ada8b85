// The numbers that clouds and weights carry, and the right and wrong ways to compare them.
import type { Misconception } from "../../../generator/misconception.ts";
import { compare, type Fraction, lcm, over, written } from "../../../questions/fraction.ts";

/** A value, and how it is written: "3/4" or "0,75". */
export interface Quantity extends Fraction {
  readonly label: string;
}

export function fraction(numerator: number, denominator: number): Quantity {
  return { numerator, denominator, label: written(over(numerator, denominator)) };
}

/** In tenths where that is exact. */
export function decimal(hundredths: number): Quantity {
  const places = hundredths % 10 === 0 ? 1 : 2;
  const value = places === 1 ? over(hundredths / 10, 10) : over(hundredths, 100);
  return { ...value, label: (hundredths / 100).toFixed(places).replace(".", ",") };
}

export const HALF = fraction(1, 2);
export const ONE = over(1, 1);

const isFraction = ({ label }: Quantity): boolean => label.includes("/");
const isDecimal = ({ label }: Quantity): boolean => label.includes(",");

/** "1/2, 1/3 e 1/4". Decimals have commas of their own, so they are set apart by semicolons. */
export function listed(quantities: readonly Quantity[]): string {
  const labels = quantities.map(({ label }) => label);
  const head = labels.slice(0, -1).join(quantities.some(isDecimal) ? "; " : ", ");
  return [head, labels.at(-1)].filter(Boolean).join(" e ");
}

/** How large a number seems to a child who thinks in one mistaken way. */
type Seeming = (quantity: Quantity) => number;

/** The mistaken ways to compare that numbers written like these can call up. */
export function mistakenSizes(quantities: readonly Quantity[]): [Misconception, Seeming][] {
  if (quantities.every(isDecimal)) {
    return [
      ["longer-is-larger", ({ numerator }): number => numerator],
      ["shorter-is-larger", ({ numerator, denominator }): number => numerator - 10 * denominator],
    ];
  }
  if (quantities.some(isDecimal)) {
    // She reads 3/4 as 3,4.
    const read: Seeming = (quantity) =>
      isFraction(quantity)
        ? Number(`${quantity.numerator}.${quantity.denominator}`)
        : quantity.numerator / quantity.denominator;
    return [["reads-digits", read]];
  }
  if (!quantities.every(isFraction)) return [];
  if (new Set(quantities.map(({ denominator }) => denominator)).size === 1)
    return [["smaller-wins", ({ numerator }): number => -numerator]];
  return [
    ["numerator-only", ({ numerator }): number => numerator],
    ["larger-denominator", ({ denominator }): number => denominator],
    ["denominator-only", ({ denominator }): number => -denominator],
  ];
}

/** The largest common denominator that a child is asked to follow. */
const MOST_PARTS = 40;
const LANDMARKS = [
  { value: ONE, passes: "passa de 1", reaches: "chega a 1" },
  { value: HALF, passes: "passa da metade", reaches: "chega à metade" },
];

/** A sentence that says whether `one` is less or more than `other`, with the simplest reason that shows it. */
export function whyUnequal(one: Quantity, other: Quantity): string {
  const reason = reasonFor(one, other);
  return `${one.label} é ${compare(one, other) < 0 ? "menor" : "maior"} que ${other.label}${reason ? `: ${reason}` : ""}.`;
}

function reasonFor(one: Quantity, other: Quantity): string | null {
  const pair = [one, other];
  const isLess = compare(one, other) < 0;
  const [less, more] = isLess ? [one, other] : [other, one];
  const common = lcm(one.denominator, other.denominator);
  const inParts = (parts: number): number[] => pair.map((each) => (each.numerator * parts) / each.denominator);
  const missing = ({ numerator, denominator }: Quantity): number => denominator - numerator;
  if (pair.every(isFraction)) {
    if (one.denominator === other.denominator) return `tem ${isLess ? "menos" : "mais"} partes do mesmo tamanho`;
    if (one.numerator === other.numerator)
      return isLess ? "mais cortes, partes menores" : "menos cortes, partes maiores";
  } else if (100 % common === 0) {
    const [parts, name] = 10 % common === 0 ? [10, "décimos"] : [100, "centésimos"];
    return `em ${name}, ${inParts(parts).join(" contra ")}`;
  }
  for (const { value, passes, reaches } of LANDMARKS) {
    if (compare(less, value) <= 0 && compare(more, value) >= 0)
      return `só ${more.label} ${compare(more, value) > 0 ? passes : reaches}`;
  }
  const isNearOne = missing(more) > 0 && (missing(less) === missing(more) || compare(less, over(2, 3)) > 0);
  if (pair.every(isFraction) && isNearOne)
    return `para 1, falta ${pair.map((each) => `${missing(each)}/${each.denominator}`).join(" contra ")}`;
  return common > MOST_PARTS ? null : `é ${inParts(common).join(`/${common} contra `)}/${common}`;
}
