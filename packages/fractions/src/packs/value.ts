import { LIMITS } from "../questions/question.ts";
import { folded } from "./text.ts";

/** An exact amount of some unit, which is empty for a plain number. */
interface Amount {
  readonly top: bigint;
  readonly bottom: bigint;
  readonly unit: string;
}

const NUMBER = /^(r\$ ?)?([-−]?)(?:(?:(\d+) )?(\d+)\/(\d+)|(\d+)(?:[.,](\d+))?) ?(%?) ?(\D*)$/;
/** What people put between the wholes and the fraction: 1 e 2/7, 1+2/7, 1 inteiro e 2/7, 1 (2/7), and a plumber's 1.1/2. */
const MIXED = /^(\d+)(?: inteiros?)?(?: e | mais | ?\+ ?|[ ._]|(?=\())\(?(\d+\/\d+)\)?/;
/** As Brazilians write a thousand. */
const GROUPED = /(^|[^\d.,])([1-9]\d{0,2}(?:\.\d{3})+)(?!\d)/;
/** Without their accents. */
const COUNTS = "zero um dois tres quatro cinco seis sete oito nove dez".split(" ");
const PARTS = "inteiro meio terco quarto quinto sexto setimo oitavo nono decimo".split(" ");
/** A letter before an option, and a full stop after it. */
const TRIMMINGS = /^\(?[a-e]\) ?|[.;]$/g;

/** Whether two options say the same, or are worth the same: 1/2, 2/4, 0,5 and 50% all are. */
export function areEqual(first: string, second: string): boolean {
  if (folded(first) === folded(second)) return true;
  // Too long to be an option, and the arithmetic on endless digits is slow.
  if (Math.max(first.length, second.length) > LIMITS.sentence) return false;
  const [a, b] = [amountOf(first), amountOf(second)];
  return a !== undefined && b !== undefined && a.unit === b.unit && a.top * b.bottom === b.top * a.bottom;
}

function amountOf(option: string): Amount | undefined {
  const text = folded(option)
    .replace(TRIMMINGS, "")
    .replace(GROUPED, (_, before, digits) => before + digits.replaceAll(".", ""));
  const match = NUMBER.exec(inFigures(text).replace(MIXED, "$1 $2"));
  if (!match) return undefined;
  const [
    ,
    currency = "",
    minus,
    wholes = "0",
    numerator,
    denominator = "",
    integer,
    decimals = "",
    percent,
    unit = "",
  ] = match;
  const bottom = BigInt(numerator ? denominator : `1${"0".repeat(decimals.length)}`);
  if (bottom === 0n) return undefined;
  const top = numerator ? BigInt(wholes) * bottom + BigInt(numerator) : BigInt(`${integer}${decimals}`);
  return {
    top: minus ? -top : top,
    bottom: percent ? 100n * bottom : bottom,
    // "1/2 de litro" and "0,5 litros" are of one unit, and "1 inteiro" is of none.
    unit: currency.trim() + unit.replace(/^d[aeo] |s$/g, "").replace(/^inteiro$/, ""),
  };
}

/** "três quartos" as 3/4, and "um e meio" as 1 1/2. Any other text stays as it is. */
function inFigures(text: string): string {
  const [, wholes = "", rest = ""] = /^(\w+)(?: inteiros?)? e (.+)$/.exec(text) ?? [];
  if (countOf(wholes) >= 0) return `${countOf(wholes)} e ${inFigures(rest)}`;
  const [, count = "", part = ""] =
    /^(\w+) (\w+?)s?$/.exec(/^(?:(?:a )?metade|mei[oa])$/.test(text) ? "um meio" : text) ?? [];
  return countOf(count) >= 0 && PARTS.includes(part) ? `${countOf(count)}/${PARTS.indexOf(part) + 1}` : text;
}

/** Negative for a word that is no number. */
function countOf(word: string): number {
  return /^\d+$/.test(word) ? Number(word) : COUNTS.indexOf(word);
}
