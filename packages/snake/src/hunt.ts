// How the Versus CPU and the Journey's rival find their way. This is a rule: a change here changes every replay.
import { derived } from "@core/kit";
import {
  type Board,
  type Cell,
  DIRECTIONS,
  type Direction,
  neighbour,
  OUTSIDE,
  opposite,
  type Size,
  someDirections,
} from "./grid.ts";
import { Ripple } from "./ripple.ts";
import type { Snake } from "./snake.ts";
import { RING, terrainOf, WALL } from "./terrain.ts";

/** By row, a bit for each column that is neither wall nor ring. */
const floorOf = derived((board: Board) => {
  const { ground } = terrainOf(board);
  const rows: number[] = [];
  for (let y = 0, cell = 0; y < board.height; y++) {
    let bits = 0;
    for (let x = 0; x < board.width; x++, cell++) if (ground[cell] !== WALL && ground[cell] !== RING) bits |= 1 << x;
    rows.push(bits);
  }
  return rows;
});
const open = new Int32Array(32);
const ripple = new Ripple();

/** One decision's view of the board. It lives in shared scratch space, so only the latest one made is valid. */
export class Hunt {
  readonly #board: Size;
  readonly #snake: Snake;

  /** Walls, rings and the hunter's own body block the way from the start. */
  constructor(board: Board, snake: Snake) {
    const floor = floorOf(board);
    this.#board = board;
    this.#snake = snake;
    for (let y = 0; y < floor.length; y++) open[y] = floor[y] ?? 0;
    this.block(snake.body);
  }

  block(cells: readonly Cell[]): void {
    const { width, height } = this.#board;
    for (const cell of cells) {
      const y = (cell / width) | 0;
      if (y < height) open[y] = (open[y] ?? 0) & ~(1 << (cell - y * width));
    }
  }

  blockFromRow(row: number): void {
    open.fill(0, row);
  }

  /** The moves that do not crash at once. */
  moves(): readonly Direction[] {
    const back = opposite(this.#snake.heading);
    let chosen = 0;
    for (let index = 0; index < DIRECTIONS.length; index++) {
      const move = DIRECTIONS[index] ?? back;
      if (move !== back && this.#isOpen(this.cellOf(move))) chosen |= 1 << index;
    }
    return someDirections(chosen);
  }

  cellOf(move: Direction): Cell {
    return neighbour(this.#board, this.#snake.body[0], move);
  }

  /** The move nearest a target among those that leave room for the whole snake, or else the one with the most room. */
  best(moves: readonly Direction[], targets: readonly Cell[]): Direction | undefined {
    if (moves.length < 2) return moves[0];
    let chosen = 0;
    let most = 0;
    for (const move of moves) {
      const room = this.#roomAt(this.cellOf(move));
      if (room < most) continue;
      chosen = (room > most ? 0 : chosen) | (1 << DIRECTIONS.indexOf(move));
      most = room;
    }
    const roomy = someDirections(chosen);
    if (roomy.length < 2) return roomy[0];
    const cells = roomy.map((move) => this.cellOf(move));
    return roomy[Math.max(0, cells.indexOf(this.#nearest(cells, targets)))];
  }

  #isOpen(cell: Cell): boolean {
    const { width } = this.#board;
    return cell !== OUTSIDE && (((open[(cell / width) | 0] ?? 0) >> (cell % width)) & 1) === 1;
  }

  /** The open cells that join `cell`, up to the snake's length. */
  #roomAt(cell: Cell): number {
    const needed = this.#snake.body.length;
    if (this.#runThrough(cell) >= needed) return needed;
    ripple.start(this.#board, [cell]);
    let count = 1;
    while (count < needed && ripple.widen(open)) count = ripple.count();
    return Math.min(count, needed);
  }

  /** The open cells in a straight line with `cell`, both ways. On open floor that is room enough, with no search. */
  #runThrough(cell: Cell): number {
    const { width, height } = this.#board;
    const y = (cell / width) | 0;
    const bit = 1 << (cell - y * width);
    const row = open[y] ?? 0;
    let count = 1;
    for (let right = bit << 1; row & right; right <<= 1) count++;
    for (let left = bit >> 1; row & left; left >>= 1) count++;
    for (let up = y - 1; up >= 0 && (open[up] ?? 0) & bit; up--) count++;
    for (let down = y + 1; down < height && (open[down] ?? 0) & bit; down++) count++;
    return count;
  }

  /**
   * Which of `cells` is the fewest moves from a target, which may itself be blocked, as the player's head is. A tie goes
   * to the first target, and to the way from it that prefers up, then right, then down.
   */
  #nearest(cells: readonly Cell[], targets: readonly Cell[]): Cell {
    for (const target of targets) if (cells.includes(target)) return target;
    ripple.start(this.#board, cells);
    do {
      for (const target of targets) {
        let cell = ripple.inward(target, ripple.radius);
        if (cell === undefined) continue;
        for (let radius = ripple.radius - 1; radius >= 0; radius--) cell = ripple.inward(cell, radius) ?? cell;
        return cell;
      }
    } while (ripple.widen(open));
    return OUTSIDE;
  }
}
