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
    const cell = neighbour(blocked, body[0], direction);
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

/**
 * The same answer with no search, in the usual case that the preferred way from the closest target leads straight to
 * the head. Otherwise undefined.
 */
function nearestDirectly(
  blocked: CellSet,
  head: Cell,
  moves: readonly Move[],
  targets: readonly Cell[],
): Move | undefined {
  let cell = targets[0] ?? head;
  for (const target of targets) if (distance(blocked, target, head) < distance(blocked, cell, head)) cell = target;
  for (let left = distance(blocked, cell, head); left > 1 && cell !== OUTSIDE; left--)
    cell = closerCell(blocked, cell, head);
  return moves.find((move) => move.cell === cell);
}

/** The first open neighbour of `from`, of up, right, down and left, that is closer to `to`, or `OUTSIDE`. */
function closerCell(blocked: CellSet, from: Cell, to: Cell): Cell {
  const { width } = blocked;
  const across = (to % width) - (from % width);
  if (from + across > to && !blocked.has(from - width)) return from - width;
  if (across > 0 && !blocked.has(from + 1)) return from + 1;
  if (from + across < to && !blocked.has(from + width)) return from + width;
  return across < 0 && !blocked.has(from - 1) ? from - 1 : OUTSIDE;
}
