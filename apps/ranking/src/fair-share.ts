interface Share<Item> {
  readonly sizes: Map<Item, number>;
  total: number;
}

/**
 * Something that the server has only so much of. Anyone may take what is free. Once there is none, the address that
 * holds most gives way, so it is never someone else who pays for a flood. A whole class may be behind that address, so
 * it gives up the item that `expendability` rates highest, which need not be its newest.
 */
export class FairShare<Item> {
  readonly #capacity: number;
  readonly #expendability: (item: Item, size: number) => number;
  readonly #shares = new Map<string, Share<Item>>();
  #total = 0;

  constructor(capacity: number, expendability: (item: Item, size: number) => number) {
    this.#capacity = capacity;
    this.#expendability = expendability;
  }

  /** Adds `size` to what an item holds. Returns the items that were released to make room, of which it may be one. */
  take(address: string, item: Item, size: number): Item[] {
    const share = this.#shares.get(address) ?? { sizes: new Map<Item, number>(), total: 0 };
    this.#shares.set(address, share);
    share.sizes.set(item, (share.sizes.get(item) ?? 0) + size);
    share.total += size;
    this.#total += size;

    const evicted: Item[] = [];
    while (this.#total > this.#capacity) {
      const greediest = lastHighest(this.#shares, (_, { total }) => total) ?? address;
      const victim = lastHighest(this.#shares.get(greediest)?.sizes, this.#expendability) ?? item;
      this.release(greediest, victim);
      evicted.push(victim);
    }
    return evicted;
  }

  /** Does nothing if the item holds nothing. */
  release(address: string, item: Item): void {
    const share = this.#shares.get(address);
    const size = share?.sizes.get(item);
    if (!share || size === undefined) return;
    share.sizes.delete(item);
    share.total -= size;
    this.#total -= size;
    if (share.sizes.size === 0) this.#shares.delete(address);
  }

  /** Oldest first. */
  itemsOf(address: string): Item[] {
    return [...(this.#shares.get(address)?.sizes.keys() ?? [])];
  }
}

/** A tie goes to the newest, on which the least has been spent. */
function lastHighest<Key, Value>(
  map: Map<Key, Value> | undefined,
  rate: (key: Key, value: Value) => number,
): Key | undefined {
  let highest: Key | undefined;
  let highestRating = Number.NEGATIVE_INFINITY;
  map?.forEach((value, key) => {
    const rating = rate(key, value);
    if (rating >= highestRating) [highest, highestRating] = [key, rating];
  });
  return highest;
}
