import { withoutLatex } from "./latex.ts";

/** Controls, and characters that are invisible or turn the text around. Joiners stay, for the emoji that need them. */
const UNSEEN = /[\p{Cc}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/gu;

/** No language has so many on one letter, and sorting thousands of them into order would take minutes. */
const PILED_ACCENTS = /(\p{M}{8})\p{M}+/gu;

/** Word's ½, and the ²⁄₇ that people build where it has no such sign. */
const SMALL_FRACTION = /(\d?)([¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]{1,4}[⁄∕/][₀-₉]{1,4})/g;

/** One line of plain text. Every way to write a fraction becomes 1/2, which the game can stack and a screen reader can say. */
export function tidy(text: string): string {
  if (/^[!-#%-[\]-z]*$/.test(text)) return text;
  const line = text
    .replace(/\s/g, (space) => (space === "\uFEFF" ? "" : " "))
    .replace(UNSEEN, "")
    .replace(SMALL_FRACTION, (_, digit: string, sign: string) => `${digit && `${digit} `}${sign.normalize("NFKC")}`)
    .replace(/[⁄∕]/g, "/")
    .replace(PILED_ACCENTS, "$1");
  return withoutLatex(line).replace(/ {2,}/g, " ").trim().normalize();
}

/** Text without its case, its accents, or spaces around a fraction's bar. */
export function folded(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/ ?\/ ?/g, "/")
    .toLowerCase();
}
