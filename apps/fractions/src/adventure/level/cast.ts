// The duck and those it meets.
import type { Box } from "@core/fractions";
import type { GameEvent, Layout, Point, State } from "@core/fractions/adventure";
import { at } from "@core/shell/brush";
import { easeOut, mix, shareOf } from "@core/shell/motion";
import type { DuckPainter, Stance } from "../../scene/duck.ts";
import { DUCKLING } from "../art/fittings.ts";
import type { Friend } from "../art/look.ts";
import { tag } from "../art/signs.ts";
import type { Stage } from "../art/stage.ts";

/** Pixels from the level's start, and from its goal, to where the friend stands. */
const FRIEND = { afterStart: 190, afterGoal: 110 };
const CARRY_MS = 260;
const FLAP_MS = 240;
/** Ticks by which a duckling that has been found follows the duck. */
const TRAIL_TICKS = 14;

export function feetOf({ duck }: State): Point {
  return { x: duck.x + duck.width / 2, y: duck.y + duck.height };
}

function has({ events }: State, type: GameEvent["type"]): boolean {
  return events.some((event) => event.type === type);
}

/** A control may lift or lower the duck, as a lock's does. */
function isCarried(previous: State, state: State): boolean {
  return has(state, "carried") || (has(state, "used") && previous.duck.grounded && previous.duck.y !== state.duck.y);
}

export class Cast {
  readonly #layout: Layout;
  readonly #friend: Friend;
  readonly #duck: DuckPainter;
  #carry: { readonly from: Point; readonly at: number } | null = null;
  #flappedAt = Number.NEGATIVE_INFINITY;
  /** Where the duck has lately been, oldest first. It only grows while the duck moves. */
  #trail: Point[] = [];

  constructor(layout: Layout, friend: Friend, duck: DuckPainter) {
    this.#layout = layout;
    this.#friend = friend;
    this.#duck = duck;
  }

  react(previous: State, state: State, now: number): void {
    for (const event of state.events) this.#duck.react(event, now);
    if (isCarried(previous, state)) this.#carry = { from: feetOf(previous), at: now };
    if (has(state, "flapped")) this.#flappedAt = now;
    const [feet, last] = [feetOf(state), this.#trail.at(-1)];
    const isLanding = state.duck.grounded && this.#trail[0]?.y !== feet.y;
    if (last?.x !== feet.x || last.y !== feet.y || isLanding)
      this.#trail = [...this.#trail.slice(1 - TRAIL_TICKS), feet];
  }

  /** Where the duck's feet are shown. When the game carries it somewhere, it is seen to hop there. */
  duckAt(previous: State, state: State, progress: number, now: number): Point {
    const [from, to] = [
      feetOf(has(state, "respawned") || isCarried(previous, state) ? state : previous),
      feetOf(state),
    ];
    const point = { x: mix(from.x, to.x, progress), y: mix(from.y, to.y, progress) };
    const share = this.#carry ? shareOf(now - this.#carry.at, 0, CARRY_MS) : 1;
    if (!this.#carry || share === 1) return point;
    const { x, y } = this.#carry.from;
    return { x: mix(x, point.x, easeOut(share)), y: mix(y, point.y, share) - 200 * share * (1 - share) };
  }

  paintOthers(stage: Stage, view: Box, state: State): void {
    const { context, seconds } = stage;
    const { start, goal, ducklings } = this.#layout;
    const isInView = (x: number): boolean => x > view.x - 90 && x < view.x + view.width + 90;
    if (isInView(start.x + FRIEND.afterStart))
      at(context, start.x + FRIEND.afterStart, start.y, () => this.#friend.paint(context, "worried", seconds));
    if (isInView(goal.x + FRIEND.afterGoal))
      at(context, goal.x + FRIEND.afterGoal, goal.y, () => this.#friend.paint(context, "happy", seconds));
    const [behind] = this.#trail;
    if (state.foundDuckling && behind) {
      at(context, behind.x - (state.duck.facing === "left" ? -14 : 14), behind.y, () => {
        context.scale(state.duck.facing === "left" ? -1 : 1, 1);
        DUCKLING.draw(stage);
      });
    }
    for (const { x, y, width, height } of state.foundDuckling ? [] : ducklings) {
      if (!isInView(x)) continue;
      stage.put(DUCKLING, x + width / 2, y + height - 9 * Math.abs(Math.sin(seconds * 5)));
      if (seconds % 2 < 1.2) tag(stage, "piu!", x + width / 2 + 36, y - 20);
    }
  }

  /** With its feet at the origin. */
  paintDuck(stage: Stage, frame: { previous: State; state: State }, stance: Stance | null, now: number): void {
    const { previous, state } = frame;
    const { facing } = state.duck;
    if (state.status === "won") {
      this.#duck.pose(stage, 0, -22 * Math.abs(Math.sin(stage.seconds * 7)), { pose: "cheer" });
    } else if (stance) {
      this.#duck.pose(stage, 0, 0, { facing, ...stance });
    } else if (now - this.#flappedAt < FLAP_MS) {
      this.#duck.pose(stage, 0, 0, {
        pose: (now - this.#flappedAt) % 120 < 60 ? "cheer" : "rise",
        stretch: 1.1,
        facing,
      });
    } else {
      // An attempt that moves the duck gives it no speed of its own, so its gait follows where it went.
      const isLed = state.challenges[state.current]?.phase === "showing" && state.duck.grounded && state.duck.vx === 0;
      const [vx, vy] = [(state.duck.x - previous.duck.x) * 60, (state.duck.y - previous.duck.y) * 60];
      this.#duck.paint(stage, isLed ? { vx, vy, grounded: Math.abs(vy) <= 120, facing } : state.duck, 0, 0, now);
    }
  }
}
