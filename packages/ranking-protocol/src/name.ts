import { countGraphemes } from "unicode-segmenter/grapheme";

export const MAX_NAME_LENGTH = 12;
/** Above any name that could pass, however its accents are written. Longer text is refused unread. */
const MAX_CODE_UNITS = 200;

/** Controls and formatting, line breaks, whatever Unicode lets a font leave blank, and three symbols drawn as nothing. */
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u;
/** An accent with no letter under it, or a pile of them that would reach into the next row. */
const LOOSE_MARKS = /(^| )\p{M}|\p{M}{4}/u;
/** Phones send this selector after a symbol such as ♥ to ask for it in colour. */
const IN_COLOUR = /(\p{Extended_Pictographic})\ufe0f/gu;

export type NameProblem = "empty" | "too-long" | "invisible";

/** A name as it is stored and shown, or why it cannot be one. Its length counts what a reader sees as characters. */
export function readName(typed: string): { name: string; problem?: undefined } | { problem: NameProblem } {
  if (typed.length > MAX_CODE_UNITS) return { problem: "too-long" };
  const name = typed
    .normalize("NFC")
    .trim()
    .replace(/\p{Zs}+/gu, " ");
  if (name === "") return { problem: "empty" };
  if (INVISIBLE.test(name.replace(IN_COLOUR, "$1")) || LOOSE_MARKS.test(name)) return { problem: "invisible" };
  return countGraphemes(name) > MAX_NAME_LENGTH ? { problem: "too-long" } : { name };
}

/** Names that differ only in letter case are one player's. */
export function playerOf(name: string): string {
  return name.replace(IN_COLOUR, "$1").toLowerCase();
}
