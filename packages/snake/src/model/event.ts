import type { Cell } from "../grid/grid.ts";
import type { ItemKind, TimedPower } from "./item.ts";
import type { ElementId } from "./stage.ts";

/** What a head can hit with no element about. `wall` includes the border, and `opponent` is another snake's body. */
export const COMMON_CRASHES = ["wall", "post", "self", "opponent", "head-on"] as const;
type ElementCrash = "saw" | "laser" | "turret" | "blinker" | "lava" | "meteor" | "beetle" | "spectre" | "rival";
/** What a head can hit. */
export type Crash = (typeof COMMON_CRASHES)[number] | ElementCrash;

export const OTHER_ENDINGS = ["board-full", "apples", "opponent-crashed", "both-crashed", "course-cleared"] as const;
/** Why a game ended. `apples` is a Versus race run to its end, whoever won it. */
export type Cause = Crash | (typeof OTHER_ENDINGS)[number];

export const SIDES = ["player", "opponent"] as const;
type Side = (typeof SIDES)[number];

export const REFUSALS = ["reverse", "on-ice", "no-such-direction", "game-over", "unknown-input"] as const;

/** Something that happened in a step. Cells belong to the board that the step ends on. */
export type GameEvent =
  | { readonly type: "spawned" | "expired"; readonly kind: ItemKind; readonly cell: Cell }
  | { readonly type: "ate"; readonly side: Side; readonly kind: ItemKind; readonly cell: Cell; readonly points: number }
  | { readonly type: "wore-off"; readonly side: Side; readonly power: TimedPower }
  | { readonly type: "shielded"; readonly side: Side; readonly cause: Crash }
  /** `cells` are the segments lost, from the cut to the tail. */
  | {
      readonly type: "cut";
      readonly side: Side;
      readonly cause: Crash | "scissors" | "portal";
      readonly cells: readonly Cell[];
    }
  | { readonly type: "teleported"; readonly from: Cell; readonly to: Cell }
  /** A hazard began its warning, or became deadly. `cell` is a beam's or a group's first, a target, or the lava's top left. */
  | { readonly type: "warned" | "fired"; readonly element: ElementId; readonly cell: Cell }
  | { readonly type: "post-grew" | "spectre-stunned" | "beetle-burned"; readonly cell: Cell }
  | { readonly type: "rival-downed"; readonly cells: readonly Cell[]; readonly points: number }
  | { readonly type: "portal-opened" }
  /** A new stage, level or tier. `points` is the bonus for the one left. */
  | { readonly type: "stage-reached"; readonly stage: number; readonly points: number }
  | { readonly type: "ended"; readonly cause: Cause }
  /** The turn was not made. Unless the game is over, the snake went straight on. */
  | { readonly type: "refused"; readonly reason: (typeof REFUSALS)[number] };

type Unsided<Event> = Event extends unknown ? Omit<Event, "side"> : never;

/** What can happen to one snake, before the game says which snake it was. */
export type SnakeEvent = Unsided<Extract<GameEvent, { side: Side } | { type: "teleported" | "refused" }>>;
