// Saws, beams, blinkers and lava are not in the state: where they are follows from the room's step alone.
import { type Cell, OUTSIDE } from "../grid/grid.ts";
import type { Pulse, Saw, Stage } from "./stage.ts";

export interface Phase {
  readonly name: "off" | "warn" | "on";
  /** Steps since this phase began, from 0. */
  readonly age: number;
}

export function phaseOf({ off, warn, on, offset }: Pulse, step: number): Phase {
  const time = (step + offset) % (off + warn + on);
  const name = time < off ? "off" : time < off + warn ? "warn" : "on";
  return { name, age: name === "off" ? time : name === "warn" ? time - off : time - off - warn };
}

export function cellOfSaw({ path, circuit, stepsPerCell, offset }: Saw, step: number): Cell {
  const lap = circuit ? path.length : 2 * (path.length - 1);
  const travelled = (offset + Math.trunc(step / stepsPerCell)) % lap;
  return path[travelled < path.length ? travelled : lap - travelled] ?? OUTSIDE;
}

/** The topmost row under lava, or the room's height while there is none. */
export function topOfLava({ lava, height }: Pick<Stage, "lava" | "height">, step: number): number {
  if (!lava || step < lava.startsAt) return height;
  return height - Math.min(lava.rows, 1 + Math.floor((step - lava.startsAt) / lava.stepsPerRow));
}
