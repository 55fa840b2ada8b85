// Asks the rules themselves what the next step holds, on copies of the state.
import { ensureState } from "../api/advance.ts";
import { elementsIn } from "../elements/element.ts";
import { moveHazards } from "../elements/hazards.ts";
import { CellSet } from "../grid/cell-set.ts";
import { type Board, type Cell, DIRECTIONS, type Direction, neighbour, OUTSIDE } from "../grid/grid.ts";
import { isGhost } from "../model/snake.ts";
import type { JourneyState, State } from "../model/state.ts";
import { isLeaving } from "../modes/portal.ts";
import { crashAt } from "../rules/crash.ts";
import { nextCell } from "../rules/steering.ts";
import { legalTurns, rehearsal, steered } from "./turns.ts";

/**
 * The cells on which the player's head would crash in the next step, in ascending order, whatever powers it has.
 * Another snake has yet to choose its turn, so every cell that its choice could make deadly is among them.
 */
export function deadlyCells(state: State): Cell[] {
  ensureState(state);
  return state.status === "playing" ? deadlySet(state).toList() : [];
}

/** The legal turns that cannot end in a crash in the next step. It allows for ice, rings, the portal and Ghost. */
export function safeTurns(state: State): Direction[] {
  const turns = legalTurns(state);
  if (turns.length === 0 || isGhost(state.snake)) return turns;
  const deadly = deadlySet(state);
  return turns.filter((turn) => {
    const turned = steered(state, turn);
    if (turned.mode === "journey" && isLeaving(turned)) return true;
    const cell = nextCell(turned, turned.snake);
    return cell !== OUTSIDE && !deadly.has(cell);
  });
}

function deadlySet(state: State): CellSet {
  const { board, snake, opponent, room } = state;
  const deadly = new CellSet(board);
  for (const cells of [board.walls, snake.body, room?.posts ?? []])
    for (const cell of cells) if (crashAt(state, snake, cell)) deadly.add(cell);
  if (opponent && !isGhost(opponent)) deadly.addAll([...opponent.body, ...around(board, opponent.body[0])]);
  if (state.mode === "journey") {
    addHazards(state, deadly);
    addCreatures(state, deadly);
  }
  return deadly;
}

function addHazards(state: JourneyState, deadly: CellSet): void {
  const game = rehearsal(state);
  const { hazards } = elementsIn(state.board, game.rules.journey);
  const danger = moveHazards(game, hazards);
  for (const hazard of hazards) hazard.cover(game.state, deadly);
  const [head] = state.snake.body;
  for (const cell of [...around(state.board, head), ...state.board.rings.flat()])
    if (danger?.crashOnTheWay(head, cell)) deadly.add(cell);
}

function addCreatures(state: JourneyState, deadly: CellSet): void {
  const { board, room, opponent } = state;
  const beetles = room.beetles.flatMap(({ cell, heading }) => [cell, neighbour(board, cell, heading)]);
  // The rival moves first, and may block a beetle's way or clear it.
  if (opponent) deadly.addAll(beetles);
  const spectre = room.spectre ? [room.spectre.cell, ...around(board, room.spectre.cell)] : [];
  for (const cell of [...beetles, ...spectre]) if (!deadly.has(cell) && isCaughtOn(state, cell)) deadly.add(cell);
}

function isCaughtOn(state: JourneyState, cell: Cell): boolean {
  const game = rehearsal(state);
  const { hazards, creatures } = elementsIn(state.board, game.rules.journey);
  game.state.opponent = null;
  moveHazards(game, hazards);
  return creatures.some((creature) => creature.move(game, game.state.snake, cell));
}

function around(board: Board, cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => neighbour(board, cell, direction));
}
