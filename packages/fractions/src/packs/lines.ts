import Papa from "papaparse";
import { unguarded } from "../spreadsheet.ts";
import { tidy } from "./text.ts";

export interface Line {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** One of a workbook's sheets, with each cell as a Brazilian spreadsheet shows it. */
export interface Sheet {
  readonly name: string;
  readonly lines: readonly Line[];
}

export interface Grid {
  /** Those that hold anything. */
  readonly lines: readonly Line[];
  /** The first row whose quotation marks do not pair up. */
  readonly openQuote?: number;
  readonly separator?: string;
}

/** Likeliest first. A comma comes late, because Portuguese text is full of them. */
const SEPARATORS = ["\t", ";", ",", "|"];

/** Nothing, a ruled line, or the fence that a chat puts around text. */
export const DECORATION = /^(?:[-=:_]*|```\w*)$/;

/** The text cut up at each separator that it has, one at a time, since the first usually serves. */
export function* gridsOf(text: string): Generator<Grid> {
  for (const separator of SEPARATORS) if (text.includes(separator)) yield split(text, separator);
}

export function filledLines(lines: readonly Line[], clean: (cell: string) => string): Line[] {
  return lines
    .map(({ number, cells }) => ({ number, cells: cells.map((cell) => cell && clean(cell)) }))
    .filter(({ cells }) => !cells.every((cell) => DECORATION.test(cell)));
}

function split(text: string, delimiter: string): Grid {
  const config = { delimiter, newline: "\n" };
  const { data, errors } = Papa.parse(withProperQuotes(text, delimiter), config);
  const lines = data.map((cells, index) => ({ number: index + 1, cells }));
  return {
    lines: filledLines(lines, (cell) => tidy(unguarded(tidy(cell)))),
    separator: delimiter,
    openQuote: errors[0] && (errors[0].row ?? 0) + 1,
  };
}

/**
 * People who type a file put a space before a quoted cell, and start a sentence with a quotation: `"Meio" é quanto?`.
 * A spreadsheet, too, copies such a cell as it is, even if its quotation never closes.
 */
function withProperQuotes(text: string, delimiter: string): string {
  const rest = `[^${delimiter}\n]*`;
  const quoted = `"[^"]*(?:""[^"]*)*"`;
  const quotation = delimiter === "\t" ? `"${rest}` : `"[^"\n]*"${rest}`;
  const cell = new RegExp(`(^\uFEFF?|[${delimiter}\n]) *(?:(${quoted}) *(?=[${delimiter}\n]|$)|(${quotation}))`, "g");
  return text.replace(cell, (_, before, proper, bare) => before + (proper ?? `"${bare.replaceAll('"', '""')}"`));
}
