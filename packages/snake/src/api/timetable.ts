// The timetables of hazards, for those who draw them or plan round them.
import { ensure } from "@core/kit";
import type { Cell } from "../grid/grid.ts";
import { type Lava, type Pulse, ROOM, type Saw } from "../model/stage.ts";
import { cellOfSaw, type Phase, phaseOf, topOfLava } from "../model/timetable.ts";

const A_STEP = "must be a number, such as state.room.step";

/** What a laser, a turret's beam or a group of blinkers is doing at a step of its room. */
export function phaseAt(pulse: Pulse, step: number): Phase {
  ensure(
    pulse?.off + pulse?.warn + pulse?.on > 0 && Number.isFinite(pulse.offset),
    "pulse",
    "must be a laser, a turret's beam or a group of blinkers",
  );
  ensure(Number.isFinite(step), "step", A_STEP);
  return phaseOf(pulse, step);
}

/** Where a saw is at a step of its room. */
export function sawCellAt(saw: Saw, step: number): Cell {
  ensure(
    Array.isArray(saw?.path) && saw.stepsPerCell > 0 && Number.isFinite(saw.offset),
    "saw",
    "must be one of a stage's saws",
  );
  ensure(Number.isFinite(step), "step", A_STEP);
  return cellOfSaw(saw, step);
}

/** The topmost row under lava at a step of its room, or the room's height while there is none. */
export function lavaRowAt(lava: Lava | null, step: number): number {
  ensure(
    !lava || Number.isFinite(lava.rows + lava.stepsPerRow + lava.startsAt),
    "lava",
    "must be a stage's lava, or null",
  );
  // Infinity is a fair way to ask how far it rises in the end.
  ensure(typeof step === "number" && !Number.isNaN(step), "step", A_STEP);
  return topOfLava({ lava, height: ROOM.height }, step);
}
