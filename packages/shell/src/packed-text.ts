// Text that is compressed to travel in a link. The zlib format ends in a checksum, so a changed letter is caught.
import { deflate, Inflate } from "pako";

export class TooLargeError extends Error {}

/** In the Base64 that is safe in an address, unpadded. */
export function packText(text: string): string {
  const base64 = btoa(Array.from(deflate(text), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws if the text is damaged. Throws a `TooLargeError` as soon as the limit is passed, so a small link that holds far
 * too much costs no more than a full one.
 */
export function unpackText(packed: string, mostBytes: number): string {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const inflater = new Inflate();
  let size = 0;
  inflater.onData = (chunk): void => {
    size += chunk.length;
    if (size > mostBytes) throw new TooLargeError();
    Inflate.prototype.onData.call(inflater, chunk);
  };
  if (!inflater.push(bytes, true)) throw new Error(inflater.msg);
  return new TextDecoder().decode(inflater.result);
}
