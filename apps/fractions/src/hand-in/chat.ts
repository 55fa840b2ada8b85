// Finds the hand-ins in whatever a teacher pastes: one code, a list of them, or a whole WhatsApp chat.
import { CODE_PATTERN, type CodeReading, decodeHandIn } from "./code.ts";

/** In characters: about a year of a busy group. */
export const MAX_CHAT_LENGTH = 2_000_000;
export const MAX_CHAT_CODES = 2000;
/** A mail program breaks a long code into lines. This many are joined again. */
const MOST_WRAPPED_LINES = 80;

export class ChatTooLong extends Error {}

export interface Found {
  readonly code: string;
  readonly reading: CodeReading;
  /** Counted from 1. */
  readonly line: number;
  /** Who sent the message and when, just as the chat writes them. */
  readonly message?: { readonly sender: string; readonly when: string };
}

/**
 * How a message begins. An iPhone, WhatsApp Web and a copy on Android put the date and time in brackets, in either
 * order. A chat exported on Android puts a dash after them. Both may say "PM" or "da tarde".
 */
const OPENINGS = [
  /^\[(\d[^\]]{0,16}[:.]\d\d[^\]]{0,24})\] (?:~ ?)?([^:]{1,80}):/,
  /^(\d{1,4}[/.-]\d\d?[/.-]\d{1,4},? \d\d?[:.]\d\d[^-]{0,16}) - (?:~ ?)?([^:]{1,80}):/,
];

/** Every code in the text, in order, repeats and damaged ones included. Throws `ChatTooLong`, before reading any. */
export function findHandIns(text: string): Found[] {
  if (text.length > MAX_CHAT_LENGTH) throw new ChatTooLong();
  // Phones put marks of direction, and spaces that do not break, among the words.
  const plain = text.replace(/\p{Cf}/gu, "").replace(/\p{Zs}/gu, " ");
  if ((plain.match(/ILHA\d{1,3}-/gi)?.length ?? 0) > MAX_CHAT_CODES) throw new ChatTooLong();
  const lines = plain.split(/\r\n?|\n/).map((line) => line.trim());
  let message: Found["message"];
  return lines.flatMap((line, index) => {
    const [, when, sender] = OPENINGS.map((opening) => opening.exec(line)).find(Boolean) ?? [];
    if (when && sender) message = { sender, when };
    // Two codes with nothing between them would match as one.
    const pieces = line.split(/(?=ILHA\d{1,3}-)/i);
    return pieces.flatMap((piece) =>
      [...piece.matchAll(CODE_PATTERN)].map(([code]) => {
        const below = line.endsWith(code) ? lines.slice(index + 1, index + 1 + MOST_WRAPPED_LINES) : [];
        return { code, reading: readWrapped(code, below), line: index + 1, message };
      }),
    );
  });
}

function readWrapped(code: string, linesBelow: readonly string[]): CodeReading {
  const reading = decodeHandIn(code);
  if ("handIn" in reading || reading.problem !== "cut") return reading;
  const joined = decodeHandIn(code + linesBelow.join(""));
  return "handIn" in joined ? joined : reading;
}
