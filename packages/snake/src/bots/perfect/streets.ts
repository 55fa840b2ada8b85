import { type Cell, type Direction, neighbour, OUTSIDE, type Size } from "../../grid/grid.ts";

/** The two ways on from each corner of a block, by `2 * row + column`: round the block, or out of it. */
const WAYS: readonly (readonly [round: Direction, out: Direction])[] = [
  ["down", "left"],
  ["left", "up"],
  ["right", "down"],
  ["up", "right"],
];
const MIRRORED: Record<Direction, Direction> = { up: "up", down: "down", left: "right", right: "left" };

/**
 * A board cut into 2 by 2 blocks, with one-way lanes. From any cell the head can go round its block, or out through
 * a door into the next. Any set of open doors that joins all the blocks into a tree makes one loop through every cell.
 */
export class Streets {
  readonly board: Size;
  readonly blocks: number;
  /** By cell. */
  readonly round: Cell[] = [];
  /** By cell; `OUTSIDE` at the border. */
  readonly out: Cell[] = [];
  readonly blockOf: number[] = [];
  /** By cell: the one on the far side of its door, from which the head would come back through it. */
  readonly facing: Cell[];

  constructor(board: Size) {
    const { width, height } = board;
    // The snake starts upward in the middle column, so that must be a lane that runs up.
    const isMirrored = (width / 2) % 2 === 0;
    const turned = (way: Direction): Direction => (isMirrored ? MIRRORED[way] : way);
    this.board = board;
    this.blocks = (width * height) / 4;
    for (let cell = 0; cell < width * height; cell++) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const [round = "up", out = "up"] = WAYS[2 * (y % 2) + ((x + Number(isMirrored)) % 2)] ?? [];
      const block = (y >> 1) * (width / 2) + (x >> 1);
      this.round.push(neighbour(board, cell, turned(round)));
      this.out.push(neighbour(board, cell, turned(out)));
      this.blockOf.push(block);
    }
    const before: Cell[] = [];
    for (const [cell, next] of this.round.entries()) before[next] = cell;
    this.facing = this.out.map((beyond) => before[beyond] ?? OUTSIDE);
  }
}
