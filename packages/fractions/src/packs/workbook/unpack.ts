import { strFromU8, Unzip, UnzipInflate } from "fflate";
import { tooLarge, unreadable, WORKBOOK_LIMITS } from "./limits.ts";

/** Deflate packs about a thousand bytes into one at best, so one such slice overshoots the limit by 4 MB at most. */
const SLICE_BYTES = 4096;
/** Far more than a workbook has, with a picture for every question. */
const MOST_PARTS = 5000;

/**
 * The text of each XML part under `xl/`, by its path in lower case. The limit counts the bytes that really come out, since
 * the sizes that an archive states may be false.
 */
export function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [unpacked, found, unfinished] = [0, 0, 0];
  const archive = new Unzip((file) => {
    found += 1;
    const path = file.name.replaceAll("\\", "/").toLowerCase();
    if (!/^xl\/.*\.(?:xml|rels)$/.test(path)) return;
    const chunks: Uint8Array[] = [];
    unfinished += 1;
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > WORKBOOK_LIMITS.unpackedBytes) return;
      chunks.push(chunk);
      if (!isLast) return;
      parts.set(path, strFromU8(joined(chunks)));
      unfinished -= 1;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    try {
      archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    } catch {
      throw unreadable();
    }
    if (unpacked > WORKBOOK_LIMITS.unpackedBytes || found > MOST_PARTS) throw tooLarge();
  }
  if (unfinished > 0) throw unreadable();
  return parts;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
