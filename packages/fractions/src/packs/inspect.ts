// From a text or a workbook to rows, whatever their format.
import { parse } from "@core/kit";
import * as v from "valibot";
import { LIMITS } from "../questions/question.ts";
import { CELL } from "../spreadsheet.ts";
import { readAiken } from "./aiken.ts";
import { withDatesUndone } from "./date-order.ts";
import { readGift } from "./gift.ts";
import { settleKeys } from "./keys.ts";
import { checkCount, NO_QUESTIONS, PACK_LIMITS } from "./limits.ts";
import { filledLines, type Grid, gridsOf, type Line, type Sheet } from "./lines.ts";
import { type ColumnRole, type PackOptions, parseOptions } from "./options.ts";
import { type Problem, problem, quoted, withChoice } from "./problem.ts";
import { MOST_OPTIONS, type Row, type Written } from "./row.ts";
import { type Table, underHeader, withoutHeader } from "./table.ts";
import { checkColumns, TableRows } from "./table-rows.ts";
import { tidy } from "./text.ts";

/** How a file was read, for an editor to show. */
export interface Inspection {
  /** Each may still have problems of its own. Empty if the file has any, unless only some keys are in doubt. */
  readonly rows: Row[];
  /** What keeps the file from being read: faults, or a question for the teacher. */
  readonly problems: Problem[];
  /** If it is a table: its lines, and the `columns` and `firstRow` that were used or, failing that, are likeliest. */
  readonly table?: {
    readonly lines: readonly Line[];
    readonly columns: readonly ColumnRole[];
    readonly firstRow: number;
  };
}

const SHEETS = v.array(
  v.object({ name: v.string(), lines: v.array(v.object({ number: v.number(), cells: v.array(CELL) })) }),
);

/** Reads as `readRows` does, but returns the file's problems instead of throwing them. */
export function inspectPack(text: string | readonly Sheet[], options: PackOptions = {}): Inspection {
  const source = Array.isArray(text) ? parse(SHEETS, text, "text") : parse(v.string(), text, "text");
  const chosen = parseOptions(options);
  const found = typeof source === "string" ? inspectText(source, chosen) : inspectSheets(source, chosen);
  return chosen.dates ? { ...found, rows: withDatesUndone(found.rows, chosen.dates) } : found;
}

function refusal(...problems: Problem[]): Inspection {
  return { rows: [], problems };
}

function inspectText(typed: string, options: PackOptions): Inspection {
  if (typed.length > PACK_LIMITS.bytes)
    return refusal(
      problem("too-large", "O texto passa de 1 MB, que é o limite. Divida as perguntas em dois arquivos."),
    );
  const text = typed.replace(/\r\n?/g, "\n");
  const grids: Grid[] = [];
  for (const grid of gridsOf(text)) {
    const table = underHeader(grid);
    if (table) return inspectTable(table, options);
    grids.push(grid);
  }
  const written = options.columns ? undefined : (readGift(text) ?? readAiken(text));
  return written ? inspectWritten(written, options) : inspectTable(withoutHeader(grids), options);
}

function inspectSheets(sheets: readonly Sheet[], options: PackOptions): Inspection {
  const found = sheets
    .filter(({ name }) => name === (options.sheet ?? name))
    .map(({ name, lines: typed }) => {
      const lines = filledLines(typed, tidy);
      return { name, lines, table: underHeader({ lines }) ?? withoutHeader([{ lines }]) };
    })
    .filter(({ lines }) => lines.length > 0);
  const hasRows = ({ table }: (typeof found)[number]): boolean =>
    table !== undefined && (table.lines.at(-1)?.number ?? 0) >= table.firstRow;
  const [sheet, ...others] = found.some(hasRows) ? found.filter(hasRows) : found.slice(0, 1);
  if (!sheet && options.sheet !== undefined)
    return refusal(problem("no-questions", `Não há uma aba ${quoted(options.sheet)} com perguntas. Escolha outra.`));
  if (sheet && others.length > 0) {
    const readings = [sheet, ...others].map(({ name, table }) => {
      const first = table?.lines.find(({ number }) => number >= table.firstRow);
      return {
        value: name,
        label: name,
        result: `Começa com ${quoted(first?.cells.filter(Boolean).join(" · ") ?? "")}`,
      };
    });
    const question = "Este arquivo tem mais de uma aba com tabelas. De qual delas vêm as perguntas?";
    return refusal(withChoice(problem("several-sheets", ""), { option: "sheet", question, readings }));
  }
  if (!sheet || sheet.table) return inspectTable(sheet?.table, options);
  // A text that was pasted into a sheet, or opened in it, lies all in one column.
  return inspectText(sheet.lines.map(({ cells }) => cells.filter(Boolean).join(" ")).join("\n"), options);
}

function inspectWritten(written: readonly Written[], options: PackOptions): Inspection {
  const ofCount = checkCount(written.length);
  if (ofCount) return refusal(ofCount);
  const crowded = written
    .filter(({ optionCount }) => optionCount > MOST_OPTIONS)
    .map(({ row, optionCount }) =>
      problem("extra-cells", `${quoted(row.prompt)} tem ${optionCount} opções, e cabem cinco. Apague as que sobram.`, {
        row: row.number ?? null,
      }),
    );
  if (crowded.length > 0) return refusal(...crowded);
  const typed = written.map(({ row }) => row);
  return withDoubt(settleKeys(typed, undefined, options.keys));
}

function inspectTable(found: Table | undefined, options: PackOptions): Inspection {
  if (!found) return refusal(NO_QUESTIONS);
  const read = withChosenColumns(found, options);
  const table = { lines: read.lines, columns: read.columns, firstRow: read.firstRow };
  const ofColumns = checkColumns(read);
  if (ofColumns.length > 0) return { ...refusal(...ofColumns), table };
  const questions = new TableRows(read);
  // An open quotation mark may have swallowed every row.
  const ofCount =
    read.openQuote && questions.lines.length <= LIMITS.questions ? undefined : checkCount(questions.lines.length);
  if (ofCount) return { ...refusal(ofCount), table };
  const { rows, doubt } = settleKeys(questions.rows(), read.numbering, options.keys);
  const ofCells = questions.problemsOf(rows);
  if (ofCells.length > 0) return { ...refusal(...ofCells), table };
  return { ...withDoubt({ rows, doubt }), table };
}

/** A row whose key is in doubt says so itself, unless the doubt is whether to count from 0, which no row can know of. */
function withDoubt({ rows, doubt }: { rows: Row[]; doubt?: Problem }): Inspection {
  if (!doubt) return { rows, problems: [] };
  const mayBeFromZero = doubt.choice?.readings.some(({ value }) => value === "position-from-0");
  return { rows: mayBeFromZero ? [] : rows, problems: [doubt] };
}

function withChosenColumns(table: Table, { columns, firstRow }: PackOptions): Table {
  if (!columns || !firstRow) return table;
  const { openQuote, numbering } = table;
  const header = table.lines.findLast(({ number }) => number < firstRow);
  return { lines: table.lines, openQuote, numbering, columns, firstRow, header, hasNoStrays: true };
}
