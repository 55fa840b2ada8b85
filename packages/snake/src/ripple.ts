// A breadth-first search that moves a whole row at a time: a row is one integer, with a bit for each column.
import type { Cell, Size } from "./grid.ts";

/** The largest board that is searched is the duel's. */
const LARGEST: Size = { width: 20, height: 30 };
/** Rows that are emptied above and below each ring. No look goes further, so the rest can hold what it likes. */
const MARGIN = 2;
const STRIDE = LARGEST.height + 2 * MARGIN;

/** The cells within 0, 1, 2… moves of some starts, over open floor. It keeps every ring, so a way back can be traced. */
export class Ripple {
  /** The number of the latest ring. */
  radius = 0;
  readonly #rings = new Int32Array(STRIDE * (LARGEST.width * LARGEST.height + 1));
  #width = 0;
  #height = 0;
  #top = 0;
  #bottom = 0;

  start({ width, height }: Size, starts: readonly Cell[]): void {
    this.#width = width;
    this.#height = height;
    this.#top = height;
    this.#bottom = 0;
    this.radius = 0;
    for (const cell of starts) {
      this.#top = Math.min(this.#top, (cell / width) | 0);
      this.#bottom = Math.max(this.#bottom, (cell / width) | 0);
    }
    const rings = this.#rings;
    for (let row = this.#top; row <= this.#bottom + 2 * MARGIN; row++) rings[row] = 0;
    for (const cell of starts) {
      const y = (cell / width) | 0;
      rings[MARGIN + y] = (rings[MARGIN + y] ?? 0) | (1 << (cell - y * width));
    }
  }

  /** Adds a ring, and returns whether it reached anything new. */
  widen(open: Int32Array): boolean {
    const rings = this.#rings;
    const inner = STRIDE * this.radius + MARGIN;
    const outer = inner + STRIDE;
    const top = Math.max(this.#top - 1, 0);
    const bottom = Math.min(this.#bottom + 1, this.#height - 1);
    let grown = 0;
    let above = 0;
    let here = rings[inner + top] ?? 0;
    for (let y = top; y <= bottom; y++) {
      const below = rings[inner + y + 1] ?? 0;
      const reached = here | (((here << 1) | (here >> 1) | above | below) & (open[y] ?? 0));
      rings[outer + y] = reached;
      grown |= reached ^ here;
      above = here;
      here = below;
    }
    rings[outer + top - 2] = rings[outer + top - 1] = rings[outer + bottom + 1] = rings[outer + bottom + 2] = 0;
    this.#top = top;
    this.#bottom = bottom;
    this.radius += 1;
    return grown !== 0;
  }

  /** How many cells have been reached. */
  count(): number {
    let count = 0;
    for (let y = this.#top; y <= this.#bottom; y++)
      for (let bits = this.#rings[STRIDE * this.radius + MARGIN + y] ?? 0; bits !== 0; bits &= bits - 1) count++;
    return count;
  }

  /** The first neighbour of a cell, of up, right, down and left, that is within `radius` of a start. */
  inward(cell: Cell, radius: number): Cell | undefined {
    const y = (cell / this.#width) | 0;
    if (y < this.#top - 1 || y > this.#bottom + 1) return undefined;
    const bit = 1 << (cell - y * this.#width);
    const row = STRIDE * radius + MARGIN + y;
    if ((this.#rings[row - 1] ?? 0) & bit) return cell - this.#width;
    if ((this.#rings[row] ?? 0) & (bit << 1)) return cell + 1;
    if ((this.#rings[row + 1] ?? 0) & bit) return cell + this.#width;
    return (this.#rings[row] ?? 0) & (bit >> 1) ? cell - 1 : undefined;
  }
}
