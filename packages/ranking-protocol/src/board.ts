import type { Difficulty, Mode } from "@core/snake";

/** A duel ends at fifteen apples, so its score says too little to rank. */
export const RANKED_MODES = ["journey", "classic", "levels"] as const satisfies readonly Mode[];
export type RankedMode = (typeof RANKED_MODES)[number];

export interface Board {
  readonly mode: RankedMode;
  readonly difficulty: Difficulty;
  /** For the daily challenge: a date in São Paulo, as 2026-12-26. A client can also ask for "today" or "yesterday". */
  readonly day?: string;
}

/** What every daily challenge is played on. */
export const DAILY = { mode: "journey", difficulty: "normal" } as const satisfies Board;

/** What a request or a reply means when it names no rules: those of the programs written before there were others. */
export const UNNAMED_RULES = 1;

export function boardKey({ mode, difficulty, day }: Board): string {
  return day ? `${mode}/${difficulty}/${day}` : `${mode}/${difficulty}`;
}
