import { ensure, integer, parse } from "@core/kit";
import * as v from "valibot";
import { COLUMNS, type Column } from "./problem.ts";

/**
 * What a column holds; null for one to pass over. Where some are "errada", each of those has a wrong option, and
 * "correta" has the right option itself.
 */
export type ColumnRole = Column | "errada" | null;

/** What a teacher can say about her file, where the file does not show it. */
export interface PackOptions {
  /** What a key is, where it could be two things: the right option's text, its letter, or its position from 1 or from 0. */
  readonly keys?: "text" | "letter" | "position" | "position-from-0";
  /** Turns dates back into fractions: 03/02/2026 into 3/2 if "day-first", and into 2/3 if "month-first". */
  readonly dates?: "day-first" | "month-first";
  /** The name of the workbook's sheet to read. */
  readonly sheet?: string;
  /** What each column holds, from the left, whatever its heading says. It needs `firstRow`. */
  readonly columns?: readonly ColumnRole[];
  /** The number of the first row that is a question. */
  readonly firstRow?: number;
}

export const DATE_ORDER = v.optional(v.picklist(["day-first", "month-first"]));

const OPTIONS = v.strictObject({
  keys: v.optional(v.picklist(["text", "letter", "position", "position-from-0"])),
  dates: DATE_ORDER,
  sheet: v.optional(v.string()),
  columns: v.optional(v.array(v.nullable(v.picklist([...COLUMNS, "errada"])))),
  firstRow: v.optional(integer(1)),
});

export function parseOptions(given: PackOptions): PackOptions {
  // `texts.map(parsePack)` passes an index.
  const options = parse(OPTIONS, typeof given === "number" ? {} : given, "options");
  ensure(!options.columns === !options.firstRow, "options.firstRow", "and options.columns must be given together");
  return options;
}
