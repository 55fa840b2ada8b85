import { createGame } from "@core/fractions";
import type { Format } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { MAX_TITLE_LENGTH } from "../lessons/lesson.ts";
import type { DraftRow } from "./draft-row.ts";
import { INCOMING, type Incoming } from "./incoming.ts";

/** The editor's work, mistakes and all. It is saved at every key. */
export interface Draft {
  readonly title: string;
  readonly lives: number | null;
  readonly rows: readonly DraftRow[];
  /** The questions that a file last replaced, so that the swap can be undone even after a reload. */
  readonly replaced?: readonly DraftRow[];
  readonly incoming?: Incoming;
}

const ROWS = v.array(
  v.object({
    number: v.optional(v.number()),
    prompt: v.string(),
    options: v.strictTuple([v.string(), v.string(), v.string()]),
    moreOptions: v.optional(v.pipe(v.array(v.string()), v.maxLength(2))),
    key: v.union([v.picklist([0, 1, 2]), v.string()]),
    hint: v.string(),
    accepted: v.optional(v.array(v.string())),
  }),
);

export const DRAFT: Format<Draft> = {
  key: "fliperama.fractions.draft",
  // Version 2 has only new optional fields.
  upgrades: [(draft): unknown => draft],
  schema: v.object({
    title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
    lives: checkedBy((lives) => createGame({ lives: v.parse(v.nullable(v.number()), lives) }).lives),
    rows: ROWS,
    replaced: v.optional(ROWS),
    incoming: v.optional(INCOMING),
  }),
  initial: { title: "", lives: null, rows: [] },
  worthKeeping: (written, before) => written.rows.length > Math.max(1, before.rows.length),
};
