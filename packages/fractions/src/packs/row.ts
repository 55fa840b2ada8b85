import { list, parse } from "@core/kit";
import * as v from "valibot";
import { PAD_INDEXES, type PadIndex } from "../questions/question.ts";
import { CELL } from "../spreadsheet.ts";
import { folded, tidy } from "./text.ts";

/** A question as a teacher typed it, right or wrong. It has two to five options. */
export interface Row {
  /** Its number in the spreadsheet that it came from, if it did. */
  readonly number?: number;
  readonly prompt: string;
  /** The third is empty in a question of two options. */
  readonly options: readonly [string, string, string];
  /** A fourth option and a fifth. */
  readonly moreOptions?: readonly string[];
  /**
   * The right option: its index among `options`, "opção 4" or "opção 5". Any other text is what was typed under
   * `correta`, if that does not point to just one.
   */
  readonly key: PadIndex | string;
  readonly hint: string;
}

export const LETTERS = "ABCDE";
export const FEWEST_OPTIONS = 2;
export const MOST_OPTIONS = LETTERS.length;

const ROW = v.object({
  prompt: v.nullish(CELL, ""),
  options: list(CELL, 3, 3),
  moreOptions: v.optional(list(CELL, 0, MOST_OPTIONS - 3)),
  key: v.union([v.picklist(PAD_INDEXES), v.string()]),
  hint: v.nullish(CELL, ""),
});

/** An argument that should be a row, with text in every cell. What the cells say is for `checkRow` to judge. */
export function parseRow(row: Row, name: string): Row {
  const cells: object = parse(ROW, row, name);
  return { ...row, ...cells };
}

export function parseRows(rows: readonly Row[]): Row[] {
  parse(v.array(v.unknown()), rows, "rows");
  return Array.from(rows, (row, index) => parseRow(row, `rows[${index}]`));
}

/** All of a row's options, as far as the last that is filled in, and never fewer than two. */
export function optionsOf({ options, moreOptions = [] }: Row): string[] {
  const all = [...options, ...moreOptions];
  return all.slice(0, Math.max(FEWEST_OPTIONS, all.findLastIndex(Boolean) + 1));
}

export function withOptions(
  { moreOptions: _, ...row }: Row,
  [a = "", b = "", c = "", ...more]: readonly string[],
): Row {
  const moreOptions = more.slice(0, more.findLastIndex(Boolean) + 1);
  return { ...row, options: [a, b, c], ...(moreOptions.length > 0 && { moreOptions }) };
}

export function newRow(cells: Omit<Row, "options">, options: readonly string[]): Row {
  return withOptions({ ...cells, options: ["", "", ""] }, options.slice(0, MOST_OPTIONS));
}

/** A question read from running text, where it may have had more options than a row holds. */
export interface Written {
  readonly row: Row;
  readonly optionCount: number;
}

/** A key that points to no option, and that `checkRow` explains. */
export function severalKeys(positions: readonly (number | string)[]): string {
  return `opções ${positions.slice(0, MOST_OPTIONS).join(" e ")}`;
}

/** The key that points to an option and can mean nothing else. */
export function keyFor(index: number): Row["key"] {
  return PAD_INDEXES[index] ?? `opção ${index + 1}`;
}

export function tidied(row: Row): Row {
  const key = typeof row.key === "string" ? tidy(row.key) : row.key;
  return withOptions({ ...row, prompt: tidy(row.prompt), key, hint: tidy(row.hint) }, optionsOf(row).map(tidy));
}

/** The row with its key as an index, or as "opção 4" or "opção 5", if what was typed there points to just one option. */
export function withKeyResolved(row: Row): Row {
  const answer = answerOf(tidied(parseRow(row, "row")));
  return answer === undefined ? row : { ...row, key: keyFor(answer) };
}

/** The index of the right option, if the key can mean only one. */
export function answerOf(row: Row): number | undefined {
  const [answer, other] = meanings(row);
  return other === undefined ? answer : undefined;
}

/** The option that a typed key points to, under each way of reading it. */
export interface KeyReadings {
  /** Twins count as the first. */
  readonly text?: number;
  /** By its letter, or as "opção 2". */
  readonly letter?: number;
  /** The key as a small whole number, whether or not there are that many options. */
  readonly numeral?: number;
}

const VERDICTS = new Map(Object.entries({ v: "verdadeiro", f: "falso" }));
const NAMED = /^(?:(?:letra|opcao|alternativa|alt|option|resposta)[ ._]?)?\(?([a-e])[).]?$/;
const NUMBERED = /^(?:opcao|alternativa|alt|option|resposta|answer)[ ._]?([1-5])$|^([1-5]) ?[aªº°](?: opcao)?$/;
const LABELLED = /^\(?([a-e])[).] ?(.+)$/;

export function readKey(key: string, options: readonly string[]): KeyReadings {
  if (key === "") return {};
  const [word, words] = [folded(key), options.map(folded)];
  const text = options.includes(key)
    ? options.indexOf(key)
    : words.findIndex((one) => one === word || one === VERDICTS.get(word));
  const [, numeral] = /^0?([0-5])(?:[.)]|[.,]0+)?$/.exec(word) ?? [];
  return {
    text: text < 0 ? undefined : text,
    letter: namedOption(word, words),
    numeral: numeral === undefined ? undefined : Number(numeral),
  };
}

function namedOption(word: string, options: readonly string[]): number | undefined {
  const [, letter] = NAMED.exec(word) ?? [];
  if (letter) return LETTERS.indexOf(letter.toUpperCase());
  const [, number, ordinal] = NUMBERED.exec(word) ?? [];
  if (number ?? ordinal) return Number(number ?? ordinal) - 1;
  // "b) 1/2" counts only if both halves agree.
  const [, label = "", text] = LABELLED.exec(word) ?? [];
  const index = LETTERS.indexOf(label.toUpperCase());
  return text !== undefined && options[index] === text ? index : undefined;
}

/**
 * Every option that a row's key could mean, taken alone. A number is a position only where its file shows that keys are,
 * but it is enough to cast doubt on an option that it spells.
 */
export function meanings(row: Row): number[] {
  const { key } = row;
  if (typeof key === "number") return [key];
  if (/^opção [45]$/.test(key)) return [Number(key.at(-1)) - 1];
  const options = optionsOf(row);
  const { text, letter, numeral = 0 } = readKey(key, options);
  const rivals = text === undefined ? [letter] : [text, letter, numeral - 1];
  return [...options.keys()].filter((index) => rivals.includes(index));
}
