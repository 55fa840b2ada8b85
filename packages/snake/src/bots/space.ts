import { CellSet } from "../grid/cell-set.ts";
import { type Cell, DIRECTIONS, neighbour } from "../grid/grid.ts";
import { Search } from "../grid/search.ts";
import type { State } from "../model/state.ts";
import { terrainOf, throughRing } from "../model/terrain.ts";
import { topOfLava } from "../model/timetable.ts";

/**
 * Whether a snake has shut itself in, which shows further ahead than a search of moves can look. From 0 to 1: it is 1
 * if there is room for the whole body, or a way out behind the tail or through the portal.
 */
export function spaceLeft(state: State): number {
  const { board, snake } = state;
  const { body } = snake;
  const needed = body.length + 2;
  const solid = solidCells(state);
  const search = new Search(solid.union(new CellSet(board, body)), [body[0]]);
  const exits = new CellSet(board, state.mode === "journey" && state.room.portalOpen ? state.board.portal : []);
  let firstGone = body.length;
  for (let from = search.next(); from !== undefined; from = search.next()) {
    // The tail moves off as the head moves on. A coiled one stays until its last segment has gone.
    for (; firstGone > Math.max(1, body.length - search.distance); firstGone--) {
      const cell: Cell = body[firstGone - 1] ?? body[0];
      if (!solid.has(cell) && cell !== body[firstGone - 2]) exits.add(cell);
    }
    for (const direction of DIRECTIONS) {
      const cell = throughRing(board, neighbour(board, from, direction));
      if (exits.has(cell) && cell !== body[0]) return 1;
      if (search.reach(cell) && search.reached.length > needed) return 1;
    }
  }
  return search.reached.length / (needed + 1);
}

function solidCells(state: State): CellSet {
  const solid = new CellSet(state.board, state.opponent?.body);
  if (state.mode === "journey") {
    solid.addAll(state.room.posts);
    solid.addFromRow(topOfLava(state.board, state.room.step));
  }
  return solid.union(terrainOf(state.board).walls);
}
