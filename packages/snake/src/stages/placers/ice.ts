import type { Dice } from "@core/kit";
import { type Rect, rect } from "../../grid/grid.ts";
import { type Draft, mirrored, type Needs } from "../draft.ts";

/** Plain floor all the way round, so that every slide ends where the snake can turn. */
const NEEDS: Needs = { fromBarriers: 1, fromHazards: 1, fromBorder: 1 };
const TRIES = 8;

/** Sheets on which the snake cannot turn. That rule is in rules/steering.ts. */
export function placeIce(draft: Draft): boolean {
  if (draft.isMix) return placePatches(draft);
  for (const sheet of rink(draft.dice)) draft.addIce(sheet);
  for (const width of [4, 2]) addPatch(draft, rect(0, 0, width, draft.dice.between(3, 5)), 22);
  draft.loosePairs = 1;
  return true;
}

/** A stage of its own is mostly ice: a lake, two bands, two lanes or four quarters. */
function rink(dice: Dice): Rect[] {
  const depth = dice.between(3, 4);
  const inset = dice.between(2, 3);
  const lane = rect(2, 5, depth + 1, 11);
  const quarters = [rect(2, 5, 5, depth), rect(2, 7 + depth, 5, 9 - depth)];
  return dice.pick([
    [rect(inset, 9 - depth, 16 - 2 * inset, 3 + 2 * depth)],
    [rect(2, 5, 12, depth), rect(2, 16 - depth, 12, depth)],
    [lane, mirrored(lane)],
    [...quarters, ...quarters.map(mirrored)],
  ]);
}

/** As large a patch as fits above any lava, and a second like it. */
function placePatches(draft: Draft): boolean {
  for (let side = 6; side >= 3; side--) {
    const size = rect(0, 0, side, draft.dice.between(3, Math.min(side, 5)));
    const patch = addPatch(draft, size, draft.lastDryRow - 1);
    if (!patch) continue;
    if (draft.fits(mirrored(patch), { ...NEEDS, fromBarriers: 2 })) draft.addIce(mirrored(patch));
    else addPatch(draft, size, 22);
    return true;
  }
  return false;
}

function addPatch(draft: Draft, { width, height }: Rect, lastRow: number): Rect | null {
  const patch =
    draft.findSpot(width, height, { ...NEEDS, fromBarriers: 2 }, 2, lastRow, TRIES) ??
    draft.findSpot(width, height, NEEDS, 17, lastRow, TRIES);
  if (patch) draft.addIce(patch);
  return patch;
}
