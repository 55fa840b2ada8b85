import type { RandomState } from "@core/kit";
import type { Cell } from "../../grid/grid.ts";
import type { Item, ItemKind, TimedPower } from "../../model/item.ts";
import { cloneSnake, type Snake } from "../../model/snake.ts";
import type { Stage } from "../../model/stage.ts";
import type { Arena, FullOptions, Rules } from "./options.ts";

/** `opponent` is another snake's body, and `lava` is the closing border. */
export const CRASH_CAUSES = ["wall", "self", "opponent", "head-on", "saw", "laser", "blinker", "lava"] as const;
export type CrashCause = (typeof CRASH_CAUSES)[number];

export const REFUSALS = [
  ...["reverse", "on-ice", "no-such-direction", "unknown-input"],
  ...["no-such-seat", "crashed", "round-over", "game-over"],
] as const;

export interface Crash {
  readonly cause: CrashCause;
  /** Where the head was going, or at the board's edge, where it was. */
  readonly cell: Cell;
  /** The seats whose snakes it hit. */
  readonly into: readonly number[];
}

export interface MatchSnake extends Snake {
  /** Rounds won. */
  wins: number;
  /** Null while it is in the round. A snake that has crashed keeps its last body, but is no longer on the board. */
  crash: Crash | null;
}

/** Something that happened in a step. */
export type MatchEvent =
  | { readonly type: "spawned" | "expired"; readonly kind: ItemKind; readonly cell: Cell }
  | { readonly type: "ate"; readonly seat: number; readonly kind: ItemKind; readonly cell: Cell }
  | { readonly type: "wore-off"; readonly seat: number; readonly power: TimedPower }
  | { readonly type: "shielded"; readonly seat: number; readonly cause: CrashCause }
  /** `cells` are the segments lost, from the cut to the tail. */
  | { readonly type: "cut"; readonly seat: number; readonly cause: CrashCause; readonly cells: readonly Cell[] }
  | { readonly type: "teleported"; readonly seat: number; readonly from: Cell; readonly to: Cell }
  /** A hazard began its warning, or became deadly. `cell` is a beam's or a group's first, or the border's top left. */
  | { readonly type: "warned" | "fired"; readonly element: "lasers" | "blinkers" | "lava"; readonly cell: Cell }
  | ({ readonly type: "crashed"; readonly seat: number } & Crash)
  | { readonly type: "round-started"; readonly round: number }
  | { readonly type: "round-ended" | "ended"; readonly winner: number | null }
  /** The turn was not made. `seat` is null if the fault is not one seat's. */
  | { readonly type: "refused"; readonly seat: number | null; readonly reason: (typeof REFUSALS)[number] };

/** A whole match, as plain JSON. */
export interface State {
  readonly rules: Rules;
  /** What it was created with, every default filled in. */
  readonly options: FullOptions;
  status: "playing" | "won" | "draw";
  /** Null until the match ends: with a seat's last round won, or after too many drawn rounds in a row. */
  cause: "rounds" | "stalemate" | null;
  /** The seat that won the match. Null until then, and after a draw. */
  winner: number | null;
  /** From 1. */
  round: number;
  /** Whether the round has ended. Unless the match has too, the next step sets up another, and moves nothing. */
  roundOver: boolean;
  /** The seat that won the round. Null until then, and after a draw. */
  roundWinner: number | null;
  /** Drawn rounds since the last one that was won. */
  drawsInARow: number;
  /** This round's, and its board, which has no portal and no creatures. */
  arena: Arena;
  board: Stage;
  /** Steps of this round. Give it to `phaseAt` and `sawCellAt`. */
  roundSteps: number;
  /** How many cells deep the closing border is. */
  border: number;
  /** The steps until it is one deeper. */
  borderIn: number;
  /** How long the next step lasts. */
  stepMs: number;
  steps: number;
  /** Game time: the sum of the steps taken. */
  timeMs: number;
  /** By seat. */
  snakes: MatchSnake[];
  /** Replaced rather than changed, so clones share it. */
  items: readonly Item[];
  random: RandomState;
  /** What happened in the latest step. */
  events: MatchEvent[];
}

/** What never changes is shared with the original. */
export function copyState(state: State): State {
  const snakes = state.snakes.map((snake) => seated(cloneSnake(snake), snake.wins, snake.crash));
  return { ...state, snakes, events: state.events.slice() };
}

export function seated(snake: Snake, wins: number, crash: Crash | null = null): MatchSnake {
  return Object.assign(snake, { wins, crash });
}
