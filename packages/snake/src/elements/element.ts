// How a stage's elements behave in play. Ice and rings are part of steering, and the rest are only there to be seen or hit.
import { derived } from "@core/kit";
import type { CellSet } from "../grid/cell-set.ts";
import type { Cell } from "../grid/grid.ts";
import type { Crash } from "../model/event.ts";
import type { Game, StageWorld } from "../model/game.ts";
import type { Snake } from "../model/snake.ts";
import type { ElementId, Stage } from "../model/stage.ts";
import type { JourneyState } from "../model/state.ts";
import { REMEMBER_ONE_IN } from "../model/terrain.ts";

interface Element {
  readonly id: ElementId;
  /** What its victims die of. */
  readonly crash: Crash;
}

/** Makes cells deadly, to any snake: it kills a head and cuts a tail. */
export interface Hazard extends Element {
  /** Plays its part of a step, and emits its warnings. */
  move?(game: Game<StageWorld>): void;
  /** Adds the cells that it makes deadly just now. */
  cover(world: StageWorld, deadly: CellSet): void;
  /** Whether it meets a head between two cells, by going the other way. */
  meets?(world: StageWorld, from: Cell, to: Cell): boolean;
}

/** Goes after one snake. It kills a head, and never cuts a tail. */
export interface Creature extends Element {
  /** Comes into the room as the snake does. */
  enter(state: JourneyState): void;
  /** Plays its part of a step in which its prey's head is going to `next`. Returns whether it catches that head. */
  move(game: Game<JourneyState>, prey: Snake, next: Cell): boolean;
  /** Hears that its prey ate an apple. */
  onApple?(state: JourneyState): void;
}

/** Creatures keep still for this many steps, so that a room can be read on the way in. */
export const CALM_STEPS = 10;

/** Each list is in the order of moving, and hazards move before creatures. */
export interface Elements {
  readonly hazards: readonly Hazard[];
  readonly creatures: readonly Creature[];
}

const selectorFor = derived(({ hazards, creatures }: Elements) =>
  derived(
    (ids: Stage["elements"]) => ({
      hazards: hazards.filter(({ id }) => ids.includes(id)),
      creatures: creatures.filter(({ id }) => ids.includes(id)),
    }),
    REMEMBER_ONE_IN,
  ),
);

/** Those of `elements` that a stage names. */
export function elementsIn(stage: Stage, elements: Elements): Elements {
  return selectorFor(elements)(stage.elements);
}
