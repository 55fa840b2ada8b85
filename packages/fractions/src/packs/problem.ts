import { InputError, parse } from "@core/kit";
import * as v from "valibot";

export const OPTION_COLUMNS = ["opcao1", "opcao2", "opcao3", "opcao4", "opcao5"] as const;
export const COLUMNS = ["pergunta", ...OPTION_COLUMNS, "correta", "dica"] as const;

export type Column = (typeof COLUMNS)[number];

/** Something that a teacher must put right or, as a warning, look at. */
export interface Problem {
  /** The row's number, as a spreadsheet shows it. Null for a problem of the whole text, or of a row that has no number. */
  readonly row: number | null;
  readonly column: Column | null;
  readonly cause:
    | "too-large"
    | "too-many"
    | "no-questions"
    | "bad-header"
    | "open-quote"
    | "extra-cells"
    | "blank"
    | "too-long"
    | "date"
    | "formula"
    | "zero-denominator"
    | "no-key"
    | "ambiguous-key"
    | "equal-options"
    | "repeated-option"
    | "dependent-option"
    | "latex"
    | "same-pad"
    | "several-sheets"
    | "bad-workbook";
  /** In Portuguese: what is wrong and what to do, without saying where. */
  readonly message: string;
  /** What the cell may have been meant to hold, likeliest first. */
  readonly fixes: readonly string[];
  /** The question that settles it for the whole file. */
  readonly choice?: Choice;
}

/** A question for the teacher, in Portuguese. Read the file again with `option` set to the `value` that she picks. */
export interface Choice {
  readonly option: "keys" | "dates" | "sheet";
  readonly question: string;
  /** One of her questions on which the readings differ. */
  readonly example?: { readonly prompt: string; readonly options: readonly string[] };
  /** `result` is what each makes of the example. */
  readonly readings: readonly { readonly value: string; readonly label: string; readonly result: string }[];
}

/** The message spells the choice out, for a program that shows nothing else. */
export function withChoice(found: Problem, choice: Choice): Problem {
  const readings = choice.readings.map(({ label, result }, index) => `(${index + 1}) ${label}. ${result}.`);
  const words = readings.length > 1 ? [choice.question, ...readings] : [];
  return { ...found, choice, message: [found.message, ...words].join(" ").trim() };
}

export function problem(cause: Problem["cause"], message: string, where: Partial<Problem> = {}): Problem {
  return { row: null, column: null, cause, message, fixes: [], ...where };
}

/** Has every problem at once. Its message gives each a line, with its row and column. */
export class PackError extends InputError {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super("pack", "has problems");
    parse(v.array(v.object({ message: v.string() })), problems, "problems");
    this.message = problems.map(located).join("\n");
    this.problems = problems;
  }
}

function located({ row, column, message }: Problem): string {
  const place = [row && `Linha ${row}`, column && `coluna ${column}`].filter(Boolean).join(", ");
  return place ? `${place}: ${message}` : message;
}

/** A teacher's words inside a message, cut short if they are long. */
export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}
