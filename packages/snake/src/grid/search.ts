import type { CellSet } from "./cell-set.ts";
import type { Cell } from "./grid.ts";

/**
 * A breadth-first search. Its user takes each cell in turn from `next`, and says where one move leads from there, so
 * that the same search serves for plain floor, rings, ice and one-way lanes. Cells come nearest first, and among those
 * as near, in the order in which they were reached.
 */
export class Search {
  /** Every cell so far, the starts included, in that order. */
  readonly reached: Cell[];
  /** How many moves the latest cell from `next` is from a start. */
  distance = -1;
  private readonly unreached: CellSet;
  private taken = 0;
  /** Where in `reached` the cells that are one move further begin. */
  private furtherFrom = 0;

  /** A start may itself be blocked, as a snake's head is. */
  constructor(blocked: CellSet, starts: readonly Cell[]) {
    this.reached = starts.slice();
    this.unreached = blocked.complement();
    for (const cell of starts) this.unreached.delete(cell);
  }

  /** Undefined when there is nowhere more to go. */
  next(): Cell | undefined {
    if (this.taken === this.reached.length) return undefined;
    if (this.taken === this.furtherFrom) {
      this.distance += 1;
      this.furtherFrom = this.reached.length;
    }
    return this.reached[this.taken++];
  }

  /** Notes that one move leads to `cell`. Returns whether it is open, and had not been reached. */
  reach(cell: Cell): boolean {
    if (!this.unreached.delete(cell)) return false;
    this.reached.push(cell);
    return true;
  }

  /** Reaches the four neighbours of a cell: up, right, down and left. */
  reachAround(cell: Cell): void {
    const { width } = this.unreached;
    const column = cell % width;
    this.reach(cell - width);
    if (column < width - 1) this.reach(cell + 1);
    this.reach(cell + width);
    if (column > 0) this.reach(cell - 1);
  }
}
