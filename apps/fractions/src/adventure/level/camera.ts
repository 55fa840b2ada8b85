import type { Box } from "@core/fractions";
import { type ChallengeView, layoutOf, type Point, type State } from "@core/fractions/adventure";
import { mix, prefersCalm } from "@core/shell/motion";

/** Logical pixels: the height of a wide view, the width of an upright one, and the least width that holds a challenge. */
const VIEW = { wideHeight: 490, uprightWidth: 480, challengeWidth: 690 };
/** Milliseconds in which the view covers about two thirds of the way to its goal. */
const LAG_MS = { across: 170, upDown: 260, framing: 240 };
/** The least pixels a second at which it moves and zooms, so that it comes to rest: a still view is cheap to paint. */
const SLOWEST = { moving: 30, zooming: 120 };
/** Shares of the view: how far it looks ahead, how far down the duck stands, and how near an edge it may get. */
const SHARE = { lead: 0.11, standing: 0.68, top: 0.3, bottom: 0.82 };
/** Pixels outside a challenge's frame at which the view lets go of it. */
const FRAME_SLACK = 30;

/** The width of the view while the duck runs, on a canvas of this shape. */
export function runningWidth(aspect: number): number {
  return aspect < 1 ? VIEW.uprightWidth : Math.max(VIEW.challengeWidth, Math.round(VIEW.wideHeight * aspect));
}

/** Follows the duck, and holds a whole challenge in view while it is being answered. */
export class Camera {
  #centre: Point | null = null;
  #width = 0;
  #lead = 1;
  #standingY = 0;
  /** Whether the view has its final size, so that pictures are worth painting for it. */
  isSettled = true;

  /** The next view is taken up at once. */
  cut(): void {
    this.#centre = null;
  }

  follow(state: State, duck: Point, challenge: ChallengeView | null, aspect: number, elapsedMs: number): Box {
    const frame = challenge && framed(challenge, duck);
    const goalWidth = Math.max(runningWidth(aspect), frame ? VIEW.challengeWidth : 0);
    const ease = (lagMs: number): number => (this.#centre ? 1 - Math.exp(-elapsedMs / lagMs) : 1);
    const approach = (from: number, to: number, lagMs: number, slowest = SLOWEST.moving): number => {
      const step = Math.max(Math.abs(to - from) * ease(lagMs), (slowest * elapsedMs) / 1000);
      return step >= Math.abs(to - from) ? to : from + Math.sign(to - from) * step;
    };
    this.#width = prefersCalm() ? goalWidth : approach(this.#width, goalWidth, LAG_MS.framing, SLOWEST.zooming);
    this.isSettled = this.#width === goalWidth;
    const [width, height] = [this.#width, this.#width / aspect];

    if (state.duck.vx !== 0) this.#lead = mix(this.#lead, Math.sign(state.duck.vx), ease(500));
    if (state.duck.grounded || !this.#centre) this.#standingY = duck.y;
    const goal = frame ? centreOfFrame(frame, height) : this.#centreOfRun(state, duck, width, height);
    const from = this.#centre ?? goal;
    const isFalling = !frame && duck.y > from.y + height * (SHARE.bottom - 0.5);
    this.#centre = {
      x: approach(from.x, goal.x, frame ? LAG_MS.framing : LAG_MS.across),
      y: approach(from.y, goal.y, isFalling ? LAG_MS.across / 2 : LAG_MS.upDown),
    };
    const x = Math.max(0, Math.min(this.#centre.x - width / 2, layoutOf(state).width - width));
    return { x, y: this.#centre.y - height / 2, width, height };
  }

  /** A jump does not move the view up or down, unless it would take the duck near an edge. */
  #centreOfRun(state: State, duck: Point, width: number, height: number): Point {
    const { places, grounds, platforms, belts, crumblers, movers } = layoutOf(state);
    const ahead = duck.x + Math.sign(this.#lead) * width * 0.3;
    const tops = [grounds, platforms, belts, crumblers, movers].flatMap((boxes: readonly Box[]) =>
      boxes.filter((box) => box.x < ahead + 60 && box.x + box.width > ahead - 60),
    );
    // Where the way leads down, the view looks down, so that no jump is blind.
    const drop = Math.min(Math.max(0, Math.min(...tops.map(({ y }) => y)) - this.#standingY), height * 0.3);
    const standing = this.#standingY + (tops.length > 0 ? drop : height * 0.08) - height * SHARE.standing;
    const top = Math.max(Math.min(standing, duck.y - height * SHARE.top), duck.y - height * SHARE.bottom);
    const water = places.findLast((place) => place.x <= duck.x)?.waterY ?? 0;
    return {
      x: duck.x + this.#lead * width * SHARE.lead,
      y: Math.min(top, water + height * 0.24 - height) + height / 2,
    };
  }
}

/** A challenge's frame in the level, if the view should hold it. */
function framed({ origin, site, phase }: ChallengeView, duck: Point): Box | null {
  const frame = { ...site.frame, x: origin.x + site.frame.x, y: origin.y + site.frame.y };
  const isWithin =
    duck.x > frame.x - FRAME_SLACK &&
    duck.x < frame.x + frame.width + FRAME_SLACK &&
    (phase === "showing" || duck.y > frame.y + 40);
  return phase !== "ahead" && isWithin ? frame : null;
}

/** Spare height goes mostly above the frame, where the words are on a wide screen. */
function centreOfFrame(frame: Box, height: number): Point {
  const below = Math.max(0, height - frame.height - 90) * 0.4;
  return { x: frame.x + frame.width / 2, y: frame.y + frame.height + below - height / 2 };
}
