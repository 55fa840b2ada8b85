import type { Board, Cell, Snake, Stage } from "@core/snake";
import { between, centreOf, type Point } from "./frame.ts";

/** A straight part of a spine: its two ends, and their places. */
export interface Piece {
  readonly from: Point;
  readonly to: Point;
  readonly start: number;
  readonly end: number;
}

/** The line down a snake's middle as it glides through a step. A place on it is a distance from the head, in cells. */
export class Spine {
  /** The place of the tail's tip. */
  readonly length: number;
  readonly #board: Board | Stage;
  /** The body, and then the cell that the tail is leaving. */
  readonly #cells: readonly Cell[];
  /** How far the head still is from its cell. */
  readonly #lag: number;

  constructor(board: Board | Stage, before: Snake, now: Snake, progress: number) {
    const moved = before.body[0] !== now.body[0];
    const leaving = moved ? before.body[now.body.length - 1] : undefined;
    this.#board = board;
    this.#cells = leaving === undefined ? now.body : [...now.body, leaving];
    this.#lag = moved ? 1 - progress : 0;
    this.length = Math.min(now.body.length - 1, this.#cells.length - 1 - this.#lag);
  }

  pointAt(place: number): Point {
    const along = place + this.#lag;
    const [from, to] = this.#link(Math.floor(along));
    return between(from, to, along % 1);
  }

  /** The straight pieces of the stretch between two places. They do not meet where the snake wraps or teleports. */
  pieces(start: number, end: number): Piece[] {
    const lag = this.#lag;
    const pieces: Piece[] = [];
    for (let index = Math.floor(start + lag); index < end + lag; index++) {
      const [near, far] = this.#link(index);
      const [first, last] = [Math.max(0, start + lag - index), Math.min(1, end + lag - index)];
      pieces.push({
        from: between(near, far, first),
        to: between(near, far, last),
        start: index + first - lag,
        end: index + last - lag,
      });
    }
    return pieces;
  }

  /** Adds the stretch between two places to a path, lifting the pen between pieces that do not meet. */
  trace(path: Path2D, start: number, end: number): void {
    let pen: Point | undefined;
    for (const { from, to } of this.pieces(start, end)) {
      if (pen?.x !== from.x || pen.y !== from.y) path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
      pen = to;
    }
  }

  /** From a segment to the one behind it. After a jump, the link ends where the snake went in: a ring, or off the edge. */
  #link(index: number): [Point, Point] {
    const board = this.#board;
    const cell = this.#cells[Math.min(index, this.#cells.length - 1)] ?? 0;
    const [near, far] = [centreOf(board, cell), centreOf(board, this.#cells[index + 1] ?? cell)];
    const [across, down] = [near.x - far.x, near.y - far.y];
    if (Math.abs(across) + Math.abs(down) <= 1) return [near, far];
    const pair = "rings" in board ? board.rings.find((rings) => rings.includes(cell)) : undefined;
    if (pair) return [centreOf(board, pair[0] === cell ? pair[1] : pair[0]), far];
    // A snake that wraps is drawn coming in, so that its head is always in sight.
    const wraps = across === 0 || down === 0;
    return [near, wraps ? { x: near.x + Math.sign(across), y: near.y + Math.sign(down) } : near];
  }
}
