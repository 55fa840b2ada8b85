import { ensure } from "@core/kit";
import { ensureState } from "../api/advance.ts";
import { type Board, type Cell, DIRECTIONS, type Direction, neighbour as next, OUTSIDE } from "../grid/grid.ts";
import { copyState, type State } from "../model/state.ts";
import { SoloGame } from "../modes/solo-game.ts";
import { steer } from "../rules/steering.ts";
import { RULESETS } from "../rulesets/rulesets.ts";

/** The cell beside `cell`, or undefined beyond the border. It knows nothing of walls or rings. */
export function neighbour(board: Pick<Board, "width" | "height">, cell: Cell, direction: Direction): Cell | undefined {
  ensure(board?.width > 0 && board.height > 0, "board", "must have a width and a height, as state.board has");
  ensure(Number.isInteger(cell) && cell >= 0, "cell", "must be a whole number, y * width + x");
  ensure(DIRECTIONS.includes(direction), "direction", "must be up, right, down or left");
  const beside = next(board, cell, direction);
  // A tail that is still in the room behind is past the last row.
  return beside === OUTSIDE || beside >= board.width * board.height ? undefined : beside;
}

/** The turns that the next step would not refuse, in the order of `DIRECTIONS`. Straight on is one, until the game ends. */
export function legalTurns(state: State): Direction[] {
  ensureState(state);
  if (state.status !== "playing") return [];
  return DIRECTIONS.filter((turn) => steered(state, turn).events.length === 0);
}

/** A copy of a state whose snake has been given a turn, but has not moved. Its only event can be a refusal. */
export function steered(state: State, turn: Direction): State {
  const game = rehearsal(state);
  steer(game, game.state.snake, turn);
  return game.state;
}

/** A game on a copy of a state, on which part of the next step can be tried. */
export function rehearsal<Played extends State>(state: Played): SoloGame<Played> {
  const copy = copyState(state);
  copy.events = [];
  return new SoloGame(copy, RULESETS[state.rules]);
}
