import type { Hazard } from "../../elements/element.ts";
import type { Difficulty } from "../../model/difficulty.ts";
import type { Tuning } from "../../model/tuning.ts";
import type { Drawing } from "../arenas/build.ts";
import type { Arena, FullOptions, Speed } from "../model/options.ts";
import type { Closing } from "./border.ts";

/** Everything that can differ between versions of the match's rules. Once it is released, nothing that it names may change. */
export interface Ruleset {
  /** For the options that are left out. */
  readonly defaults: Omit<FullOptions, "rules">;
  /** Its `points` are the segments that an item adds, beyond the one that any apple does. A bonus's chance comes with each set of apples. */
  readonly tuning: Tuning;
  /** The solo game's difficulty whose first step each speed has. */
  readonly speeds: Readonly<Record<Speed, Difficulty>>;
  readonly arenas: Readonly<Record<Arena, Drawing>>;
  /** The closing border among them. */
  readonly hazards: readonly Hazard[];
  readonly closing: Closing;
  /** This many drawn rounds in a row end the match, so that one in which nobody steers ends too. */
  readonly drawsToStalemate: number;
}
