import type { Physics } from "../../platformer/world.ts";
import type { Pacing } from "../../progress/progress.ts";
import type { Task } from "../mechanics/mechanic.ts";
import type { Problem } from "../mechanics/tasks.ts";
import type { LevelData } from "./level.ts";

/** Every version of the adventure's rules that this engine can play. */
export type Rules = 1;

/** What the duck can do beyond the platformer's walk and jump. Speeds are in pixels a second. */
interface Moves {
  /** What is left of a jump's speed when its button is let go. */
  readonly hopSpeed: number;
  readonly flapSpeed: number;
  readonly springSpeed: number;
  readonly updraftSpeed: number;
  readonly beltSpeed: number;
  /** Ticks from the first step on a crumbler until it gives way, and until it is back. */
  readonly crumbleTicks: { readonly gone: number; readonly back: number };
  /** Ticks from falling in until the duck is back on its feet. */
  readonly lostTicks: number;
}

/** All that one version of the rules may do differently from another. A released one never changes. */
export interface Ruleset {
  readonly physics: Physics;
  readonly duck: { readonly width: number; readonly height: number };
  readonly moves: Moves;
  readonly tasks: Readonly<Record<string, Task<Problem>>>;
  /** In the order that they are played. */
  readonly levels: readonly LevelData[];
  /** The misses that bring the scaffold, and the most problems that one challenge sets. */
  readonly scaffoldMisses: number;
  readonly mostRounds: number;
  /** The share of challenges to get right at the first attempt, for each star. */
  readonly starShares: readonly number[];
  readonly pacing: Pacing;
}
