import type { Cell } from "../grid.ts";
import type { JourneyState } from "../state.ts";
import type { Danger } from "./danger.ts";
import type { Element } from "./element.ts";
import type { ElementId, Stage } from "./stage.ts";

/** Cells that are safe for `off` steps, give warning for `warn`, are deadly for `on`, and start again. */
export interface Pulse {
  readonly cells: readonly Cell[];
  readonly off: number;
  readonly warn: number;
  readonly on: number;
  /** How far into that cycle it is at the room's step 0. */
  readonly offset: number;
}

export interface Phase {
  readonly name: "off" | "warn" | "on";
  /** Steps since this phase began, from 0. */
  readonly age: number;
}

/** What a laser, a turret's beam or a group of blinkers is doing at a step of its room. */
export function phaseAt(pulse: Pulse, step: number): Phase {
  const { off, warn } = pulse;
  const time = timeOf(pulse, step);
  if (time < off) return { name: "off", age: time };
  return time < off + warn ? { name: "warn", age: time - off } : { name: "on", age: time - off - warn };
}

/** Whether any of these is deadly on `cell` at a step of its room, or is warning that it will be. */
export function threatens(pulses: readonly Pulse[], step: number, cell: Cell): boolean {
  for (const pulse of pulses) if (timeOf(pulse, step) >= pulse.off && pulse.cells.includes(cell)) return true;
  return false;
}

function timeOf({ off, warn, on, offset }: Pulse, step: number): number {
  return (step + offset) % (off + warn + on);
}

/** How an element made of pulses moves and what it hits. */
export function pulsing(
  element: ElementId,
  pulsesOf: (stage: Stage) => readonly Pulse[],
): Pick<Element, "move" | "cover"> {
  return {
    move({ board, room, events }: JourneyState): boolean {
      for (const pulse of pulsesOf(board)) {
        const time = timeOf(pulse, room.step);
        if (time !== pulse.off && time !== pulse.off + pulse.warn) continue;
        events.push({ type: time < pulse.off + pulse.warn ? "warned" : "fired", element, cell: pulse.cells[0] ?? 0 });
      }
      return false;
    },

    cover({ board, room }: JourneyState, deadly: Danger): void {
      for (const pulse of pulsesOf(board)) {
        if (timeOf(pulse, room.step) >= pulse.off + pulse.warn) deadly.addAll(pulse.cells);
      }
    },
  };
}
