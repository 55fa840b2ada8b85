import type { Board, Cell, Size } from "../grid.ts";
import type { Blackout } from "./elements/blackout.ts";
import type { Laser } from "./elements/lasers.ts";
import type { Lava } from "./elements/lava.ts";
import type { MeteorShower } from "./elements/meteors.ts";
import type { Saw } from "./elements/saws.ts";
import type { SpectreLair } from "./elements/spectre.ts";
import type { Turret } from "./elements/turret.ts";
import type { Pulse } from "./pulse.ts";

export const ROOM: Size = { width: 16, height: 24 };

/** In the order that stages 1 to 14 bring them in. */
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
