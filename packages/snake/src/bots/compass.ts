import { CellSet } from "../grid/cell-set.ts";
import { type Cell, DIRECTIONS, type Direction, distance, neighbour, OUTSIDE, opposite } from "../grid/grid.ts";
import { Search } from "../grid/search.ts";
import type { State } from "../model/state.ts";
import { terrainOf, throughRing } from "../model/terrain.ts";
import { turnsFrom } from "./turns.ts";

/** More than any way, and less than the solver counts for an apple. */
const UNREACHABLE = 0x7fff;

/**
 * How many moves each cell and heading is from the snake's goal, over the ground as it lies now. It knows nothing of
 * hazards or creatures, and only says which move to try first: the engine says whether the move is safe.
 */
export class Compass {
  /** By pose. */
  readonly #moves: Int16Array;

  /** Searches backward from the apples, or from the open portal, going round as much of the snake as `body` holds. */
  constructor(state: State, body: readonly Cell[]) {
    const { board } = state;
    const { ice } = terrainOf(board);
    const blocked = blockedCells(state, body);
    const moves = new Int16Array(4 * board.width * board.height).fill(UNREACHABLE);
    const goals = goalsOf(state).flatMap((cell) => DIRECTIONS.map((heading) => poseOf(cell, heading)));
    // Poses are searched as the cells of a board four times as wide.
    const search = new Search(new CellSet({ width: 4 * board.width, height: board.height }), goals);
    for (let pose = search.next(); pose !== undefined; pose = search.next()) {
      moves[pose] = search.distance;
      const heading = pose % 4;
      const from = neighbour(board, throughRing(board, (pose - heading) / 4), opposite(DIRECTIONS[heading] ?? "up"));
      if (from === OUTSIDE || blocked.has(from)) continue;
      search.reach(4 * from + heading);
      if (ice.has(from)) continue;
      search.reach(4 * from + ((heading + 1) % 4));
      search.reach(4 * from + ((heading + 3) % 4));
    }
    this.#moves = moves;
  }

  movesLeft({ snake }: State): number {
    return this.#moves[poseOf(snake.body[0], snake.heading)] ?? UNREACHABLE;
  }

  /** The turns worth trying, from the one that leaves the fewest moves. */
  nearestFirst(state: State): Direction[] {
    return turnsFrom(state).sort((a, b) => this.#movesAfter(state, a) - this.#movesAfter(state, b));
  }

  #movesAfter({ board, snake }: State, turn: Direction): number {
    const ahead = neighbour(board, snake.body[0], turn);
    // From the portal, the way on is up and out of the room.
    if (ahead === OUTSIDE) return turn === "up" && this.#moves[poseOf(snake.body[0], turn)] === 0 ? -1 : UNREACHABLE;
    return this.#moves[poseOf(throughRing(board, ahead), turn)] ?? UNREACHABLE;
  }
}

/** A cell and a heading, as one number. */
function poseOf(cell: Cell, heading: Direction): number {
  return 4 * cell + DIRECTIONS.indexOf(heading);
}

function blockedCells({ board, snake, room }: State, body: readonly Cell[]): CellSet {
  const blocked = new CellSet(board, room?.posts);
  // A segment is in the way only if it could still be there when the head arrives.
  for (const [index, cell] of body.entries())
    if (distance(board, snake.body[0], cell) < body.length - index) blocked.add(cell);
  return blocked.union(terrainOf(board).walls);
}

function goalsOf({ board, room, items, snake }: State): readonly Cell[] {
  if (room?.portalOpen) return "portal" in board ? board.portal : [];
  const wanted = items.filter(({ kind }) => kind === "apple" || (kind === "shield" && !snake.shield));
  return wanted.map(({ cell }) => cell);
}
