import type { CellSet } from "../grid/cell-set.ts";
import type { Game, StageWorld } from "../model/game.ts";
import { topOfLava } from "../model/timetable.ts";
import type { Hazard } from "./element.ts";

/** Rises from the bottom, a row at a time, up to a limit. */
export const lava: Hazard = {
  id: "lava",
  crash: "lava",

  move({ state: { board, room, events } }: Game<StageWorld>): void {
    const row = topOfLava(board, room.step);
    if (row < topOfLava(board, room.step - 1)) events.push({ type: "fired", element: "lava", cell: row * board.width });
  },

  cover({ board, room }: StageWorld, deadly: CellSet): void {
    deadly.addFromRow(topOfLava(board, room.step));
  },
};
