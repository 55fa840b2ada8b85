import { roll } from "@core/kit";
import type { CellSet } from "../grid/cell-set.ts";
import { type Cell, DIRECTIONS, neighbour, rowOf } from "../grid/grid.ts";
import type { Game, StageWorld } from "../model/game.ts";
import { anyOf, happens } from "../model/luck.ts";
import { terrainOf } from "../model/terrain.ts";
import type { Hazard } from "./element.ts";

/** The share aimed within `AIM_SPREAD` cells of the first snake's head each way. The rest fall where apples may be. */
const AIMED_PERCENT = 50;
const AIM_SPREAD = 4;

/** Each shows its target, and then strikes that cell and its four neighbours. */
export const meteors: Hazard = {
  id: "meteors",
  crash: "meteor",

  move(game: Game<StageWorld>): void {
    const { board, room, events } = game.state;
    const oldest = room.meteors[0];
    if (oldest && oldest.landsAt < room.step) room.meteors = room.meteors.slice(1);
    for (const { cell, landsAt } of room.meteors) {
      if (landsAt === room.step) events.push({ type: "fired", element: "meteors", cell });
    }
    if (board.meteors && room.step % board.meteors.interval === 0) {
      const cell = chooseTarget(game.state, game.snakes[0]?.body[0] ?? 0);
      room.meteors = [...room.meteors, { cell, landsAt: room.step + board.meteors.warn }];
      events.push({ type: "warned", element: "meteors", cell });
    }
  },

  cover({ board, room }: StageWorld, deadly: CellSet): void {
    for (const { cell, landsAt } of room.meteors) {
      if (landsAt !== room.step) continue;
      deadly.add(cell);
      for (const direction of DIRECTIONS) deadly.add(neighbour(board, cell, direction));
    }
  },
};

function chooseTarget(world: StageWorld, head: Cell): Cell {
  const { board } = world;
  if (happens(world, AIMED_PERCENT)) {
    const near = (centre: number, size: number): number =>
      Math.max(0, Math.min(centre - AIM_SPREAD + roll(world, 2 * AIM_SPREAD + 1), size - 1));
    const cell = near(rowOf(board, head), board.height) * board.width + near(head % board.width, board.width);
    if (!terrainOf(board).walls.has(cell)) return cell;
  }
  return anyOf(world, board.itemCells) ?? head;
}
