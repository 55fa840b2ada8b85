import type { Question } from "../questions/question.ts";
import { checkRow } from "./check.ts";
import { askAboutDates } from "./date-order.ts";
import { inspectPack } from "./inspect.ts";
import { checkCount } from "./limits.ts";
import type { Sheet } from "./lines.ts";
import type { PackOptions } from "./options.ts";
import { questionOf } from "./played.ts";
import { PackError, type Problem, withChoice } from "./problem.ts";
import { parseRows, type Row, tidied } from "./row.ts";
import { reviewRow, warnOfOnePad } from "./warnings.ts";

export interface Pack {
  /** Ready for `createGame`. */
  readonly questions: Question[];
  /** What a teacher should look at, and may leave as it is. */
  readonly warnings?: Problem[];
}

/**
 * Reads a teacher's questions from CSV, cells copied out of a spreadsheet, Aiken or GIFT text, or the sheets that
 * `readWorkbook` gives. Throws a `PackError` with every problem. One that has a `choice` is settled by an option.
 */
export function parsePack(text: string | readonly Sheet[], options: PackOptions = {}): Required<Pack> {
  const { rows, problems } = inspectPack(text, options);
  if (problems.length > 0) throw new PackError(problems);
  return packOf(rows);
}

/**
 * The first half of `parsePack`, for an editor: the rows as they were typed, problems and all. It throws only if the
 * text cannot be cut into rows and columns, or if its keys may count from 0. Any other key in doubt stays as typed.
 */
export function readRows(text: string | readonly Sheet[], options: PackOptions = {}): Row[] {
  const { rows, problems } = inspectPack(text, options);
  if (rows.length === 0) throw new PackError(problems);
  return rows;
}

/** The second half: rows become questions, or a `PackError` has every problem. */
export function packOf(typed: readonly Row[]): Required<Pack> {
  const rows = parseRows(typed);
  const ofCount = checkCount(rows.length);
  if (ofCount) throw new PackError([ofCount]);
  const problems = rows.flatMap(checkRow);
  const firstDate = problems.find(({ cause }) => cause === "date");
  const choice = firstDate && askAboutDates(rows);
  if (problems.length > 0)
    throw new PackError(problems.map((found) => (choice && found === firstDate ? withChoice(found, choice) : found)));
  const questions = rows.map(tidied).map(questionOf);
  return { questions, warnings: [...rows.flatMap((row) => reviewRow(row).warnings), ...warnOfOnePad(questions)] };
}
