import Papa from "papaparse";
import { unguarded } from "../spreadsheet.ts";
import { type Heading, readHeader } from "./header.ts";
import { tidy } from "./text.ts";

/** Likeliest first. A comma comes late, because Portuguese text is full of them. */
const SEPARATORS = ["\t", ";", ",", "|"];
/** Titles and notes that may stand above a header. */
const MOST_TITLES = 50;
const COLUMNS = ["pergunta", "opcao1", "opcao2", "opcao3", "correta", "dica"] as const;
/** A row with no hint. */
const FEWEST_CELLS = COLUMNS.length - 1;

/** Nothing, a ruled line, or the fence that a chat puts around text. */
const DECORATION = /^(?:[-=:_]*|```\w*)$/;

export interface Line {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Table {
  /** Undefined for rows that were copied without theirs, which must then have the columns in the usual order. */
  readonly header?: Line;
  readonly headings: readonly (Heading | undefined)[];
  /** Titles, as a rule. */
  readonly above: readonly Line[];
  /** Those below the header that hold anything. */
  readonly lines: readonly Line[];
  /** The first row whose quotation marks do not pair up. */
  readonly openQuote?: number;
}

/** Finds the table in a text. Its separator is the one that reveals a header, or failing that, the most whole rows. */
export function readTable(text: string): Table | undefined {
  const plain = text.replace(/\r\n?/g, "\n");
  const readings = [];
  for (const separator of SEPARATORS.filter((candidate) => plain.includes(candidate))) {
    const { lines, openQuote } = split(plain, separator);
    for (const [index, header] of lines.slice(0, MOST_TITLES).entries()) {
      const headings = readHeader(header.cells);
      if (!headings) continue;
      const named = headings.slice(0, header.cells.findLastIndex(Boolean) + 1);
      return { header, headings: named, above: lines.slice(0, index), lines: lines.slice(index + 1), openQuote };
    }
    readings.push({ lines, openQuote, whole: lines.filter(isWhole) });
  }
  const [best] = readings.sort((a, b) => b.whole.length - a.whole.length);
  const first = best?.whole[0];
  if (!best || !first) return undefined;
  // Above the first whole row, a lone cell is a title. Anything more is a question with cells missing.
  const lines = best.lines.filter(({ number, cells }) => number >= first.number || cells.filter(Boolean).length > 1);
  return { headings: COLUMNS, above: [], lines, openQuote: best.openQuote };
}

function isWhole({ cells }: Line): boolean {
  return cells.filter(Boolean).length >= FEWEST_CELLS - 1 && cells.length >= FEWEST_CELLS;
}

function split(text: string, delimiter: string): Pick<Table, "lines" | "openQuote"> {
  const config = { delimiter, newline: "\n" };
  // People who type a file put a space after each separator, which would hide the quotation mark that follows.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) +"(?!"[^${delimiter}\n])`, "gm"), '$1"');
  let { data, errors } = Papa.parse(tight, config);
  // A spreadsheet copies a cell that starts with a quotation mark as it is.
  if (errors.length > 0 && delimiter === "\t") ({ data, errors } = Papa.parse(text, { ...config, quoteChar: "\0" }));
  const lines = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell && tidy(unguarded(tidy(cell)))) }))
    .filter(({ cells }) => !cells.every((cell) => DECORATION.test(cell)));
  return { lines, openQuote: errors[0] && (errors[0].row ?? 0) + 1 };
}
