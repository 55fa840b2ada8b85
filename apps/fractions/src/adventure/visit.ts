// What the page gives the adventure when it opens it, and what it hears back.
import type { State } from "@core/fractions/adventure";
import type { Child } from "../children/children.ts";
import type { Choice } from "./screens/choices.ts";

/** Levels that a teacher chose. */
export interface LevelList {
  /** The same whenever this list is opened. A child's place in it is kept under this id. */
  readonly id: string;
  readonly title: string;
  /** Ids from `LEVELS`, at least one, in the order of play. */
  readonly levels: readonly string[];
  /** Who plays. With nobody, the stars go to no child. */
  readonly child?: Child;
  /** The way on once every level is finished: the words of its button, and what to do once the adventure has closed. */
  readonly done: Choice;
}

/** A level at one moment. `state.seed` and `state.level` stay the same for one game of it, through any reload. */
export interface Played {
  readonly state: State;
  readonly child: Child | undefined;
  readonly list: LevelList | undefined;
}

export interface Visit {
  readonly list?: LevelList;
  /** Hears of a level after each attempt, and once more when `state.status` is "won". */
  report?(played: Played): void;
  /** The child asked to go back from the map. */
  leave(): void;
}
