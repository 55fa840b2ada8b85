import type { ChallengeView, GameEvent, Point, Problem } from "@core/fractions/adventure";
import type { Burst } from "@core/shell/particles";
import type { Tone } from "@core/shell/speaker";
import type { Stance } from "../../scene/duck.ts";
import type { Stage } from "./stage.ts";

export type ProblemOf<Mechanic> = Extract<Problem, { mechanic: Mechanic }>;

/** A challenge as it is painted. While painting, its `age` includes the part of a tick that has passed. */
export interface SiteView<Posed extends Problem> extends ChallengeView {
  readonly problem: Posed;
  /** Where the duck's feet are, from the site's origin. */
  readonly duck: Point;
}

export interface Cues {
  /** Give it a constant, so that it is synthesised once. */
  sound(tones: readonly Tone[]): void;
  /** From the site's origin. */
  burst(burst: Burst, x: number, y: number): void;
}

/**
 * Paints one mechanic's challenges, with the origin at the site's. It must look right on any island, because the castle
 * and reviews bring every mechanic everywhere. The island paints the site's grounds and fixed platforms.
 */
export interface SitePainter<Posed extends Problem> {
  /** Over the terrain, and behind the duck. */
  paint(stage: Stage, view: SiteView<Posed>): void;
  /** Over the duck and the water. */
  paintFront?(stage: Stage, view: SiteView<Posed>): void;
  /** The duck's pose, where its movement alone would not tell. */
  stance?(view: SiteView<Posed>): Stance | null;
  /** Called after each tick of the current challenge, for its sounds and sparks. */
  cue?(view: SiteView<Posed>, events: readonly GameEvent[], cues: Cues): void;
}
