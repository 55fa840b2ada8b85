import { type Cell, type Direction, type Rect, rect, type Size } from "./grid.ts";

/**
 * Some cells of a board of any size. Cell `n` is bit `n % 32` of word `n / 32`, so most questions take a few operations.
 * These are the engine's only bit tricks. They rely on JavaScript taking the count of a shift modulo 32.
 * A cell beyond the board is never in a set, and adding one does nothing.
 */
export class CellSet implements Size {
  readonly width: number;
  readonly height: number;
  private readonly count: number;
  private readonly words: number[];

  constructor(size: Size, cells?: readonly Cell[]) {
    this.width = size.width;
    this.height = size.height;
    this.count = size.width * size.height;
    // A loop, because `fill` takes several times as long on so few.
    this.words = new Array((this.count + 31) >> 5);
    for (let index = 0; index < this.words.length; index++) this.words[index] = 0;
    if (cells) this.addAll(cells);
  }

  has(cell: Cell): boolean {
    return cell >= 0 && cell < this.count && ((this.words[cell >> 5] ?? 0) & (1 << cell)) !== 0;
  }

  add(cell: Cell): void {
    if (cell >= 0 && cell < this.count) this.words[cell >> 5] = (this.words[cell >> 5] ?? 0) | (1 << cell);
  }

  /** Returns whether the cell was there. */
  delete(cell: Cell): boolean {
    if (cell < 0 || cell >= this.count) return false;
    const word = this.words[cell >> 5] ?? 0;
    if ((word & (1 << cell)) === 0) return false;
    this.words[cell >> 5] = word ^ (1 << cell);
    return true;
  }

  addAll(cells: readonly Cell[]): void {
    const { words, count } = this;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? count;
      if (cell >= 0 && cell < count) words[cell >> 5] = (words[cell >> 5] ?? 0) | (1 << cell);
    }
  }

  /** The index of the first of `cells` that is in the set, from `start` on, or -1. */
  firstAmong(cells: readonly Cell[], start: number): number {
    const { words, count } = this;
    for (let index = start; index < cells.length; index++) {
      const cell = cells[index] ?? count;
      if (cell >= 0 && cell < count && (words[cell >> 5] ?? 0) & (1 << cell)) return index;
    }
    return -1;
  }

  addRect({ x, y, width, height }: Rect): void {
    const words = this.words;
    const stride = this.width;
    const left = Math.max(x, 0);
    const length = Math.min(x + width, stride) - left;
    const end = this.startOf(y + height);
    for (let first = this.startOf(y) + left; first < end; first += stride) {
      for (let cell = first; cell < first + length; cell = (cell | 31) + 1)
        words[cell >> 5] = (words[cell >> 5] ?? 0) | run(cell, first + length);
    }
  }

  /** Adds a row and every row below it. */
  addFromRow(row: number): void {
    for (let cell = this.startOf(row); cell < this.count; cell = (cell | 31) + 1)
      this.words[cell >> 5] = (this.words[cell >> 5] ?? 0) | run(cell, this.count);
  }

  /** Whether any cell is in the rectangle, or within `margin` cells of it. */
  touches({ x, y, width, height }: Rect, margin: number): boolean {
    const words = this.words;
    const stride = this.width;
    const left = Math.max(x - margin, 0);
    const length = Math.min(x + width + margin, stride) - left;
    const end = this.startOf(y + height + margin);
    for (let first = this.startOf(y - margin) + left; first < end; first += stride) {
      for (let cell = first; cell < first + length; cell = (cell | 31) + 1)
        if ((words[cell >> 5] ?? 0) & run(cell, first + length)) return true;
    }
    return false;
  }

  isEmpty(): boolean {
    for (let index = 0; index < this.words.length; index++) if (this.words[index] !== 0) return false;
    return true;
  }

  /** Every other cell of the board. */
  complement(): CellSet {
    const result = new CellSet(this);
    for (let index = 0; index < this.words.length; index++)
      result.words[index] = ~(this.words[index] ?? 0) & run(32 * index, this.count);
    return result;
  }

  union(other: CellSet): CellSet {
    const result = new CellSet(this);
    for (let index = 0; index < this.words.length; index++)
      result.words[index] = (this.words[index] ?? 0) | (other.words[index] ?? 0);
    return result;
  }

  without(other: CellSet): CellSet {
    const result = new CellSet(this);
    for (let index = 0; index < this.words.length; index++)
      result.words[index] = (this.words[index] ?? 0) & ~(other.words[index] ?? 0);
    return result;
  }

  /** These cells, and the next one in a direction from each. */
  smeared(direction: Direction): CellSet {
    const result = new CellSet(this);
    const { width } = this;
    const stride = direction === "up" ? -width : direction === "down" ? width : direction === "left" ? -1 : 1;
    const { hasLeft, hasRight } = edgesOf(this);
    // Nothing goes round the border into the next row.
    const targets = direction === "right" ? hasLeft : direction === "left" ? hasRight : undefined;
    for (let index = 0; index < this.words.length; index++) {
      const allowed = targets ? (targets.words[index] ?? 0) : run(32 * index, this.count);
      result.words[index] = (this.words[index] ?? 0) | (bitsFrom(this.words, 32 * index - stride) & allowed);
    }
    return result;
  }

  /** The part of this set that is joined, side to side, to one of `starts`. It gives no distances: `Search` does. */
  joinedTo(starts: readonly Cell[]): CellSet {
    const joined = new CellSet(this);
    for (const cell of starts) if (this.has(cell)) joined.add(cell);
    const { width } = this;
    const words = joined.words;
    const { hasLeft, hasRight } = edgesOf(this);
    // Down and up the board in turn, until a pass adds nothing.
    for (let stride = 1, grown = true; grown; stride = -stride) {
      grown = false;
      for (let index = stride > 0 ? 0 : words.length - 1; index >= 0 && index < words.length; index += stride) {
        const before = words[index] ?? 0;
        const room = this.words[index] ?? 0;
        if (before === room) continue;
        const fromLeft = room & (hasLeft.words[index] ?? 0);
        const fromRight = room & (hasRight.words[index] ?? 0);
        const first = 32 * index;
        let bits = before | (room & (bitsFrom(words, first - width) | bitsFrom(words, first + width)));
        bits |= (fromLeft & bitsFrom(words, first - 1)) | (fromRight & bitsFrom(words, first + 1));
        for (let previous = 0; bits !== previous; ) {
          previous = bits;
          bits |= (fromLeft & (bits << 1)) | (fromRight & (bits >>> 1));
          if (width < 32) bits |= room & ((bits << width) | (bits >>> width));
        }
        words[index] = bits;
        grown ||= bits !== before;
      }
    }
    return joined;
  }

  /** In ascending order. */
  toList(): Cell[] {
    const words = this.words;
    let count = 0;
    for (const word of words) count += countBits(word);
    // A list that grew as it was filled would be copied several times over.
    const cells: Cell[] = new Array(count);
    for (let index = 0, listed = 0; index < words.length; index++) {
      for (let bits = words[index] ?? 0; bits !== 0; bits &= bits - 1)
        cells[listed++] = 32 * index + 31 - Math.clz32(bits & -bits);
    }
    return cells;
  }

  /** The first cell of a row, kept within the board. */
  private startOf(row: number): Cell {
    return Math.max(0, Math.min(row * this.width, this.count));
  }
}

const EDGES = new Map<number, { hasLeft: CellSet; hasRight: CellSet }>();

/** The cells that have another to their left, and those that have another to their right. Made once for each size. */
function edgesOf(size: Size): { hasLeft: CellSet; hasRight: CellSet } {
  const key = (size.width << 16) | size.height;
  const known = EDGES.get(key);
  if (known) return known;
  const edges = { hasLeft: new CellSet(size), hasRight: new CellSet(size) };
  edges.hasLeft.addRect(rect(1, 0, size.width, size.height));
  edges.hasRight.addRect(rect(-1, 0, size.width, size.height));
  EDGES.set(key, edges);
  return edges;
}

/** Thirty-two cells from `first` on, which may be before or beyond the board. */
function bitsFrom(words: readonly number[], first: Cell): number {
  const index = first >> 5;
  const low = index >= 0 && index < words.length ? (words[index] ?? 0) : 0;
  if ((first & 31) === 0) return low;
  const high = index >= -1 && index < words.length - 1 ? (words[index + 1] ?? 0) : 0;
  return (low >>> first) | (high << -first);
}

/** The bits, in the word that holds `first`, of the cells from it up to but not including `end`. */
function run(first: Cell, end: Cell): number {
  return (end - first < 32 ? ~(-1 << (end - first)) : -1) << first;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x5555_5555);
  const fours = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}
