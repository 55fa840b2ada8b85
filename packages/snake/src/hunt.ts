// How the Versus CPU and the Journey's rival find their way. This is a rule: a change here changes every replay.
import { derived } from "@core/kit";
import { type Board, type Cell, DIRECTIONS, type Direction, neighbour, OUTSIDE, opposite, type Size } from "./grid.ts";
import type { Snake } from "./snake.ts";
import { RING, terrainOf, WALL } from "./terrain.ts";

/** The largest board that is hunted on is the duel's. */
const MAX_CELLS = 20 * 30;
const OPEN = 0;
const BLOCKED = 1;
const SEEN = 2;

const obstaclesOf = derived((board: Board) =>
  terrainOf(board).ground.map((ground) => (ground === WALL || ground === RING ? BLOCKED : OPEN)),
);
const map = new Uint8Array(MAX_CELLS);
const queue = new Int16Array(MAX_CELLS);

/** One decision's view of the board. It lives in shared scratch space, so only the latest one made is valid. */
export class Hunt {
  readonly #board: Size;
  readonly #snake: Snake;

  /** Walls, rings and the hunter's own body block the way from the start. */
  constructor(board: Board, snake: Snake) {
    this.#board = board;
    this.#snake = snake;
    map.set(obstaclesOf(board));
    this.block(snake.body);
  }

  block(cells: readonly Cell[]): void {
    for (const cell of cells) if (cell < MAX_CELLS) map[cell] = BLOCKED;
  }

  blockFrom(cell: Cell): void {
    map.fill(BLOCKED, cell);
  }

  /** The moves that do not crash at once. */
  moves(): Direction[] {
    const back = opposite(this.#snake.heading);
    return DIRECTIONS.filter(
      (move) => move !== back && this.cellOf(move) !== OUTSIDE && map[this.cellOf(move)] === OPEN,
    );
  }

  cellOf(move: Direction): Cell {
    return neighbour(this.#board, this.#snake.body[0], move);
  }

  /** The move nearest a target among those that leave room for the whole snake, or else the one with the most room. */
  best(moves: readonly Direction[], targets: readonly Cell[]): Direction | undefined {
    const needed = this.#snake.body.length;
    const rooms = moves.map((move) => Math.min(needed, this.#search([this.cellOf(move)], [], needed).count));
    const most = Math.max(...rooms);
    const roomy = moves.filter((_, index) => rooms[index] === most);
    if (roomy.length < 2) return roomy[0];
    const cells = roomy.map((move) => this.cellOf(move));
    return roomy[Math.max(0, cells.indexOf(this.#search(targets, cells, MAX_CELLS).found))];
  }

  /** Spreads breadth first from `starts`, until it meets one of `goals` or has seen `limit` cells. */
  #search(starts: readonly Cell[], goals: readonly Cell[], limit: number): { found: Cell; count: number } {
    const { width, height } = this.#board;
    const [first = OUTSIDE, second = OUTSIDE, third = OUTSIDE] = goals;
    let count = 0;
    let found = OUTSIDE;
    // A start may be blocked, as the player's head is, so it is queued without being marked.
    for (const cell of starts) queue[count++] = cell;
    for (const cell of starts) if (map[cell] === OPEN) map[cell] = SEEN;
    for (let at = 0; at < count && count < limit; at++) {
      const cell = queue[at] ?? OUTSIDE;
      if (cell === first || cell === second || cell === third) {
        found = cell;
        break;
      }
      const x = cell % width;
      if (cell >= width) count = visit(cell - width, count);
      if (x < width - 1) count = visit(cell + 1, count);
      if (cell < width * (height - 1)) count = visit(cell + width, count);
      if (x > 0) count = visit(cell - 1, count);
    }
    for (let at = 0; at < count; at++) {
      const cell = queue[at] ?? 0;
      if (map[cell] === SEEN) map[cell] = OPEN;
    }
    return { found, count };
  }
}

/** Queues an open cell, and returns the queue's new length. */
function visit(cell: Cell, count: number): number {
  if (map[cell] !== OPEN) return count;
  map[cell] = SEEN;
  queue[count] = cell;
  return count + 1;
}
