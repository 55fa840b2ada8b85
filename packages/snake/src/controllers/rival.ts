import { CellSet } from "../grid/cell-set.ts";
import type { ByDifficulty } from "../model/difficulty.ts";
import type { StageWorld } from "../model/game.ts";
import { happens } from "../model/luck.ts";
import { terrainOf } from "../model/terrain.ts";
import { phaseOf } from "../model/timetable.ts";
import type { Controller } from "./controller.ts";
import { bestMove, openMoves } from "./pathfinder.ts";

/**
 * Heads for the apple, or for another snake's head once there is none. In `overlookPercent` of its moves it does not
 * see that snake's body.
 */
export function rivalController(overlookPercent: ByDifficulty): Controller<StageWorld> {
  return ({ state, snakes }, rival) => {
    const prey = snakes.filter((other) => other !== rival);
    const blocked = avoidedCells(state);
    blocked.addAll(rival.body);
    if (!happens(state, overlookPercent[state.difficulty])) for (const { body } of prey) blocked.addAll(body);

    const apple = state.items.find(({ kind }) => kind === "apple");
    const targets = apple ? [apple.cell] : prey.map(({ body }) => body[0]);
    return bestMove(blocked, rival, openMoves(blocked, rival), targets)?.direction;
  };
}

/** It keeps off all that the lava will ever cover. */
function avoidedCells({ board, room }: StageWorld): CellSet {
  const avoided = new CellSet(board, room.posts);
  for (const { cell } of room.beetles) avoided.add(cell);
  if (board.lava) avoided.addFromRow(board.height - board.lava.rows);
  for (const group of board.blinkers) if (phaseOf(group, room.step).name === "on") avoided.addAll(group.cells);
  return avoided.union(terrainOf(board).closedToCreatures);
}
