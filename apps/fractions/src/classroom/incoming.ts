import {
  type Choice,
  type Inspection,
  inspectPack,
  PackError,
  type PackOptions,
  type Problem,
  packOf,
  type Row,
  type Sheet,
  withDatesUndone,
  withOptionsShuffled,
} from "@core/fractions/packs";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { problemsOf } from "./draft-row.ts";

/** A file on its way into the lesson, and what the teacher has said of it so far. It is stored, to outlast a reload. */
export interface Incoming {
  /** Empty for what was pasted. */
  readonly name: string;
  readonly source: string | readonly Sheet[];
  readonly options: PackOptions;
  /** She is at the box of text, or at the table of columns, or past both. */
  readonly step: "text" | "columns" | "reading";
  readonly isShuffled: boolean;
}

export const INCOMING: v.GenericSchema<unknown, Incoming> = v.object({
  name: v.string(),
  source: v.union([
    v.string(),
    v.array(
      v.object({ name: v.string(), lines: v.array(v.object({ number: v.number(), cells: v.array(v.string()) })) }),
    ),
  ]),
  options: checkedBy((options) => inspectPack("", v.parse(v.looseObject({}), options)) && (options as PackOptions)),
  step: v.picklist(["text", "columns", "reading"]),
  isShuffled: v.boolean(),
});

export function arrival(name: string, source: Incoming["source"], step: Incoming["step"] = "reading"): Incoming {
  return { name, source, options: {}, step, isShuffled: false };
}

export interface Reading extends Inspection {
  /** What she must answer before she sees the questions. */
  readonly choice?: Choice;
  readonly hadDates: boolean;
}

export function readIncoming({ source, options, isShuffled }: Incoming): Reading {
  const found = inspectPack(source, { ...options, dates: undefined });
  if (found.problems.length > 0) return { ...found, choice: found.problems[0]?.choice, hadDates: false };
  const dates = dateChoiceOf(found.rows);
  const order = options.dates ?? (dates?.readings.length === 1 ? dates.readings[0]?.value : undefined);
  if (dates && !order) return { ...found, choice: dates, hadDates: true };
  const rows = dates ? withDatesUndone(found.rows, order as PackOptions["dates"]) : found.rows;
  return { ...found, rows: isShuffled ? withOptionsShuffled(rows) : rows, hadDates: dates !== undefined };
}

/** Undefined if no fraction has become a date. */
export function dateChoiceOf(rows: readonly Row[]): Choice | undefined {
  return remarksOn(rows).find(({ choice }) => choice?.option === "dates")?.choice;
}

export function isKeyAlwaysOnOnePad(rows: readonly Row[]): boolean {
  return remarksOn(rows.filter((row) => problemsOf(row).length === 0)).some(({ cause }) => cause === "same-pad");
}

/** The problems of the rows as a whole or, if they have none, the warnings. */
function remarksOn(rows: readonly Row[]): readonly Problem[] {
  try {
    return packOf(rows).warnings;
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    return error.problems;
  }
}
