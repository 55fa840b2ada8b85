import { type Cell, DIRECTIONS, type Direction, neighbour, OUTSIDE, opposite, wrapped } from "./grid.ts";
import { isGhost, type Snake } from "./snake.ts";
import type { State } from "./state.ts";
import { ICE, terrainOf, throughRing } from "./terrain.ts";

/** A turn pressed on one of this many last cells of the ice waits for its end. An earlier one lapses. */
const ICE_GRACE_CELLS = 2;

/** Turns the player's snake, if it may. */
export function steer(state: State, turn: Direction | undefined): void {
  const { snake } = state;
  // Most steps go straight on.
  if ((turn === undefined || turn === snake.heading) && snake.pendingTurn === null) return;
  const wanted = allowedTurn(state, turn);
  const ice = iceLeft(state);
  if (ice === 0) {
    snake.heading = wanted ?? snake.pendingTurn ?? snake.heading;
    snake.pendingTurn = null;
  } else if (wanted !== null && wanted !== snake.heading) {
    if (ice <= ICE_GRACE_CELLS) snake.pendingTurn = wanted;
    else state.events.push({ type: "refused", reason: "on-ice" });
  }
}

/** Where a snake's head goes next: through a ring, round the border for a ghost, or `OUTSIDE`. */
export function nextCell({ board }: State, snake: Snake): Cell {
  const ahead = neighbour(board, snake.body[0], snake.heading);
  if (ahead !== OUTSIDE) return throughRing(board, ahead);
  return isGhost(snake) ? wrapped(board, snake.body[0], snake.heading) : OUTSIDE;
}

function allowedTurn({ snake, events }: State, turn: Direction | undefined): Direction | null {
  if (turn === undefined || turn === null) return null;
  if (turn === snake.heading) return turn;
  if (!DIRECTIONS.includes(turn)) events.push({ type: "refused", reason: "no-such-direction" });
  else if (turn === opposite(snake.heading)) events.push({ type: "refused", reason: "reverse" });
  else return turn;
  return null;
}

/** The cells of ice still to cross, counting the one under the head. */
function iceLeft({ board, snake }: State): number {
  const { ground } = terrainOf(board);
  let count = 0;
  for (let cell = snake.body[0]; ground[cell] === ICE; cell = neighbour(board, cell, snake.heading)) count++;
  return count;
}
