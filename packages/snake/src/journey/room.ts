import type { Cell } from "../grid.ts";
import type { Beetle } from "./elements/beetles.ts";
import type { Meteor } from "./elements/meteors.ts";
import type { Spectre } from "./elements/spectre.ts";

/** Creatures keep still for this many steps, so that a room can be read on the way in. */
export const CALM_STEPS = 10;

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
