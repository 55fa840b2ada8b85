import type { Hazard } from "../../elements/element.ts";
import type { CellSet } from "../../grid/cell-set.ts";
import { type Cell, rect, rowOf, type Size } from "../../grid/grid.ts";
import type { Game, StageWorld } from "../../model/game.ts";

/** When the border closes, in steps of a round. */
export interface Closing {
  /** It covers the outermost cells at this step, and one cell more every `stepsPerCell`, until nothing is left. */
  readonly startsAt: number;
  readonly stepsPerCell: number;
  readonly warn: number;
}

export function depthAt({ startsAt, stepsPerCell }: Closing, step: number): number {
  return step < startsAt ? 0 : 1 + Math.floor((step - startsAt) / stepsPerCell);
}

export function stepsToDeepen({ startsAt, stepsPerCell }: Closing, step: number): number {
  return step < startsAt ? startsAt - step : stepsPerCell - ((step - startsAt) % stepsPerCell);
}

/** How many cells lie between a cell and the nearest edge. */
export function fromEdge(size: Size, cell: Cell): number {
  const [x, y] = [cell % size.width, rowOf(size, cell)];
  return Math.min(x, y, size.width - 1 - x, size.height - 1 - y);
}

/** Lava that comes in from all four sides. Like any hazard, it kills a head and cuts a tail. */
export function closingBorder(closing: Closing): Hazard {
  return {
    id: "lava",
    crash: "lava",

    move({ state: { board, room, events } }: Game<StageWorld>): void {
      const isFiring = stepsToDeepen(closing, room.step - 1) === 1;
      if (!isFiring && stepsToDeepen(closing, room.step) !== closing.warn) return;
      const ring = depthAt(closing, room.step - 1);
      if (2 * ring < Math.min(board.width, board.height))
        events.push({ type: isFiring ? "fired" : "warned", element: "lava", cell: ring * (board.width + 1) });
    },

    cover({ board: { width, height }, room }: StageWorld, deadly: CellSet): void {
      const depth = Math.min(depthAt(closing, room.step), width, height);
      if (depth === 0) return;
      for (const y of [0, height - depth]) deadly.addRect(rect(0, y, width, depth));
      for (const x of [0, width - depth]) deadly.addRect(rect(x, 0, depth, height));
    },
  };
}
