import { type Cell, DIRECTIONS, type Direction, neighbour, OUTSIDE, opposite, wrapped } from "../grid/grid.ts";
import type { Game, World } from "../model/game.ts";
import { isGhost, type Snake } from "../model/snake.ts";
import { terrainOf, throughRing } from "../model/terrain.ts";

/** Turns a snake, if it may. A person's turns and a controller's both come through here. */
export function steer(game: Game, snake: Snake, turn: Direction | undefined): void {
  // Most steps go straight on.
  if ((turn === undefined || turn === snake.heading) && snake.pendingTurn === null) return;
  const wanted = allowedTurn(game, snake, turn);
  const ice = iceLeft(game.state, snake);
  if (ice === 0) {
    snake.heading = wanted ?? snake.pendingTurn ?? snake.heading;
    snake.pendingTurn = null;
  } else if (wanted !== null && wanted !== snake.heading) {
    if (ice <= game.tuning.iceGraceCells) snake.pendingTurn = wanted;
    else game.report(snake, { type: "refused", reason: "on-ice" });
  }
}

/** Where a snake's head goes next: through a ring, round the border if it wraps, or `OUTSIDE`. */
export function nextCell({ board, wraps }: World, snake: Snake): Cell {
  const ahead = neighbour(board, snake.body[0], snake.heading);
  if (ahead !== OUTSIDE) return throughRing(board, ahead);
  return wraps || isGhost(snake) ? wrapped(board, snake.body[0], snake.heading) : OUTSIDE;
}

function allowedTurn(game: Game, snake: Snake, turn: Direction | undefined): Direction | null {
  if (turn === undefined || turn === null) return null;
  if (turn === snake.heading) return turn;
  if (!DIRECTIONS.includes(turn)) game.report(snake, { type: "refused", reason: "no-such-direction" });
  else if (turn === opposite(snake.heading)) game.report(snake, { type: "refused", reason: "reverse" });
  else return turn;
  return null;
}

/** The cells of ice still to cross, counting the one under the head. */
function iceLeft({ board }: World, snake: Snake): number {
  const { ice } = terrainOf(board);
  let count = 0;
  for (let cell = snake.body[0]; ice.has(cell); cell = neighbour(board, cell, snake.heading)) count++;
  return count;
}
