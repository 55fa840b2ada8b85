// How the Versus CPU and the Journey's rival find their way.
import type { CellSet } from "../grid/cell-set.ts";
import { type Cell, DIRECTIONS, type Direction, distance, neighbour, OUTSIDE, opposite } from "../grid/grid.ts";
import { Search } from "../grid/search.ts";
import type { Snake } from "../model/snake.ts";

export interface Move {
  readonly direction: Direction;
  readonly cell: Cell;
}

/** The moves that do not crash at once. */
export function openMoves(blocked: CellSet, { body, heading }: Snake): Move[] {
  const moves: Move[] = [];
  for (const direction of DIRECTIONS) {
    const cell = neighbour(blocked.size, body[0], direction);
    if (direction !== opposite(heading) && cell !== OUTSIDE && !blocked.has(cell)) moves.push({ direction, cell });
  }
  return moves;
}

/** The move nearest a target among those that leave room for the whole snake, or else among those with the most room. */
export function bestMove(
  blocked: CellSet,
  snake: Snake,
  moves: readonly Move[],
  targets: readonly Cell[],
): Move | undefined {
  if (moves.length < 2) return moves[0];
  const needed = snake.body.length;
  const direct = nearestDirectly(blocked, snake.body[0], moves, targets);
  if (direct && roomAt(blocked, direct.cell, needed) === needed) return direct;

  const rooms = moves.map(({ cell }) => roomAt(blocked, cell, needed));
  const most = Math.max(...rooms);
  const roomy = moves.filter((_, index) => rooms[index] === most);
  return (roomy.length > 1 && nearest(blocked, roomy, targets)) || roomy[0];
}

/** The open cells that join `cell`, up to `needed`. */
function roomAt(blocked: CellSet, start: Cell, needed: number): number {
  const search = new Search(blocked, [start]);
  for (let cell = search.next(); cell !== undefined && search.reached.length < needed; cell = search.next())
    search.reachAround(cell);
  return Math.min(search.reached.length, needed);
}

/**
 * Which of `moves` is the fewest moves from a target, which may itself be blocked, as the player's head is. A tie goes
 * to the first target, and to the way from it that prefers up, then right, then down.
 */
function nearest(blocked: CellSet, moves: readonly Move[], targets: readonly Cell[]): Move | undefined {
  const search = new Search(blocked, targets);
  for (let cell = search.next(); cell !== undefined; cell = search.next()) {
    for (const move of moves) if (move.cell === cell) return move;
    search.reachAround(cell);
  }
  return undefined;
}

/** The same answer from a far smaller search, in the usual case that a way from the closest target needs no detour. */
function nearestDirectly(
  blocked: CellSet,
  head: Cell,
  moves: readonly Move[],
  targets: readonly Cell[],
): Move | undefined {
  const { size } = blocked;
  const headColumn = head % size.width;
  let least = Number.POSITIVE_INFINITY;
  for (const target of targets) least = Math.min(least, distance(size, target, head));
  const closest = targets.filter((target) => distance(size, target, head) === least);
  const search = new Search(blocked, closest);
  for (let cell = search.next(); cell !== undefined; cell = search.next()) {
    if (search.distance === least - 1) for (const move of moves) if (move.cell === cell) return move;
    const across = headColumn - (cell % size.width);
    if (cell + across > head) search.reach(cell - size.width);
    if (across > 0) search.reach(cell + 1);
    if (cell + across < head) search.reach(cell + size.width);
    if (across < 0) search.reach(cell - 1);
  }
  return undefined;
}
