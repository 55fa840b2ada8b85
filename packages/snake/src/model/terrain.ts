import { derived } from "@core/kit";
import { CellSet } from "../grid/cell-set.ts";
import type { Board, Cell } from "../grid/grid.ts";
import type { Stage } from "./stage.ts";

/** A board's lists, turned into what is quick to look up. Its sets are shared, so never change them. */
interface Terrain {
  readonly walls: CellSet;
  readonly ice: CellSet;
  /** Walls and rings, where nothing walks but a player's snake. */
  readonly closedToCreatures: CellSet;
}

/** For what is derived from each room of a Journey, which a lone game leaves behind after some sixty steps. */
export const REMEMBER_ONE_IN = 16;

export const terrainOf: (board: Board | Stage) => Terrain = derived((board: Board | Stage) => {
  const walls = new CellSet(board, board.walls);
  if (!("ice" in board)) return { walls, ice: new CellSet(board), closedToCreatures: walls };
  const rings = new CellSet(board);
  for (const pair of board.rings) rings.addAll(pair);
  const ice = new CellSet(board, board.ice);
  return { walls, ice, closedToCreatures: walls.union(rings) };
}, REMEMBER_ONE_IN);

const floorOf = derived((board: Board) => terrainOf(board).walls.complement().toList());

export function itemCellsOf(board: Board | Stage): readonly Cell[] {
  return "itemCells" in board ? board.itemCells : floorOf(board);
}

/** The cell that a head stepping onto `cell` ends up on: the twin if it is a ring, or else the cell itself. */
export function throughRing(board: Board | Stage, cell: Cell): Cell {
  if (!("rings" in board)) return cell;
  for (const pair of board.rings) {
    if (cell === pair[0]) return pair[1];
    if (cell === pair[1]) return pair[0];
  }
  return cell;
}
