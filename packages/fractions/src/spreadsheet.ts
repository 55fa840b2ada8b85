import * as v from "valibot";

/** A cell's text. Programs that read spreadsheets hand over a number where a cell holds one. */
export const CELL: v.GenericSchema<unknown, string> = v.pipe(
  v.unknown(),
  v.transform((cell) => (typeof cell === "number" ? String(cell) : cell)),
  v.string(),
);

/** A table, ready to be written in any kind of file. */
export interface OutputSheet {
  readonly name: string;
  /** A width is in characters, and suits what the column usually holds. */
  readonly columns: readonly { readonly heading: string; readonly width: number }[];
  /** Text must stay text, even if it looks like a number. A `date` is a local time, such as 2026-03-09T14:05. */
  readonly rows: readonly (readonly (string | number | { readonly date: string })[])[];
}

/** What the first release put an apostrophe before. Its files are still read. */
const AFTER_APOSTROPHE = /^\s*(?:['=+\-@]|\d[\d\s/.,:%-]*$)/;

/** Undoes two ways of keeping a cell as text: `'1/2` and `="1/2"`. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && AFTER_APOSTROPHE.test(cell.slice(1))
    ? cell.slice(1)
    : cell.replace(/^="([^"]*)"$/, "$1");
}
