import { CellSet } from "../../grid/cell-set.ts";
import { type Cell, OUTSIDE } from "../../grid/grid.ts";
import { Search } from "../../grid/search.ts";
import type { Streets } from "./streets.ts";

/**
 * The quickest way from the head to every cell that it can reach along the lanes, with the tail moving off meanwhile.
 * Among ways as quick, it takes the one that keeps closest to the body and the border, which seals off the least floor.
 */
export class Routes {
  /** The cells reached, nearest first. */
  readonly reached: readonly Cell[];
  readonly #search: Search;
  readonly #streets: Streets;
  /** By cell and by block: the move on which the body has left it. */
  readonly #freeAt: Int16Array;
  readonly #blockFreeAt: Int16Array;
  /** By cell: where the way to it comes from, its length, and how many of its moves were out in the open. */
  readonly #from: Int16Array;
  readonly #moves: Int16Array;
  readonly #exposure: Int16Array;

  constructor(streets: Streets, body: readonly [Cell, ...Cell[]]) {
    const cells = 4 * streets.blocks;
    this.#streets = streets;
    this.#freeAt = new Int16Array(cells);
    this.#blockFreeAt = new Int16Array(streets.blocks);
    this.#from = new Int16Array(cells).fill(OUTSIDE);
    this.#moves = new Int16Array(cells);
    this.#exposure = new Int16Array(cells);
    for (let leaves = 1; leaves <= body.length; leaves++) {
      const cell = body[body.length - leaves] ?? OUTSIDE;
      this.#freeAt[cell] = this.#blockFreeAt[streets.blockOf[cell] ?? 0] = leaves;
    }
    const search = new Search(new CellSet(streets.board), [body[0]]);
    this.#search = search;
    this.reached = search.reached;
    this.#from[body[0]] = body[0];
    for (let cell = search.next(); cell !== undefined; cell = search.next()) this.#leave(cell, search.distance + 1);
  }

  /** The way to a cell, as a body would lie on it: that cell first. Empty if there is none. */
  to(goal: Cell): Cell[] {
    const way: Cell[] = [];
    for (let cell = goal; this.#from[cell] !== OUTSIDE && this.#from[cell] !== cell; cell = this.#from[cell] ?? OUTSIDE)
      way.push(cell);
    return way;
  }

  /** A door leads into an empty block, or back to the one that the body came from. Any other would close a ring. */
  #leave(cell: Cell, move: number): void {
    const { round, out, facing, blockOf } = this.#streets;
    const beyond = out[cell] ?? OUTSIDE;
    const isEmptyBeyond = beyond !== OUTSIDE && (this.#blockFreeAt[blockOf[beyond] ?? 0] ?? 0) <= move;
    const back = facing[cell] ?? OUTSIDE;
    const leftAt = this.#freeAt[back] ?? 0;
    const cameThisWay = leftAt > 0 && this.#freeAt[out[back] ?? OUTSIDE] === leftAt + 1;
    this.#reach(cell, round[cell] ?? OUTSIDE, move, isEmptyBeyond);
    if (cameThisWay || isEmptyBeyond) this.#reach(cell, beyond, move, !cameThisWay);
  }

  #reach(from: Cell, cell: Cell, move: number, isExposed: boolean): void {
    if ((this.#freeAt[cell] ?? 0) > move) return;
    const exposure = (this.#exposure[from] ?? 0) + Number(isExposed);
    const isSnugger = this.#moves[cell] === move && exposure < (this.#exposure[cell] ?? 0);
    if (!this.#search.reach(cell) && !isSnugger) return;
    this.#from[cell] = from;
    this.#moves[cell] = move;
    this.#exposure[cell] = exposure;
  }
}
