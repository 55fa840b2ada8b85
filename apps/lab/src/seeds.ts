/** Odd, so that multiplying by it visits every 32-bit number before repeating; and near 2^32 over the golden ratio, so evenly. */
const STRIDE = 0x9e37_79b1;

/** The `index`th seed of a series that starts at `first` and spreads over the whole 32-bit range. */
export function nthSeed(first: number, index: number): number {
  return (first + Math.imul(index, STRIDE)) >>> 0;
}
