import { derived } from "@core/kit";
import type { Board, Cell } from "./grid.ts";
import type { Stage } from "./journey/stage.ts";

const FLOOR = 0;
export const WALL = 1;
export const ICE = 2;
export const RING = 3;
/** As large as any board. Copying part of it is many times quicker than making a typed array. */
const BARE: readonly number[] = Array.from({ length: 100 * 100 }, () => FLOOR);

/** A board's lists, turned into what is quick to look up. */
interface Terrain {
  /** `FLOOR`, `WALL`, `ICE` or `RING`, by cell. */
  readonly ground: readonly number[];
  readonly itemCells: readonly Cell[];
}

export const terrainOf: (board: Board | Stage) => Terrain = derived(survey);

/** The cell that a head stepping onto `cell` ends up on: the twin if it is a ring, or else the cell itself. */
export function throughRing(board: Board | Stage, cell: Cell): Cell {
  if (!("rings" in board)) return cell;
  for (const pair of board.rings) {
    if (cell === pair[0]) return pair[1];
    if (cell === pair[1]) return pair[0];
  }
  return cell;
}

function survey(board: Board | Stage): Terrain {
  const { width, height } = board;
  const ground = BARE.slice(0, width * height);
  for (const cell of board.walls) ground[cell] = WALL;
  if (!("ice" in board)) return { ground, itemCells: floorCells(ground) };
  for (const cell of board.ice) ground[cell] = ICE;
  for (const pair of board.rings) for (const cell of pair) ground[cell] = RING;
  return { ground, itemCells: board.itemCells };
}

/** A plain loop, because every level is surveyed and filtering `keys()` is slow. */
function floorCells(ground: readonly number[]): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < ground.length; cell++) if (ground[cell] === FLOOR) cells.push(cell);
  return cells;
}
