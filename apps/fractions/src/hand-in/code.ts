// A hand-in as text, such as ILHA1-JgNBbmH…: its version, then in Base64 its length, its content and a CRC-32.
// The length tells a code that was cut from one that was changed. Neither it nor the checksum stops a forger.
import { gzip } from "pako";
import { MAX_NAME_LENGTH, nameKey, tidyName } from "../children/names.ts";
import { fromBase64, packNumbers, packText, Reader, toBase64, UnreadableBytes } from "./bytes.ts";
import type { HandIn } from "./hand-in.ts";
import { packPlay, unpackPlay } from "./packed-play.ts";

const VERSION = 1;
const CHECKSUM_BYTES = 4;
/** Room for 500 questions and the most attempts. */
const MAX_BYTES = 4000;
export const MAX_CODE_LENGTH = 5400;

/** Finds codes in any text. Letters typed straight after one are taken in too, and its length leaves them unread. */
export const CODE_PATTERN = /ILHA(\d{1,3})-([A-Za-z\d+/]*)/gi;

export type CodeProblem = "cut" | "changed" | "newer";

export type CodeReading =
  | { readonly handIn: HandIn }
  /** No checksum vouches for the `name`, which is there if the code's first part could be read. */
  | { readonly problem: CodeProblem; readonly name?: string };

export function encodeHandIn({ name, lesson, startedAt, play }: HandIn): string {
  const content = [...packText(name), ...packNumbers(lesson, startedAt), ...packPlay(play)];
  const bytes = [...packNumbers(content.length), ...content, ...checksumOf(Uint8Array.from(content))];
  return `ILHA${VERSION}-${toBase64(bytes)}`;
}

/** It never throws. */
export function decodeHandIn(code: string): CodeReading {
  const [[, version, base64 = ""] = []] = code.slice(0, MAX_CODE_LENGTH).matchAll(CODE_PATTERN);
  if (Number(version) > VERSION) return { problem: "newer" };
  if (Number(version) !== VERSION) return { problem: "changed" };
  const bytes = fromBase64(base64);
  const reader = new Reader(bytes);
  const length = attempt(() => reader.number(MAX_BYTES));
  const start = bytes.length - reader.left;
  if (length === undefined) return { problem: reader.left === 0 ? "cut" : "changed" };
  const name = attempt(() => readName(new Reader(bytes.subarray(start))));
  if (reader.left < length + CHECKSUM_BYTES) return { problem: "cut", name };
  const content = reader.bytes(length);
  const isSound = String(reader.bytes(CHECKSUM_BYTES)) === String(checksumOf(content));
  const handIn = isSound ? attempt(() => readHandIn(new Reader(content))) : undefined;
  return handIn ? { handIn } : { problem: "changed", name };
}

function readHandIn(reader: Reader): HandIn {
  return { name: readName(reader), lesson: reader.number(), startedAt: reader.number(), play: unpackPlay(reader) };
}

function readName(reader: Reader): string {
  const name = tidyName(reader.text());
  if (!nameKey(name).trim() || name.length > MAX_NAME_LENGTH) throw new UnreadableBytes();
  return name;
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableBytes) return undefined;
    throw error;
  }
}

/** The library gives its CRC-32 only as part of a gzip file, where it comes before the last four bytes. */
function checksumOf(bytes: Uint8Array): Uint8Array {
  return gzip(bytes, { level: 0 }).slice(-8, -4);
}
