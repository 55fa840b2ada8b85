import type { Controller } from "../controllers/controller.ts";
import type { Elements } from "../elements/element.ts";
import type { Board } from "../grid/grid.ts";
import type { Stage } from "../model/stage.ts";
import type { Pace, Tuning } from "../model/tuning.ts";
import type { StageSource } from "../stages/source.ts";

/** What the four modes take from a version of the rules. */
export interface ModeRules {
  readonly tuning: Tuning;
  readonly journey: Elements & {
    readonly pace: Pace;
    readonly stages: StageSource<Stage>;
    /** Leaving a stage is worth this, times its number. */
    readonly pointsPerStage: number;
    /** The portal takes off any segments beyond this many. */
    readonly longestThroughPortal: number;
  };
  readonly classic: { readonly pace: Pace; readonly applesPerTier: number };
  readonly levels: {
    readonly pace: Pace;
    readonly stages: StageSource<Board>;
    readonly applesPerLevel: number;
    /** Clearing a level is worth this, times its number. */
    readonly pointsPerLevel: number;
  };
  readonly versus: {
    readonly pace: Pace;
    readonly cpu: Controller;
    readonly applesToWin: number;
    readonly applesOnBoard: number;
  };
}
