import { checkRow, type Problem, type Row, type RowReview, reviewRow } from "@core/fractions/packs";
import { counted } from "../counted.ts";
import { PADS } from "../pads.ts";

export interface DraftRow extends Row {
  /** The messages of the warnings that the teacher has accepted. Each quotes its options, so changing them brings it back. */
  readonly accepted?: readonly string[];
}

export const BLANK_ROW: Row = { prompt: "", options: ["", "", ""], key: "", hint: "" };

export function typedOptions({ options, moreOptions = [] }: Row): string[] {
  return [...options, ...moreOptions];
}

/** How a row says that the option at this index is right. */
export function keyFor(index: number): Row["key"] {
  return PADS[index] ?? `opção ${index + 1}`;
}

/** A question that was added and never typed in. It is left out, rather than reported. */
export function isBlank(row: Row): boolean {
  return [row.prompt, ...typedOptions(row), row.hint].every((text) => text.trim() === "");
}

const checked = new WeakMap<Row, RowReview & { readonly problems: Problem[] }>();

/** Remembered for each row, so that a key pressed in one of 500 checks only that one. */
export function reviewOf(row: Row): RowReview & { readonly problems: Problem[] } {
  const review = checked.get(row) ?? { ...reviewRow(row), problems: isBlank(row) ? [] : checkRow(row) };
  checked.set(row, review);
  return review;
}

export function problemsOf(row: Row): Problem[] {
  return reviewOf(row).problems;
}

/** Those that she has yet to accept. */
export function warningsOf(row: DraftRow): Problem[] {
  return reviewOf(row).warnings.filter(({ message }) => !row.accepted?.includes(message));
}

export function withAccepted(row: DraftRow, warnings: readonly Problem[]): DraftRow {
  if (warnings.length === 0) return row;
  return { ...row, accepted: [...(row.accepted ?? []), ...warnings.map(({ message }) => message)] };
}

/** "12 perguntas, 2 para corrigir, 1 com aviso". */
export function tally(rows: readonly DraftRow[]): { text: string; faulty: number; needsWork: boolean } {
  const faulty = rows.filter((row) => problemsOf(row).length > 0).length;
  const doubtful = rows.filter((row) => warningsOf(row).length > 0).length;
  const parts = [
    counted(rows.length, "pergunta"),
    faulty && `${faulty} para corrigir`,
    doubtful && `${doubtful} com aviso`,
  ];
  return { text: parts.filter(Boolean).join(", "), faulty, needsWork: faulty + doubtful > 0 };
}
