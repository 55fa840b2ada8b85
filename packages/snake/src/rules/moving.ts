import { type Cell, neighbour, OUTSIDE } from "../grid/grid.ts";
import type { Crash } from "../model/event.ts";
import type { Game } from "../model/game.ts";
import { type Snake, slither } from "../model/snake.ts";
import { crashAt, crashInto, type Danger, survives } from "./crash.ts";
import { isAppleAt } from "./items.ts";
import { nextCell } from "./steering.ts";

/**
 * Moves every snake a cell, all at once: each crash is judged before any snake moves, so no seat has an edge.
 * Returns what killed each, by seat, with null for one that lives. A snake that dies stays where it was.
 */
export function moveSnakes(game: Game, danger?: Danger): (Crash | null)[] {
  const { state, snakes } = game;
  const crashes = snakes.map((snake) => crashOf(game, snake, danger));
  return snakes.map((snake, seat) => {
    const crash = crashes[seat];
    if (crash && !survives(game, snake, crash)) return crash;
    // Found afresh, because a shield spent on the border has just made the snake a ghost, which wraps.
    moveTo(game, snake, nextCell(state, snake));
    return null;
  });
}

/** Moves a snake to its next cell, and grows it if an apple is there. */
export function moveTo(game: Game, snake: Snake, next: Cell): void {
  const { state } = game;
  const ahead = neighbour(state.board, snake.body[0], snake.heading);
  if (ahead !== next && ahead !== OUTSIDE) game.report(snake, { type: "teleported", from: ahead, to: next });
  slither(snake, next, isAppleAt(state, next));
}

function crashOf({ state, snakes }: Game, snake: Snake, danger?: Danger): Crash | null {
  const next = nextCell(state, snake);
  let crash = crashAt(state, snake, next);
  for (const other of snakes) {
    // A body that lies on the cell is hit before a head that is coming to it, whichever has the earlier seat.
    if (other !== snake && (!crash || crash === "head-on")) crash = crashInto(state, snake, next, other) ?? crash;
  }
  return crash ?? danger?.crashBetween(snake.body[0], next) ?? null;
}
