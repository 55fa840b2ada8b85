import { CellSet } from "../grid/cell-set.ts";
import { distance } from "../grid/grid.ts";
import type { ByDifficulty } from "../model/difficulty.ts";
import { anyOf, happens } from "../model/luck.ts";
import { terrainOf } from "../model/terrain.ts";
import type { Controller } from "./controller.ts";
import { bestMove, openMoves } from "./pathfinder.ts";

/**
 * Heads for the nearest apple, and keeps away from other heads. It sees where they are, but not the turns being made.
 * `randomPercent` of its moves are any safe one, not the best.
 */
export function cpuController(randomPercent: ByDifficulty): Controller {
  return ({ state, snakes }, cpu) => {
    const { board, items } = state;
    const bodies = new CellSet(board);
    for (const { body } of snakes) bodies.addAll(body);
    const blocked = bodies.union(terrainOf(board).closedToCreatures);
    const moves = openMoves(blocked, cpu);
    if (happens(state, randomPercent[state.difficulty])) return anyOf(state, moves)?.direction;

    const outOfReach = moves.filter(({ cell }) =>
      snakes.every((other) => other === cpu || distance(board, cell, other.body[0]) > 1),
    );
    const apples = items.filter(({ kind }) => kind === "apple").map(({ cell }) => cell);
    return bestMove(blocked, cpu, outOfReach.length > 0 ? outOfReach : moves, apples)?.direction;
  };
}
