import { InputError } from "@core/kit";
import { ensureState } from "../../api/advance.ts";
import { type Cell, type Direction, toward } from "../../grid/grid.ts";
import type { State } from "../../model/state.ts";
import { createAutopilot } from "../autopilot.ts";
import { Circuit } from "./circuit.ts";
import { Navigator } from "./navigator.ts";

/** Chooses the head's next cell, or none if the snake does not lie along its ways. */
interface Guide {
  next(state: State): Cell | undefined;
}

/**
 * A player that fills the board of any Classic game that it plays from the first step. It keeps the body on some loop
 * through every cell, so there is always a safe way on. A snake that lies on no such loop is left to the autopilot.
 * Use one for each game. It throws an `InputError` for a game of another mode.
 */
export function createPerfectPlayer(): (state: State) => Direction {
  const autopilot = createAutopilot();
  let guide: Guide | undefined;
  return (state) => {
    ensureState(state);
    const { mode, status, board, snake } = state;
    if (mode !== "classic") throw new InputError("state.mode", `must be "classic", not "${mode}"`);
    if (status !== "playing") return snake.heading;
    guide ??= board.width % 2 === 0 && board.height % 2 === 0 ? new Navigator(board) : new Circuit(board);
    const next = guide.next(state);
    return next === undefined ? autopilot(state) : toward(board, snake.body[0], next);
  };
}
