import { type Cell, distance, type Rect, rect } from "../../grid/grid.ts";
import { ROOM } from "../../model/stage.ts";
import type { Draft, Needs } from "../draft.ts";

const PAIRS = 2;
/** A ring can be entered and left in any direction. */
const NEEDS: Needs = { fromBarriers: 1, fromHazards: 1, fromBorder: 1 };
/** Where the rings are the only way, a long snake needs room to line up beside them. */
const ROOMY: Needs = { fromBarriers: 2, fromHazards: 1, fromBorder: 2 };
/** A shorter hop would not be worth taking. */
const SHORTEST_HOP = 8;
const TRIES = 12;

/** Pairs of rings: a head that steps onto one comes out on the other. On their own, they cross a dividing wall. */
export function placeTeleports(draft: Draft): boolean {
  const wall = draft.isMix ? null : draft.dice.between(10, 12);
  if (wall !== null) draft.divide(rect(0, wall, ROOM.width, 1));
  const pairs: [Cell, Cell][] = [];
  for (let tries = 0; tries < TRIES && pairs.length < PAIRS; tries++) {
    const needs = wall === null && tries >= TRIES / 2 ? NEEDS : ROOMY;
    const upper = draft.findSpot(1, 1, needs, 2, wall ?? draft.lastDryRow - 1, TRIES);
    const lower = draft.findSpot(1, 1, needs, wall ?? 2, draft.lastDryRow - 1, TRIES);
    if (!upper || !lower || distance(ROOM, cellAt(upper), cellAt(lower)) < SHORTEST_HOP) continue;
    draft.barriers.addRect(upper);
    draft.barriers.addRect(lower);
    pairs.push([cellAt(upper), cellAt(lower)]);
  }
  draft.stage.rings = pairs;
  return pairs.length >= (draft.isMix ? 1 : PAIRS);
}

function cellAt({ x, y }: Rect): Cell {
  return y * ROOM.width + x;
}
