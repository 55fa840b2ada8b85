import { type OutputSheet, unguarded } from "./spreadsheet.ts";

/**
 * A space of no width, which keeps a cell as text and does not show. In LibreOffice, quotation marks or a plain space
 * do not stop 1/2 from becoming a date, an apostrophe stays in sight, and `="1/2"` works only if formulas are run.
 */
const TEXT_MARK = "\u200B";
const FORMULA_OR_TRUTH = /^\s*(?:[=+\-@]|(?:verdadeiro|falso|true|false)\s*$)/i;
/** The words that a spreadsheet accepts in a number, a price, a time or a date. */
const WORD_OF_A_VALUE =
  /^(?:r|us|e|t|de|[ap]m?|(?:jan|fe[vb]|mar|a[bp]r|ma[iy]|ju[nl]|ago|aug|se[tp]|o[uc]t|nov|de[zc]).*)$/i;

/** CSV for a Brazilian spreadsheet: semicolons, and a mark that tells it the encoding. An empty row parts the sheets. */
export function toCsv(sheets: readonly OutputSheet[]): string {
  const tables = sheets.map(({ columns, rows }) =>
    [columns.map(({ heading }) => heading), ...rows].map((cells) => `${cells.map(written).join(";")}\r\n`).join(""),
  );
  return `\uFEFF${tables.join("\r\n")}`;
}

/** All text is quoted, since LibreOffice also splits at commas and tabs. */
function written(cell: OutputSheet["rows"][number][number]): string {
  if (typeof cell === "number" || cell === "") return String(cell);
  // With the year first, no country swaps the day and the month.
  return `"${typeof cell === "string" ? guarded(cell).replaceAll('"', '""') : cell.date.replace("T", " ")}"`;
}

function guarded(text: string): string {
  // Text that itself looks guarded would lose its first characters when read.
  if (unguarded(text) !== text) return `'${text}`;
  const mayBeValue = /\d/.test(text) && (text.match(/\p{L}+/gu) ?? []).every((word) => WORD_OF_A_VALUE.test(word));
  return mayBeValue || FORMULA_OR_TRUTH.test(text) ? TEXT_MARK + text : text;
}
