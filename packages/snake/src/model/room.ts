import type { Cell, Direction } from "../grid/grid.ts";

/** What changes in a Journey's room. Its lists and objects are replaced rather than changed, so clones share them. */
export interface Room {
  /** Steps since the head came in. Saws, beams, blinkers and lava follow from this alone. */
  step: number;
  portalOpen: boolean;
  /** The posts that have hardened. */
  posts: readonly Cell[];
  beetles: readonly Beetle[];
  spectre: Spectre | null;
  meteors: readonly Meteor[];
}

interface Beetle {
  readonly cell: Cell;
  /** Where it will walk next, unless something is in the way by then. It never bites where it was not looking. */
  readonly heading: Direction;
}

interface Spectre {
  readonly cell: Cell;
  /** Steps left in which it neither moves nor harms. */
  readonly stunnedSteps: number;
}

/** Strikes `cell` and its four neighbours, for the one step `landsAt`. */
interface Meteor {
  readonly cell: Cell;
  readonly landsAt: number;
}

export function emptyRoom(): Room {
  return { step: 0, portalOpen: false, posts: [], beetles: [], spectre: null, meteors: [] };
}

export function hasBeetleAt({ beetles }: Room, cell: Cell): boolean {
  for (let index = 0; index < beetles.length; index++) if (beetles[index]?.cell === cell) return true;
  return false;
}

export function cloneRoom({ step, portalOpen, posts, beetles, spectre, meteors }: Room): Room {
  return { step, portalOpen, posts, beetles, spectre, meteors };
}
