import type { Context } from "@core/shell/brush";
import type { Surface } from "@core/shell/layer";
import { mix } from "@core/shell/motion";
import type { Viewport } from "@core/shell/viewport";
import type { Board, Cell, Direction, JourneyState, Stage, State } from "@core/snake";

/** One picture of a game, part of the way from one step to the next. Lengths are in cells. */
export interface Frame<Game extends State = State> {
  readonly viewport: Viewport;
  readonly context: Context;
  readonly previous: Game;
  readonly state: Game;
  /** From `previous` at 0 to `state` at 1. */
  readonly progress: number;
  /** A clock for decoration. It stands still if the player asked for less motion. */
  readonly seconds: number;
}

/** As much of a frame as it takes to paint a snake. */
export interface Sketch extends Pick<Frame, "context" | "state" | "progress" | "seconds"> {
  readonly viewport: Surface;
}

/** How one of the Journey's elements looks. */
export interface ElementPainter {
  /** Its part of the floor, which is painted once. */
  floor?(context: Context, stage: Stage): void;
  /** Comes before even the ground, and may clip all that follows. */
  before?(frame: Frame<JourneyState>): void;
  /** What goes below the snakes, and what goes above them. */
  below?(frame: Frame<JourneyState>): void;
  above?(frame: Frame<JourneyState>): void;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Radians clockwise from up, which is the way every sprite faces. */
const ANGLES: Record<Direction, number> = { up: 0, right: Math.PI / 2, down: Math.PI, left: -Math.PI / 2 };
const TURN_STEP = Math.PI / 6;

export function centreOf({ width }: Board, cell: Cell): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** Where something is that goes from one cell to another during this step. */
export function gliding({ state, progress }: Frame, from: Cell, to: Cell): Point {
  return between(centreOf(state.board, from), centreOf(state.board, to), progress);
}

/** Turns the short way round, by steps, so that a sprite needs few pictures for it. */
export function turning(from: Direction, to: Direction, share: number): number {
  const turn = ANGLES[to] - ANGLES[from];
  return ANGLES[from] + TURN_STEP * Math.round((Math.atan2(Math.sin(turn), Math.cos(turn)) * share) / TURN_STEP);
}

/** Rounds a length to whole pixels. Copies land on those, so whatever must meet one without a seam does too. */
export function snapped({ scale }: Surface, cells: number): number {
  return Math.round(cells * scale) / scale;
}
