import { list, parse } from "@core/kit";
import * as v from "valibot";
import { PAD_INDEXES, type PadIndex } from "../questions/question.ts";
import { CELL } from "../spreadsheet.ts";

/** A question as a teacher typed it, right or wrong. */
export interface Row {
  /** Its number in the spreadsheet that it came from, if it did. */
  readonly number?: number;
  readonly prompt: string;
  readonly options: readonly [string, string, string];
  /** The right option: its index, or what was typed under `correta` if that does not point to just one. */
  readonly key: PadIndex | string;
  readonly hint: string;
}

const ROW = v.object({
  prompt: v.nullish(CELL, ""),
  options: list(CELL, 3, 3),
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

export const LETTERS = ["A", "B", "C"] as const;

/** Controls, and characters that are invisible or turn the text around. Joiners stay, for the emoji that need them. */
const UNSEEN = /[\p{Cc}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/gu;

/** No language has so many on one letter, and sorting thousands of them into order would take minutes. */
const PILED_ACCENTS = /(\p{M}{8})\p{M}+/gu;

/** One line of plain text. Word's ½ becomes 1/2, which the game can stack and a screen reader can say. */
export function tidy(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replace(/(\d?)([¼-¾⅐-⅞])/g, (_, digit: string, sign: string) => `${digit && `${digit} `}${sign.normalize("NFKC")}`)
    .replace(/[⁄∕]/g, "/")
    .replace(/\s/g, (space) => (space === "\uFEFF" ? "" : " "))
    .replace(UNSEEN, "")
    .replace(PILED_ACCENTS, "$1")
    .replace(/ {2,}/g, " ")
    .trim()
    .normalize();
}

export function tidied(row: Row): Row {
  const [a, b, c] = row.options;
  const key = typeof row.key === "string" ? tidy(row.key) : row.key;
  return { ...row, prompt: tidy(row.prompt), options: [tidy(a), tidy(b), tidy(c)], key, hint: tidy(row.hint) };
}

/** Text without its case, its accents, or spaces around a fraction's bar. */
export function folded(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/ ?\/ ?/g, "/")
    .toLowerCase();
}

/** The row with its key as an index, if what was typed there points to just one option. */
export function withKeyResolved(row: Row): Row {
  const [right, other] = meanings(tidied(parseRow(row, "row")));
  return right === undefined || other !== undefined ? row : { ...row, key: right };
}

/** Every option that the key could mean: the one it spells, and the one whose letter it is. Twins count as the first. */
export function meanings({ key, options }: Row): PadIndex[] {
  if (typeof key === "number") return [key];
  if (key === "") return [];
  const spelt =
    PAD_INDEXES.find((pad) => options[pad] === key) ?? PAD_INDEXES.find((pad) => folded(options[pad]) === folded(key));
  const [, letter, number] =
    /^(?:(?:letra|opcao|alternativa) ?)?\(?([abc])[).]?$|^(?:opcao|alternativa) ?([123])$/.exec(folded(key)) ?? [];
  const named = letter ? "abc".indexOf(letter) : Number(number) - 1;
  return PAD_INDEXES.filter((pad) => pad === spelt || pad === named);
}
