import { type Cell, DIRECTIONS, type Direction, distance, neighbour, OUTSIDE, opposite } from "../grid.ts";
import type { State } from "../state.ts";
import { ICE, terrainOf, throughRing, WALL } from "../terrain.ts";

const UNREACHABLE = 0x7fff;

/**
 * How many moves each cell and heading is from the snake's goal, over the ground as it lies now. It knows nothing of
 * hazards or creatures, and only says which move to try first: the engine says whether the move is safe.
 */
export class Compass {
  /** By pose, which is `4 * cell + heading`. */
  #moves = new Int16Array(0);
  #queue = new Int32Array(0);
  #blocked = new Uint8Array(0);

  movesLeft({ snake }: State): number {
    return this.#moves[4 * snake.body[0] + DIRECTIONS.indexOf(snake.heading)] ?? UNREACHABLE;
  }

  /** The same, from where a turn would take the head. */
  movesAfter({ board, snake }: State, turn: Direction): number {
    const ahead = neighbour(board, snake.body[0], turn);
    // From the portal, the way on is up and out of the room.
    if (ahead === OUTSIDE) return turn === "up" && this.#moves[4 * snake.body[0]] === 0 ? -1 : UNREACHABLE;
    return this.#moves[4 * throughRing(board, ahead) + DIRECTIONS.indexOf(turn)] ?? UNREACHABLE;
  }

  /** Searches backward from the apples, or from the open portal, going round as much of the snake as `body` holds. */
  aim(state: State, body: readonly Cell[]): void {
    const { board } = state;
    const { ground } = terrainOf(board);
    this.#prepare(state, ground, body);
    const moves = this.#moves;
    const queue = this.#queue;
    let count = 0;
    for (const cell of goalsOf(state)) {
      for (let pose = 4 * cell; pose < 4 * cell + 4; pose++) {
        moves[pose] = 0;
        queue[count++] = pose;
      }
    }
    for (let at = 0; at < count; at++) {
      const pose = queue[at] ?? 0;
      const heading = pose & 3;
      const from = neighbour(board, throughRing(board, pose >> 2), opposite(DIRECTIONS[heading] ?? "up"));
      if (from === OUTSIDE || this.#blocked[from]) continue;
      const turns = ground[from] === ICE ? 0 : 1;
      for (let turn = -turns; turn <= turns; turn++) {
        const before = 4 * from + ((heading + turn) & 3);
        if (moves[before] !== UNREACHABLE) continue;
        moves[before] = (moves[pose] ?? 0) + 1;
        queue[count++] = before;
      }
    }
  }

  #prepare({ board, snake, room }: State, ground: readonly number[], body: readonly Cell[]): void {
    if (this.#blocked.length !== ground.length) {
      this.#moves = new Int16Array(4 * ground.length);
      this.#queue = new Int32Array(4 * ground.length);
      this.#blocked = new Uint8Array(ground.length);
    }
    this.#moves.fill(UNREACHABLE);
    for (let cell = 0; cell < ground.length; cell++) this.#blocked[cell] = ground[cell] === WALL ? 1 : 0;
    for (const cell of room?.posts ?? []) this.#blocked[cell] = 1;
    // A segment is in the way only if it could still be there when the head arrives.
    for (const [index, cell] of body.entries()) {
      if (distance(board, snake.body[0], cell) < body.length - index) this.#blocked[cell] = 1;
    }
  }
}

function goalsOf({ board, room, items, snake }: State): readonly Cell[] {
  if (room?.portalOpen) return "portal" in board ? board.portal : [];
  const wanted = items.filter(({ kind }) => kind === "apple" || (kind === "shield" && !snake.shield));
  return wanted.map(({ cell }) => cell);
}
