import type { Cell } from "../grid.ts";
import { ROOM } from "./stage.ts";

const CELLS = ROOM.width * ROOM.height;

/** The cells of a room that kill a head and cut a tail just now. */
export class Danger {
  isEmpty = true;
  /** A cell is deadly while it bears the current mark, so a new mark clears them all. */
  readonly #marks = new Float64Array(CELLS);
  #mark = 1;
  /** Everything from this cell to the end of the room is deadly too. */
  #floodedFrom = CELLS;

  /** Cells beyond the room are safe. */
  has(cell: Cell): boolean {
    return cell >= 0 && cell < CELLS && (cell >= this.#floodedFrom || this.#marks[cell] === this.#mark);
  }

  /** The index of the first deadly one of `cells`, from `start` on, or -1. */
  firstAmong(cells: readonly Cell[], start: number): number {
    for (let index = start; index < cells.length; index++) if (this.has(cells[index] ?? CELLS)) return index;
    return -1;
  }

  add(cell: Cell): void {
    this.#marks[cell] = this.#mark;
    this.isEmpty = false;
  }

  addAll(cells: readonly Cell[]): void {
    const marks = this.#marks;
    const mark = this.#mark;
    for (let index = 0; index < cells.length; index++) marks[cells[index] ?? 0] = mark;
    this.isEmpty = false;
  }

  addFromRow(row: number): void {
    this.#floodedFrom = row * ROOM.width;
    if (row < ROOM.height) this.isEmpty = false;
  }

  clear(): void {
    this.#mark += 1;
    this.#floodedFrom = CELLS;
    this.isEmpty = true;
  }
}
