import { folded } from "./row.ts";

/** An exact amount of some unit, which is empty for a plain number. */
interface Amount {
  readonly top: bigint;
  readonly bottom: bigint;
  readonly unit: string;
}

const NUMBER = /^(r\$ ?)?([-−]?)(?:(?:(\d+) (?:e )?)?(\d+)\/(\d+)|(\d+)(?:[.,](\d+))?) ?(%?) ?(\D*)$/;
/** As Brazilians write a thousand. */
const GROUPED = /(^|[^\d.,])([1-9]\d{0,2}(?:\.\d{3})+)(?!\d)/;
/** Without their accents. */
const COUNTS = "zero um dois tres quatro cinco seis sete oito nove dez".split(" ");
const PARTS = "inteiro meio terco quarto quinto sexto setimo oitavo nono decimo".split(" ");
/** A letter before an option, and a full stop after it. */
const TRIMMINGS = /^\(?[abc]\) ?|[.;]$/g;

/** Whether two options say the same, or are worth the same: 1/2, 2/4, 0,5 and 50% all are. */
export function areEqual(first: string, second: string): boolean {
  if (folded(first) === folded(second)) return true;
  const [a, b] = [amountOf(first), amountOf(second)];
  return a !== undefined && b !== undefined && a.unit === b.unit && a.top * b.bottom === b.top * a.bottom;
}

function amountOf(option: string): Amount | undefined {
  const text = folded(option)
    .replace(TRIMMINGS, "")
    .replace(GROUPED, (_, before, digits) => before + digits.replaceAll(".", ""));
  const match = NUMBER.exec(inFigures(text));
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

/** "três quartos" as 3/4. Any other text stays as it is. */
function inFigures(text: string): string {
  const [, count = "", part = ""] =
    /^(\w+) (\w+?)s?$/.exec(/^(?:(?:a )?metade|meio)$/.test(text) ? "um meio" : text) ?? [];
  const top = /^\d+$/.test(count) ? Number(count) : COUNTS.indexOf(count);
  return top >= 0 && PARTS.includes(part) ? `${top}/${PARTS.indexOf(part) + 1}` : text;
}
