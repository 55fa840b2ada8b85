import type { Crash } from "../event.ts";
import type { Draft } from "../generator/draft.ts";
import type { Cell } from "../grid.ts";
import type { JourneyState } from "../state.ts";
import type { Danger } from "./danger.ts";

/** One thing that a stage can have: how it is placed, how it moves and what it hits. */
export interface Element {
  /** Adds it to a stage being built. Returning false, for want of room, starts the stage again. */
  place(draft: Draft): boolean;
  /** Puts its creatures in the room as the snake comes in. */
  enter?(state: JourneyState): void;
  /** Plays its part of a step in which the head is going to `next`. Returns whether it catches the head by moving. */
  move?(state: JourneyState, next: Cell): boolean;
  /** Adds the cells where, just now, it kills a head and cuts a tail. Creatures have none: they never cut. */
  cover?(state: JourneyState, deadly: Danger): void;
  /** Hears that the player ate an apple. */
  onApple?(state: JourneyState): void;
  /** What its victims die of. */
  readonly crash?: Crash;
}
