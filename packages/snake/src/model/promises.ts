import type { Cell } from "../grid/grid.ts";
import type { ElementId, Stage } from "./stage.ts";

/** A figure for each intensity, from 1 to 5. */
type Figures = readonly number[];

/**
 * What one version of the rules promises of its generated stages, for the checker. It repeats the generator's figures
 * on purpose, and takes nothing from it, so that a mistake would have to be made twice to pass.
 */
export interface Promises {
  /** The element of each of the first stages. */
  readonly lessons: readonly ElementId[];
  readonly neverMixed: readonly ElementId[];
  /** No mix has two from one of these groups. */
  readonly clashes: readonly (readonly ElementId[])[];
  /** The intensity goes up by one after each of these stages, and so does the number of apples. */
  readonly harderAfter: readonly number[];
  readonly hungrierAfter: readonly number[];
  /** Whether each element that can be told from a stage's data is there. */
  presence(stage: Stage): Partial<Record<ElementId, boolean>>;
  /** The cells that a hazard other than a beam, lava or a meteor ever makes deadly. */
  hazardCells(stage: Stage): readonly Cell[];
  readonly figures: Readonly<
    Record<
      | ("rails" | "circuits" | "slowestSaw" | "fastestSaw" | "beetles" | "blinkerCycle" | "lavaRows" | "lavaPace")
      | ("spectrePace" | "lightRadius" | "meteorInterval" | "turretCycle" | "turretOn"),
      Figures
    >
  >;
  /** The steps before a blinker or a turret's beam is deadly, before a meteor lands, and before the lava starts. */
  readonly warnings: { readonly pulse: number; readonly meteor: number; readonly lava: number };
  /** For each intensity. `timing` is off/warn/on. */
  readonly lasers: readonly { beams: number; timing: string; reach: number; gap: number }[];
}
