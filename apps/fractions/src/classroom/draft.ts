import { createGame } from "@core/fractions";
import { checkRow, type Problem, type Row } from "@core/fractions/packs";
import type { Format } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { MAX_TITLE_LENGTH } from "../lessons/lesson.ts";

/** The editor's work, mistakes and all. It is saved at every key. */
export interface Draft {
  readonly title: string;
  readonly lives: number | null;
  readonly rows: readonly Row[];
}

export const DRAFT: Format<Draft> = {
  key: "fliperama.fractions.draft",
  upgrades: [],
  schema: v.object({
    title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
    lives: checkedBy((lives) => createGame({ lives: v.parse(v.nullable(v.number()), lives) }).lives),
    rows: v.array(
      v.object({
        number: v.optional(v.number()),
        prompt: v.string(),
        options: v.strictTuple([v.string(), v.string(), v.string()]),
        key: v.union([v.picklist([0, 1, 2]), v.string()]),
        hint: v.string(),
      }),
    ),
  }),
  initial: { title: "", lives: null, rows: [] },
  worthKeeping: (written, before) => written.rows.length > Math.max(1, before.rows.length),
};

export const BLANK_ROW: Row = { prompt: "", options: ["", "", ""], key: "", hint: "" };

/** A question that was added and never typed in. It is left out, rather than reported. */
export function isBlank({ prompt, options, hint }: Row): boolean {
  return [prompt, ...options, hint].every((text) => text.trim() === "");
}

const checked = new WeakMap<Row, Problem[]>();

/** Remembered for each row, so that a key pressed in one of 500 checks only that one. */
export function problemsOf(row: Row): Problem[] {
  const problems = checked.get(row) ?? (isBlank(row) ? [] : checkRow(row));
  checked.set(row, problems);
  return problems;
}
