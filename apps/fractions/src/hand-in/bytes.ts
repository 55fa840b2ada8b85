/** The bytes ran out, or hold a number that no hand-in has. */
export class UnreadableBytes extends Error {}

const MAX_NUMBER = 0xffff_ffff;

/** Whole numbers from 0 to 2³² − 1, seven bits to a byte with the lowest first. A byte of 128 or more has another after it. */
export function packNumbers(...numbers: readonly number[]): number[] {
  return numbers.flatMap((number) => {
    const bytes = [];
    let rest = Math.max(0, Math.min(number, MAX_NUMBER));
    for (; rest >= 128; rest >>>= 7) bytes.push(128 + (rest % 128));
    return [...bytes, rest];
  });
}

/** Its length, and then its items. */
export function packList<Item>(items: readonly Item[], pack: (item: Item) => number[]): number[] {
  return [...packNumbers(items.length), ...items.flatMap(pack)];
}

export function packText(text: string): number[] {
  return packList([...new TextEncoder().encode(text)], (byte) => [byte]);
}

/** Reads what the functions above wrote. Throws `UnreadableBytes`. */
export class Reader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  number(most = MAX_NUMBER): number {
    let number = 0;
    for (let weight = 1; weight <= MAX_NUMBER; weight *= 128) {
      const [byte = 0] = this.bytes(1);
      number += (byte % 128) * weight;
      if (number > most) break;
      if (byte < 128) return number;
    }
    throw new UnreadableBytes();
  }

  /** Every item takes a byte at least, so no length makes it do more work than there are bytes. */
  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.number(this.left) }, read);
  }

  text(): string {
    return new TextDecoder().decode(this.bytes(this.number()));
  }

  bytes(count: number): Uint8Array {
    if (count > this.left) throw new UnreadableBytes();
    this.#at += count;
    return this.#bytes.subarray(this.#at - count, this.#at);
  }
}

/** Plain Base64, unpadded. The URL-safe kind has underscores, which a chat may take for italics. */
export function toBase64(bytes: Iterable<number>): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("=", "");
}

/** A last letter that is only part of a byte is left out. */
export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text.length % 4 === 1 ? text.slice(0, -1) : text), (byte) => byte.charCodeAt(0));
}
