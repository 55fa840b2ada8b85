import emojiRegex from "emoji-regex";
import { splitGraphemes } from "unicode-segmenter/grapheme";
import { isLegible, MAX_CODE_UNITS, MAX_NAME_LENGTH, withoutEmojiGlue } from "./name-text.ts";

export { MAX_NAME_LENGTH };

export type NameProblem = "empty" | "too-long" | "invisible";

/** Those that Unicode lists, which a font draws as one picture. */
const EMOJI = emojiRegex();
/**
 * Unicode puts no end to a grapheme, so only these count as one character: a letter with its marks, or up to four that
 * marks tie together, as in स्त्र्य; the same with a Thai or Lao "am" or a half-width voicing sign; and a Hangul syllable.
 */
const ONE_CHARACTER = [
  /^(?:\p{L}\p{M}+){0,3}\P{M}\p{M}*(?:[\u0e33\u0eb3\uff9e\uff9f]\p{M}*)?$/u,
  /^(?:[\u1100-\u115e\ua960-\ua97c][\u1161-\u11a7\ud7b0-\ud7c6]|[가-힣])[\u11a8-\u11ff\ud7cb-\ud7fb]?\p{M}*$/u,
];

/** A name as it is stored and shown, or why it cannot be one. Its length counts what a reader sees as characters. */
export function readName(typed: string): { name: string; problem?: undefined } | { problem: NameProblem } {
  if (typed.length > MAX_CODE_UNITS) return { problem: "too-long" };
  const name = tidyName(typed);
  if (name === "") return { problem: "empty" };
  if (!isLegible(name)) return { problem: "invisible" };
  return lengthOf(name) > MAX_NAME_LENGTH ? { problem: "too-long" } : { name };
}

/** With accents and spaces written in one way. */
export function tidyName(typed: string): string {
  return typed
    .normalize("NFC")
    .trim()
    .replace(/\p{Zs}+/gu, " ");
}

/** Names that differ only in letter case are one player's. It is stored, so what it gives for a name must never change. */
export function playerOf(name: string): string {
  return withoutEmojiGlue(name).toLowerCase();
}

/** The same for names that differ only in case, accents, spacing, punctuation or style of letter: Zé, z.e and ｚｅ. It is stored too. */
export function likenessOf(name: string): string {
  // By way of capitals, which is where ß meets ss, and a Greek word's last sigma meets the others.
  const plain = withoutEmojiGlue(name).normalize("NFKD").toLowerCase().toUpperCase();
  return plain.replace(/[\u0300-\u036f]|[\s\p{P}]/gu, "") || name;
}

function lengthOf(name: string): number {
  let length = 0;
  for (const grapheme of splitGraphemes(withoutEmojiGlue(name.replace(EMOJI, "*"))))
    length += ONE_CHARACTER.some((shape) => shape.test(grapheme)) ? 1 : [...grapheme].length;
  return length;
}
