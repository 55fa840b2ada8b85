import { DIRECTIONS, neighbour, OUTSIDE } from "../grid.ts";
import { lavaRowAt } from "../journey/elements/lava.ts";
import type { State } from "../state.ts";
import { terrainOf, throughRing, WALL } from "../terrain.ts";

const NEVER = 0x7fff;

/** Judges whether a snake has shut itself in, which shows further ahead than a search of moves can look. */
export class Space {
  /** By cell: the moves until it is free. */
  #freeIn = new Int16Array(0);
  #queue = new Int16Array(0);
  #depth = new Int16Array(0);

  /** From 0 to 1. It is 1 if there is room for the whole body, or a way out behind the tail. */
  share(state: State): number {
    const { board, snake } = state;
    const needed = snake.body.length + 2;
    const freeIn = this.#mark(state);
    const [queue, depth] = [this.#queue, this.#depth];
    queue[0] = snake.body[0];
    depth[0] = 0;
    let count = 1;
    for (let at = 0; at < count; at++) {
      const moves = (depth[at] ?? 0) + 1;
      for (const direction of DIRECTIONS) {
        const entered = neighbour(board, queue[at] ?? 0, direction);
        const cell = entered === OUTSIDE ? OUTSIDE : throughRing(board, entered);
        const wait = freeIn[cell] ?? NEVER;
        if (wait > moves) continue;
        if (wait > 0 || count >= needed) return 1;
        freeIn[cell] = NEVER;
        queue[count] = cell;
        depth[count++] = moves;
      }
    }
    return count / (needed + 1);
  }

  #mark(state: State): Int16Array {
    const { board, snake, opponent } = state;
    const { ground } = terrainOf(board);
    if (this.#freeIn.length !== ground.length) {
      this.#freeIn = new Int16Array(ground.length);
      this.#queue = new Int16Array(ground.length);
      this.#depth = new Int16Array(ground.length);
    }
    const freeIn = this.#freeIn.fill(0);
    for (const [index, cell] of snake.body.entries()) freeIn[cell] ||= snake.body.length - index + 1;
    for (const cell of opponent?.body ?? []) freeIn[cell] = NEVER;
    for (let cell = 0; cell < ground.length; cell++) if (ground[cell] === WALL) freeIn[cell] = NEVER;
    if (state.mode === "journey") {
      for (const cell of state.room.posts) freeIn[cell] = NEVER;
      if (state.room.portalOpen) for (const cell of state.board.portal) freeIn[cell] = 1;
      freeIn.fill(NEVER, lavaRowAt(state.board.lava, state.room.step) * board.width);
    }
    freeIn[snake.body[0]] = NEVER;
    return freeIn;
  }
}
