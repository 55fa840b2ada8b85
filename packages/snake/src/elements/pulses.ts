import type { CellSet } from "../grid/cell-set.ts";
import type { Crash } from "../model/event.ts";
import type { Game, StageWorld } from "../model/game.ts";
import type { ElementId, Pulse, Stage } from "../model/stage.ts";
import { phaseOf } from "../model/timetable.ts";
import type { Hazard } from "./element.ts";

export const lasers: Hazard = pulsing("lasers", "laser", (stage) => stage.lasers);
export const turret: Hazard = pulsing("turret", "turret", (stage) => stage.turret?.beams ?? []);
export const blinkers: Hazard = pulsing("blinkers", "blinker", (stage) => stage.blinkers);

/** A hazard whose cells are off, give warning, and are deadly, in turn. */
function pulsing(id: ElementId, crash: Crash, pulsesOf: (stage: Stage) => readonly Pulse[]): Hazard {
  return {
    id,
    crash,

    move({ state: { board, room, events } }: Game<StageWorld>): void {
      for (const pulse of pulsesOf(board)) {
        const { name, age } = phaseOf(pulse, room.step);
        if (age === 0 && name !== "off")
          events.push({ type: name === "warn" ? "warned" : "fired", element: id, cell: pulse.cells[0] ?? 0 });
      }
    },

    cover({ board, room }: StageWorld, deadly: CellSet): void {
      for (const pulse of pulsesOf(board)) if (phaseOf(pulse, room.step).name === "on") deadly.addAll(pulse.cells);
    },
  };
}
