import type { Cell, Rect } from "../grid.ts";
import { ROOM } from "./stage.ts";

const { width: WIDTH, height: HEIGHT } = ROOM;
export const FULL_ROW: number = (1 << WIDTH) - 1;

/** Some cells of a room. A row is one integer, with a bit for each column, so most questions take a few operations. */
export class CellSet {
  readonly #rows: number[] = new Array(HEIGHT).fill(0);
  #anyBits = 0;

  /** The set whose rows are `bitsOf(y)`. */
  static from(bitsOf: (y: number) => number): CellSet {
    const set = new CellSet();
    for (let y = 0; y < HEIGHT; y++) set.addToRow(y, bitsOf(y) & FULL_ROW);
    return set;
  }

  get isEmpty(): boolean {
    return this.#anyBits === 0;
  }

  /** Rows beyond the room are empty. */
  row(y: number): number {
    return y >= 0 && y < HEIGHT ? (this.#rows[y] ?? 0) : 0;
  }

  addToRow(y: number, bits: number): void {
    if (y < 0 || y >= HEIGHT) return;
    this.#rows[y] = this.row(y) | bits;
    this.#anyBits |= bits;
  }

  has(cell: Cell): boolean {
    return ((this.row(cell >> 4) >> (cell & 15)) & 1) === 1;
  }

  add(cell: Cell): void {
    this.addToRow(cell >> 4, 1 << (cell & 15));
  }

  addRect({ x, y, width, height }: Rect): void {
    for (let row = y; row < y + height; row++) this.addToRow(row, span(x, x + width));
  }

  /** Whether any cell is in the rectangle, or within `margin` cells of it. */
  touches({ x, y, width, height }: Rect, margin: number): boolean {
    const columns = span(x - margin, x + width + margin);
    for (let row = y - margin; row < y + height + margin; row++) if (this.row(row) & columns) return true;
    return false;
  }

  clear(): void {
    if (this.isEmpty) return;
    for (let y = 0; y < HEIGHT; y++) this.#rows[y] = 0;
    this.#anyBits = 0;
  }

  /** In ascending order. */
  toList(): Cell[] {
    const cells: Cell[] = [];
    for (let y = 0; y < HEIGHT; y++) {
      for (let bits = this.row(y); bits !== 0; bits &= bits - 1) cells.push(y * WIDTH + 31 - Math.clz32(bits & -bits));
    }
    return cells;
  }
}

/** The bits of the columns from `start` up to, but not including, `end`. */
function span(start: number, end: number): number {
  return ((1 << Math.min(end, WIDTH)) - 1) & ~((1 << Math.max(start, 0)) - 1);
}
