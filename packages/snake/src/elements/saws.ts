import type { CellSet } from "../grid/cell-set.ts";
import type { Cell } from "../grid/grid.ts";
import type { StageWorld } from "../model/game.ts";
import { cellOfSaw } from "../model/timetable.ts";
import type { Hazard } from "./element.ts";

/** Blades that run on rails. */
export const saws: Hazard = {
  id: "saws",
  crash: "saw",

  cover({ board, room }: StageWorld, deadly: CellSet): void {
    for (const saw of board.saws) deadly.add(cellOfSaw(saw, room.step));
  },

  meets({ board, room }: StageWorld, from: Cell, to: Cell): boolean {
    for (const saw of board.saws)
      if (cellOfSaw(saw, room.step) === from && cellOfSaw(saw, room.step - 1) === to) return true;
    return false;
  },
};
