import type { Board, Cell, Size } from "../grid/grid.ts";
import type { Rules } from "./rules-version.ts";

/** The size of a generated stage. */
export const ROOM: Size = { width: 16, height: 24 };

/** The size of the board in every mode but the Journey, unless Classic is given another. */
export const ARENA: Size = { width: 20, height: 30 };

/** Every element that a stage can have, in the order that the Journey brings them in. */
export const ELEMENT_IDS = [
  ...["start", "blocks", "saws", "lasers", "beetles", "blinkers", "lava"],
  ...["teleports", "spectre", "blackout", "ice", "meteors", "rival", "turret"],
] as const;
export type ElementId = (typeof ELEMENT_IDS)[number];

export type Intensity = 1 | 2 | 3 | 4 | 5;
/** A figure for each intensity. */
export type ByIntensity<Figure> = Readonly<Record<Intensity, Figure>>;

/** One room of the Journey as it is built. Times are in steps. */
export interface Stage extends Board {
  /** The version of the rules that built it. Version 1 leaves it out. */
  readonly rules?: Rules;
  readonly number: number;
  /** One up to stage 14, then two, and three in every fifth (CAOS) stage. */
  readonly elements: readonly ElementId[];
  readonly intensity: Intensity;
  /** The apples that open the portal. */
  readonly goal: number;
  /** Includes the emitters, the turret's block and all of row 0, the closed portal with it. */
  readonly walls: readonly Cell[];
  /** The bottom row's cells under the previous portal. In stage 1, the starting cell. */
  readonly entry: readonly Cell[];
  /** Four cells of row 0. */
  readonly portal: readonly Cell[];
  /** Where posts grow once the portal is open. */
  readonly posts: readonly Cell[];
  /** Where an apple or a bonus may appear. */
  readonly itemCells: readonly Cell[];
  /** In a course, the apples that are there from the start. */
  readonly apples?: readonly Cell[];
  readonly ice: readonly Cell[];
  readonly rings: readonly (readonly [Cell, Cell])[];
  /** The row lasers, from the top down. The turret is separate. */
  readonly lasers: readonly Laser[];
  readonly turret: Turret | null;
  readonly saws: readonly Saw[];
  /** No groups, or two that are solid in turn. */
  readonly blinkers: readonly Pulse[];
  readonly lava: Lava | null;
  readonly meteors: MeteorShower | null;
  readonly blackout: Blackout | null;
  /** Where each beetle starts. */
  readonly beetles: readonly Cell[];
  readonly spectre: SpectreLair | null;
  /** Where the rival starts, head first. */
  readonly rival: readonly Cell[];
}

/** Cells that are safe for `off` steps, give warning for `warn`, are deadly for `on`, and start again. */
export interface Pulse {
  readonly cells: readonly Cell[];
  readonly off: number;
  readonly warn: number;
  readonly on: number;
  /** How far into that cycle it is at the room's step 0. */
  readonly offset: number;
}

/** A beam along a row. Its `cells` run from the emitter to the block that stops it, beyond which is a gap. */
export interface Laser extends Pulse {
  readonly emitter: Cell;
}

interface Turret {
  /** The four cells that it stands on. */
  readonly block: readonly Cell[];
  /** Up, right, down and left, each from a corner of the block. They fire a quarter of a cycle apart. */
  readonly beams: readonly Laser[];
}

export interface Saw {
  /** The rail's cells, in order. */
  readonly path: readonly Cell[];
  /** Whether it goes round and round, rather than back and forth. */
  readonly circuit: boolean;
  readonly stepsPerCell: number;
  /** How many cells it has already travelled at the room's step 0. */
  readonly offset: number;
}

export interface Lava {
  /** How many rows it covers in the end, from the bottom. */
  readonly rows: number;
  readonly stepsPerRow: number;
  /** The room's step at which the first row is covered. */
  readonly startsAt: number;
}

interface MeteorShower {
  /** Steps from one meteor to the next. */
  readonly interval: number;
  /** Steps that a target shows before its meteor lands. */
  readonly warn: number;
}

interface Blackout {
  /** How far round the head the light reaches, in cells. Apples and the open portal glow too. */
  readonly radius: number;
}

interface SpectreLair {
  /** Where it starts. */
  readonly cell: Cell;
  readonly stepsPerCell: number;
}
