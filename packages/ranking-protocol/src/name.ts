import { countGraphemes } from "unicode-segmenter/grapheme";
import { IN_COLOUR, isLegible, MAX_CODE_UNITS, MAX_NAME_LENGTH } from "./name-text.ts";

export { MAX_NAME_LENGTH };

export type NameProblem = "empty" | "too-long" | "invisible";

/** A name as it is stored and shown, or why it cannot be one. Its length counts what a reader sees as characters. */
export function readName(typed: string): { name: string; problem?: undefined } | { problem: NameProblem } {
  if (typed.length > MAX_CODE_UNITS) return { problem: "too-long" };
  const name = typed
    .normalize("NFC")
    .trim()
    .replace(/\p{Zs}+/gu, " ");
  if (name === "") return { problem: "empty" };
  if (!isLegible(name)) return { problem: "invisible" };
  return countGraphemes(name) > MAX_NAME_LENGTH ? { problem: "too-long" } : { name };
}

/** Names that differ only in letter case are one player's. */
export function playerOf(name: string): string {
  return name.replace(IN_COLOUR, "$1").toLowerCase();
}
