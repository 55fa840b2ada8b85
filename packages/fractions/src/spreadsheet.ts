import Papa from "papaparse";
import * as v from "valibot";

/** A cell's text. Programs that read spreadsheets hand over a number where a cell holds one. */
export const CELL: v.GenericSchema<unknown, string> = v.pipe(
  v.unknown(),
  v.transform((cell) => (typeof cell === "number" ? String(cell) : cell)),
  v.string(),
);

/** Text that a spreadsheet would run as a formula, or turn into a date or another number. */
const AT_RISK = /^\s*(?:['=+\-@]|\d[\d\s/.,:%-]*$)/;

/**
 * CSV that a Brazilian spreadsheet opens with a double click: semicolons, and a mark that tells it the encoding.
 * Text at risk gets an apostrophe in front. Numbers stay numbers.
 */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\uFEFF${Papa.unparse(rows, { delimiter: ";", escapeFormulae: AT_RISK })}\r\n`;
}

/** Undoes both ways of keeping a cell as text: `'1/2` and `="1/2"`. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && AT_RISK.test(cell.slice(1)) ? cell.slice(1) : cell.replace(/^="([^"]*)"$/, "$1");
}
