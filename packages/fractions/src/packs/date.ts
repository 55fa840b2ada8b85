// A spreadsheet takes 1/2 for a date, and writes it back in whatever form its language prefers.
import { folded } from "./text.ts";

const MONTHS = [
  "janeiro january",
  "fevereiro february",
  "marco march",
  "abril april",
  "maio may",
  "junho june",
  "julho july",
  "agosto august",
  "setembro september",
  "outubro october",
  "novembro november",
  "dezembro december",
].map((names) => names.split(" ").flatMap((name) => [name, name.slice(0, 3)]));

const ENGLISH = MONTHS.map((names) => names.at(-1));

const CLOCK = /[ t]\d\d?:\d\d(?::\d\d)?(?: [ap]m)?$/;
const DAY_FIRST = /^(\d\d?)(?:[-/ ]| de )([a-z]+)\.?(?:(?:[-/ ]| de )\d{2,4})?$/;
const MONTH_FIRST = /^([a-z]+)\.?[-/ ](\d\d?|19\d\d|20\d\d)(?:, \d{4})?$/;
/** With a year, or with a leading zero, which nobody writes in a fraction. */
const NUMERIC = /^(\d\d?)([-/.])(\d\d?)\2(?:\d\d|\d{4})$|^(?=0[1-9]\/\d\d$|\d\d\/0[1-9]$)(\d\d)\/(\d\d)$/;
const ISO = /^\d{4}[-/.](\d\d?)[-/.](\d\d?)$/;
/** A date in a cell since made text shows as a count of days. These are the years 2020 to 2039. */
const SERIALS = { first: 43_831, last: 51_135 };
const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** The two numbers that were typed. Which came first depends on the spreadsheet's language, unless `isOrdered`. */
export interface Dated {
  readonly first: number;
  readonly second: number;
  readonly isOrdered?: boolean;
  /** Whether it also shows that its file's other dates are written in the order typed. */
  readonly showsOrder?: boolean;
}

/** Undefined if the cell is no date. A count of days is one only if some option of its row is a fraction or a date. */
export function readDate(cell: string, options: readonly string[]): Dated | undefined {
  const amongFractions = (): boolean => options.some((option) => option.includes("/") || readWritten(option));
  const serial = readSerial(cell);
  return readWritten(cell) ?? (serial && amongFractions() ? serial : undefined);
}

/** What it may have been. A fraction below one is likelier, and comes first. */
export function fractionsBehind({ first, second, isOrdered }: Dated): string[] {
  const [low, high] = [Math.min(first, second), Math.max(first, second)];
  return isOrdered ? [`${first}/${second}`] : [...new Set([`${low}/${high}`, `${high}/${low}`])];
}

function readWritten(cell: string): Dated | undefined {
  const text = folded(cell).replace(CLOCK, "");
  const [, day, name] = DAY_FIRST.exec(text) ?? [];
  // Only an American spreadsheet swaps the two: it takes 1/2 for January, and shows 2-Jan.
  const mayBeAmerican = text.includes("-") && ENGLISH.includes(name?.slice(0, 3) ?? "") && !text.endsWith(".");
  if (name && monthOf(name))
    return { first: Number(day), second: monthOf(name), isOrdered: !mayBeAmerican, showsOrder: !mayBeAmerican };
  // 1/50 has no fiftieth day, and becomes January 1950.
  const [, leading, year] = MONTH_FIRST.exec(text) ?? [];
  if (leading && monthOf(leading)) return { first: monthOf(leading), second: Number(year) % 100, isOrdered: true };
  const numeric = NUMERIC.exec(text);
  const [first, second] = [Number(numeric?.[1] ?? numeric?.[4]), Number(numeric?.[3] ?? numeric?.[5])];
  // There is no fifteenth month, so 1/15/26 is written as it was typed.
  if (numeric) return { first, second, showsOrder: second > MONTHS.length };
  const iso = ISO.exec(text);
  return iso ? { first: Number(iso[2]), second: Number(iso[1]) } : undefined;
}

export function readSerial(cell: string): Dated | undefined {
  const serial = /^\d{5}$/.test(cell) ? Number(cell) : 0;
  if (serial < SERIALS.first || serial > SERIALS.last) return undefined;
  let day = serial - SERIALS.first + 1;
  for (let month = 0; ; month++) {
    // 2020 was a leap year.
    const length = (DAYS_IN_MONTH[month % 12] ?? 0) + (month % 48 === 1 ? 1 : 0);
    if (day <= length) return { first: day, second: (month % 12) + 1 };
    day -= length;
  }
}

/** From 1, or 0 for a word that is no month. */
function monthOf(word: string): number {
  return MONTHS.findIndex((names) => names.includes(word)) + 1;
}
