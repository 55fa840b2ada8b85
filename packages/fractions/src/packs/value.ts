import { folded } from "./row.ts";

/** An exact amount of some unit, which is empty for a plain number. */
interface Amount {
  readonly top: bigint;
  readonly bottom: bigint;
  readonly unit: string;
}

const NUMBER = /^(r\$ ?)?([-−]?)(?:(?:(\d+) (?:e )?)?(\d+)\/(\d+)|(\d+)(?:[.,](\d+))?) ?(%?) ?(\D*)$/;
/** As Brazilians write a thousand. */
const GROUPED = /(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)/;
const IN_WORDS = new Map([
  ["metade", "1/2"],
  ["a metade", "1/2"],
  ["meio", "1/2"],
  ["um meio", "1/2"],
  ["um inteiro", "1"],
]);

/** Whether two options say the same, or are worth the same: 1/2, 2/4, 0,5 and 50% all are. */
export function areEqual(first: string, second: string): boolean {
  if (folded(first) === folded(second)) return true;
  const [a, b] = [amountOf(first), amountOf(second)];
  return a !== undefined && b !== undefined && a.unit === b.unit && a.top * b.bottom === b.top * a.bottom;
}

function amountOf(option: string): Amount | undefined {
  const text = folded(option).replace(GROUPED, (digits) => digits.replaceAll(".", ""));
  const match = NUMBER.exec(IN_WORDS.get(text) ?? text);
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
