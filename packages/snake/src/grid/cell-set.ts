import { derived } from "@core/kit";
import type { Cell, Direction, Rect, Size } from "./grid.ts";

/**
 * Some cells of a board of any size. Cell `n` is bit `n % 32` of word `n / 32`, so most questions take a few operations.
 * JavaScript takes a shift's count modulo 32, which is why cells are shifted by as they are.
 * These are the engine's only bit tricks. A cell beyond the board is never in a set, and adding one does nothing.
 */
export class CellSet {
  readonly size: Size;
  readonly #count: number;
  readonly #words: number[];

  constructor(size: Size, cells?: readonly Cell[]) {
    this.size = size;
    this.#count = size.width * size.height;
    // A loop, because `fill` takes several times as long on so few.
    this.#words = new Array((this.#count + 31) >> 5);
    for (let index = 0; index < this.#words.length; index++) this.#words[index] = 0;
    if (cells) this.addAll(cells);
  }

  has(cell: Cell): boolean {
    return cell >= 0 && cell < this.#count && ((this.#words[cell >> 5] ?? 0) & (1 << cell)) !== 0;
  }

  add(cell: Cell): void {
    if (cell >= 0 && cell < this.#count) this.#words[cell >> 5] = (this.#words[cell >> 5] ?? 0) | (1 << cell);
  }

  /** Returns whether the cell was there. */
  delete(cell: Cell): boolean {
    if (!this.has(cell)) return false;
    this.#words[cell >> 5] = (this.#words[cell >> 5] ?? 0) ^ (1 << cell);
    return true;
  }

  addAll(cells: readonly Cell[]): void {
    for (let index = 0; index < cells.length; index++) this.add(cells[index] ?? -1);
  }

  addRect({ x, y, width, height }: Rect): void {
    const board = this.size;
    const left = Math.max(x, 0);
    const right = Math.min(x + width, board.width);
    for (let row = Math.max(y, 0); row < Math.min(y + height, board.height); row++) {
      const end = row * board.width + right;
      for (let cell = row * board.width + left; cell < end; cell = (cell | 31) + 1)
        this.#words[cell >> 5] = (this.#words[cell >> 5] ?? 0) | run(cell, end);
    }
  }

  /** Adds a row and every row below it. */
  addFromRow(row: number): void {
    for (let cell = Math.max(row, 0) * this.size.width; cell < this.#count; cell = (cell | 31) + 1)
      this.#words[cell >> 5] = (this.#words[cell >> 5] ?? 0) | run(cell, this.#count);
  }

  /** Whether any cell is in the rectangle, or within `margin` cells of it. */
  touches({ x, y, width, height }: Rect, margin: number): boolean {
    const board = this.size;
    const left = Math.max(x - margin, 0);
    const right = Math.min(x + width + margin, board.width);
    for (let row = Math.max(y - margin, 0); row < Math.min(y + height + margin, board.height); row++) {
      const end = row * board.width + right;
      for (let cell = row * board.width + left; cell < end; cell = (cell | 31) + 1)
        if ((this.#words[cell >> 5] ?? 0) & run(cell, end)) return true;
    }
    return false;
  }

  isEmpty(): boolean {
    for (let index = 0; index < this.#words.length; index++) if (this.#words[index] !== 0) return false;
    return true;
  }

  /** Every other cell of the board. */
  complement(): CellSet {
    const result = new CellSet(this.size);
    for (let index = 0; index < this.#words.length; index++)
      result.#words[index] = ~(this.#words[index] ?? 0) & run(32 * index, this.#count);
    return result;
  }

  union(other: CellSet): CellSet {
    const result = new CellSet(this.size);
    for (let index = 0; index < this.#words.length; index++)
      result.#words[index] = (this.#words[index] ?? 0) | (other.#words[index] ?? 0);
    return result;
  }

  without(other: CellSet): CellSet {
    const result = new CellSet(this.size);
    for (let index = 0; index < this.#words.length; index++)
      result.#words[index] = (this.#words[index] ?? 0) & ~(other.#words[index] ?? 0);
    return result;
  }

  /** These cells, and the next one in a direction from each. */
  smeared(direction: Direction): CellSet {
    const result = new CellSet(this.size);
    const { width } = this.size;
    const inner = innerCellsOf(this.size);
    for (let index = 0; index < this.#words.length; index++) {
      const first = 32 * index;
      let moved = 0;
      if (direction === "right") moved = this.#bitsFrom(first - 1) & inner.#bitsFrom(first);
      else if (direction === "left") moved = this.#bitsFrom(first + 1) & inner.#bitsFrom(first + 1);
      else moved = this.#bitsFrom(direction === "up" ? first + width : first - width);
      result.#words[index] = (this.#words[index] ?? 0) | (moved & run(first, this.#count));
    }
    return result;
  }

  /** The part of this set that is joined, side to side, to one of `starts`. It gives no distances: `Search` does. */
  joinedTo(starts: readonly Cell[]): CellSet {
    const joined = new CellSet(this.size);
    for (const cell of starts) if (this.has(cell)) joined.add(cell);
    const inner = innerCellsOf(this.size);
    const last = this.#words.length - 1;
    for (let grown = true; grown; ) {
      grown = false;
      for (let index = 0; index <= last; index++) if (joined.#growWord(index, this, inner)) grown = true;
      for (let index = last; index >= 0; index--) if (joined.#growWord(index, this, inner)) grown = true;
    }
    return joined;
  }

  /** In ascending order. */
  toList(): Cell[] {
    const cells: Cell[] = [];
    for (let index = 0; index < this.#words.length; index++) {
      for (let bits = this.#words[index] ?? 0; bits !== 0; bits &= bits - 1)
        cells.push(32 * index + 31 - Math.clz32(bits & -bits));
    }
    return cells;
  }

  /** Spreads into the open cells of one word, from the cells around and then along its rows. Returns whether it grew. */
  #growWord(index: number, open: CellSet, inner: CellSet): boolean {
    const room = open.#words[index] ?? 0;
    const before = this.#words[index] ?? 0;
    if (before === room) return false;
    const first = 32 * index;
    const { width } = this.size;
    const hasLeft = inner.#bitsFrom(first);
    const hasRight = inner.#bitsFrom(first + 1);
    const across = (this.#bitsFrom(first - 1) & hasLeft) | (this.#bitsFrom(first + 1) & hasRight);
    let bits = before | (room & (across | this.#bitsFrom(first - width) | this.#bitsFrom(first + width)));
    for (let previous = before; bits !== previous; ) {
      previous = bits;
      const upAndDown = width < 32 ? (bits << width) | (bits >>> width) : 0;
      bits |= room & (((bits << 1) & hasLeft) | ((bits >>> 1) & hasRight) | upAndDown);
    }
    this.#words[index] = bits;
    return bits !== before;
  }

  /** Thirty-two cells from `first` on, which may be before or beyond the board. */
  #bitsFrom(first: number): number {
    const words = this.#words;
    const index = first >> 5;
    const low = index >= 0 && index < words.length ? (words[index] ?? 0) : 0;
    if ((first & 31) === 0) return low;
    const high = index >= -1 && index < words.length - 1 ? (words[index + 1] ?? 0) : 0;
    return (low >>> first) | (high << -first);
  }
}

/** Every cell that has another to its left. */
const innerCellsOf = derived((size: Size) => {
  const inner = new CellSet(size);
  inner.addRect({ x: 1, y: 0, width: size.width, height: size.height });
  return inner;
});

/** The bits, in the word that holds `first`, of the cells from it up to but not including `end`. */
function run(first: Cell, end: Cell): number {
  return (end - first < 32 ? ~(-1 << (end - first)) : -1) << first;
}
