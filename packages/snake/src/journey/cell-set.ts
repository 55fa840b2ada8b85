import type { Cell, Rect } from "../grid.ts";
import { ROOM } from "./stage.ts";

const { width: WIDTH, height: HEIGHT } = ROOM;
export const FULL_ROW: number = (1 << WIDTH) - 1;
const NO_ROWS: readonly number[] = Array.from({ length: HEIGHT }, () => 0);

/** Scratch space. A list that grew as it was filled would be copied several times over. */
const listed: Cell[] = Array.from({ length: WIDTH * HEIGHT }, () => 0);

/** Some cells of a room. A row is one integer, with a bit for each column, so most questions take a few operations. */
export class CellSet {
  /** For loops that keep within the room. Elsewhere, use `row`. */
  readonly rows: number[];

  constructor(rows: readonly number[] = NO_ROWS) {
    this.rows = rows.slice();
  }

  /** Rows beyond the room are empty. */
  row(y: number): number {
    return y >= 0 && y < HEIGHT ? (this.rows[y] ?? 0) : 0;
  }

  has(cell: Cell): boolean {
    return ((this.row(cell >> 4) >> (cell & 15)) & 1) === 1;
  }

  add(cell: Cell): void {
    this.rows[cell >> 4] = this.row(cell >> 4) | (1 << (cell & 15));
  }

  addRect({ x, y, width, height }: Rect): void {
    const columns = span(x, x + width);
    const end = Math.min(y + height, HEIGHT);
    for (let row = Math.max(y, 0); row < end; row++) this.rows[row] = (this.rows[row] ?? 0) | columns;
  }

  /** Whether any cell is in the rectangle, or within `margin` cells of it. */
  touches({ x, y, width, height }: Rect, margin: number): boolean {
    const columns = span(x - margin, x + width + margin);
    const end = Math.min(y + height + margin, HEIGHT);
    for (let row = Math.max(y - margin, 0); row < end; row++) if ((this.rows[row] ?? 0) & columns) return true;
    return false;
  }

  /** In ascending order. */
  toList(): Cell[] {
    let count = 0;
    for (let y = 0; y < HEIGHT; y++) {
      for (let bits = this.rows[y] ?? 0; bits !== 0; bits &= bits - 1)
        listed[count++] = y * WIDTH + 31 - Math.clz32(bits & -bits);
    }
    return listed.slice(0, count);
  }
}

/** The bits of the columns from `start` up to, but not including, `end`. */
function span(start: number, end: number): number {
  return ((1 << Math.min(end, WIDTH)) - 1) & ~((1 << Math.max(start, 0)) - 1);
}
