import { type Fraction, over, reduced, written } from "../questions/fraction.ts";

/** An option's text, and what it is worth. Both are made from one number, so they cannot disagree. */
export interface Choice {
  readonly text: string;
  /** The same for choices of equal value. Null for one that no child would write, such as 2/0 or 2.5 marbles. */
  readonly worth: string | null;
}

/** A choice that does not apply to the numbers drawn. */
export const NONE: Choice = { text: "", worth: null };

function choice(text: string, value: Fraction): Choice {
  const isWritable = [value.numerator, value.denominator].every((term) => Number.isInteger(term) && term > 0);
  return isWritable ? { text, worth: written(reduced(value)) } : NONE;
}

export function fraction(numerator: number, denominator: number): Choice {
  return choice(`${numerator}/${denominator}`, over(numerator, denominator));
}

export function whole(count: number): Choice {
  return choice(String(count), over(count, 1));
}

/** In lowest terms, and a whole number if it is one. */
export function simplest(numerator: number, denominator: number): Choice {
  const lowest = reduced(over(numerator, denominator));
  return lowest.denominator === 1 ? whole(lowest.numerator) : fraction(lowest.numerator, lowest.denominator);
}

export function mixed(wholes: number, numerator: number, denominator: number): Choice {
  return choice(`${wholes} ${numerator}/${denominator}`, over(wholes * denominator + numerator, denominator));
}

export function percent(hundredths: number): Choice {
  return choice(`${hundredths}%`, over(hundredths, 100));
}

/** With a decimal comma. The fraction must come out in thousandths. */
export function decimal(numerator: number, denominator: number): Choice {
  const thousandths = (1000 * numerator) / denominator;
  const digits = String(thousandths).padStart(4, "0");
  return choice(`${digits.slice(0, -3)},${digits.slice(-3)}`.replace(/,?0{0,3}$/, ""), over(thousandths, 1000));
}

/** What a child gets by taking the fraction's bar for a comma: 3/10 as 3,10. */
export function aroundComma(before: number, after: number): Choice {
  const scale = Number(`1${"0".repeat(String(after).length)}`);
  return choice(`${before},${after}`, over(before * scale + after, scale));
}

/** Two terms read as the digits of one number: 3/4 as 34. */
export function runTogether(first: number, second: number): number {
  return Number(`${first}${second}`);
}

export function ordering(fractions: readonly Fraction[]): Choice {
  const text = fractions.map(written).join(" < ");
  return { text, worth: text };
}
