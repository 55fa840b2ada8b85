// The numbers that clouds and weights carry, and the right and wrong ways to compare them.
import type { Misconception } from "../../../generator/misconception.ts";
import { compare, type Fraction, lcm, over, written } from "../../../questions/fraction.ts";

/** A value, and how it is written: "3/4", "0,75" or "1". */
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
export const ONE: Quantity = { numerator: 1, denominator: 1, label: "1" };

const isFraction = ({ label }: Quantity): boolean => label.includes("/");
const isDecimal = ({ label }: Quantity): boolean => label.includes(",");

/** "1/2, 1/3 e 1/4". Decimals have commas of their own, so semicolons part them. */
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

/** A sentence that says that `less` is less than `more`, with the simplest reason that shows it. */
export function whyLess(less: Quantity, more: Quantity): string {
  const reason = reasonFor(less, more);
  return `${less.label} é menor que ${more.label}${reason ? `: ${reason}` : ""}.`;
}

function reasonFor(less: Quantity, more: Quantity): string | null {
  const pair = [less, more];
  const inParts = (parts: number): number[] => pair.map((one) => (one.numerator * parts) / one.denominator);
  const missing = ({ numerator, denominator }: Quantity): number => denominator - numerator;
  const common = lcm(less.denominator, more.denominator);
  if (more.label === ONE.label) return "não chega a um inteiro";
  if (pair.every(isFraction)) {
    if (less.denominator === more.denominator) return "tem menos partes do mesmo tamanho";
    if (less.numerator === more.numerator) return "mais cortes, partes menores";
  }
  if (pair.some(isDecimal) && 100 % common === 0) {
    const [parts, name] = 10 % common === 0 ? [10, "décimos"] : [100, "centésimos"];
    return `em ${name}, ${inParts(parts).join(" contra ")}`;
  }
  if (compare(less, ONE) < 0 && compare(more, ONE) > 0) return `só ${more.label} passa de 1`;
  if (compare(less, HALF) <= 0 && compare(more, HALF) > 0) return `só ${more.label} passa da metade`;
  if (compare(less, HALF) < 0 && compare(more, HALF) === 0) return "não chega à metade";
  if (pair.every(isFraction) && missing(more) > 0 && (missing(less) === missing(more) || compare(less, over(2, 3)) > 0))
    return `para 1, falta ${missing(less)}/${less.denominator} contra ${missing(more)}/${more.denominator}`;
  if (common > MOST_PARTS) return null;
  return `é ${inParts(common).join(`/${common} contra `)}/${common}`;
}
