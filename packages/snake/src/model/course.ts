import type { Cell, Direction } from "../grid/grid.ts";
import type { Lava, Pulse, Saw, Stage } from "./stage.ts";

/** The most that a course may hold, and its lists for each stage. */
export const COURSE_LIMITS = {
  nameLength: 40,
  stages: 10,
  apples: 20,
  randomApples: 10,
  lasers: 12,
  saws: 12,
  railCells: 80,
  rings: 4,
  beetles: 8,
  /** In steps. With a shorter one, a replay at its fastest would flash over three times a second. */
  shortestCycle: 14,
} as const;

/** Stages made by hand, which are played one above another as the Journey's are. Leaving the last wins the game. */
export interface Course {
  /** Of this format. */
  readonly version: 1;
  /** An author's own words, so show it only as text. */
  readonly name: string;
  /** Where the head starts, going up. Each later stage is entered under the portal of the one before. */
  readonly start: Cell;
  /** Whether power-ups and golden apples appear, unless a game's options say otherwise. */
  readonly powerUps: boolean;
  /** A good time on Normal, in milliseconds of game time. */
  readonly parMs: number | null;
  readonly stages: readonly CourseStage[];
}

/** A room of 16 by 24 cells. Row 0 is always wall, and holds nothing but the portal. Times are in steps. */
export interface CourseStage extends Pick<Stage, "ice" | "rings" | "meteors" | "blackout" | "beetles" | "spectre"> {
  /** The stage of the Journey whose speed, points and luck it has. */
  readonly level: number;
  /** The first of the portal's four columns. */
  readonly portal: number;
  /** Without row 0, the emitters and the turret, which are walls anyway. */
  readonly walls: readonly Cell[];
  /** They are all there from the start, and all must be eaten. */
  readonly apples: readonly Cell[];
  /** How many more must be eaten after those. They fall one at a time. */
  readonly randomApples: number;
  /** Where those fall, and bonuses. Null stands for all the plain floor that has room to turn round in. */
  readonly itemCells: readonly Cell[] | null;
  readonly lasers: readonly CourseLaser[];
  readonly turret: CourseTurret | null;
  readonly saws: readonly Saw[];
  readonly blinkers: CourseBlinkers | null;
  readonly lava: Lava | null;
  /** Head first, or empty. */
  readonly rival: readonly Cell[];
}

export type Timing = Omit<Pulse, "cells">;

/** Its beam goes on until a wall or the border. */
interface CourseLaser extends Timing {
  readonly emitter: Cell;
  readonly direction: Direction;
}

/** Its four beams keep the same timing, a quarter of a cycle apart. */
export interface CourseTurret extends Timing {
  /** The top left of the four that it stands on. */
  readonly cell: Cell;
  /** How far the beams go up, right, down and left, unless a wall stops them sooner. */
  readonly reach: readonly number[];
  readonly clockwise: boolean;
}

/** Two groups that keep the same timing, half a cycle apart. */
interface CourseBlinkers extends Timing {
  readonly groups: readonly (readonly Cell[])[];
}
