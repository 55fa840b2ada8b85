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
  readonly #board: State["board"];
  readonly #ice: CellSet;
  readonly #blocked: CellSet;
  /** Over poses, backward from the goal. It goes only as far as it has been asked about. */
  readonly #search: Search;
  /** By pose, for those that the search has come to. */
  readonly #moves: number[];

  /** Aims at the apples, or at the open portal, going round as much of the snake as `body` holds. */
  constructor(state: State, body: readonly Cell[]) {
    const { board } = state;
    const goals: number[] = [];
    for (const cell of goalsOf(state)) for (const heading of DIRECTIONS) goals.push(poseOf(cell, heading));
    this.#board = board;
    this.#ice = terrainOf(board).ice;
    this.#blocked = blockedCells(state, body);
    // Poses are numbered as the cells of a board four times as wide would be.
    this.#search = new Search(new CellSet({ width: 4 * board.width, height: board.height }), goals);
    this.#moves = new Array(4 * board.width * board.height);
    for (const pose of goals) this.#moves[pose] = 0;
  }

  movesLeft({ snake }: State): number {
    return this.#movesFrom(snake.body[0], snake.heading);
  }

  /** The turns worth trying, from the one that leaves the fewest moves. */
  nearestFirst(state: State): Direction[] {
    return turnsFrom(state).sort((a, b) => this.#movesAfter(state, a) - this.#movesAfter(state, b));
  }

  #movesAfter({ board, snake }: State, turn: Direction): number {
    const ahead = neighbour(board, snake.body[0], turn);
    // From the portal, the way on is up and out of the room.
    if (ahead === OUTSIDE) return turn === "up" && this.#movesFrom(snake.body[0], turn) === 0 ? -1 : UNREACHABLE;
    return this.#movesFrom(throughRing(board, ahead), turn);
  }

  #movesFrom(cell: Cell, heading: Direction): number {
    const pose = poseOf(cell, heading);
    if (this.#moves[pose] === undefined && !this.#blocked.has(cell)) this.#searchUntil(pose);
    return this.#moves[pose] ?? UNREACHABLE;
  }

  #searchUntil(wanted: number): void {
    const board = this.#board;
    const search = this.#search;
    for (let pose = search.next(); pose !== undefined; pose = search.next()) {
      this.#moves[pose] = search.distance;
      const heading = pose % 4;
      const from = neighbour(board, throughRing(board, (pose - heading) / 4), opposite(DIRECTIONS[heading] ?? "up"));
      if (from !== OUTSIDE && !this.#blocked.has(from)) {
        search.reach(4 * from + heading);
        if (!this.#ice.has(from)) {
          search.reach(4 * from + ((heading + 1) % 4));
          search.reach(4 * from + ((heading + 3) % 4));
        }
      }
      if (pose === wanted) return;
    }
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
