import { type Rect, rect } from "../grid/grid.ts";
import { ROOM } from "../model/stage.ts";
import { type Draft, mirrored, type Needs } from "./draft.ts";

/** Two cells from anything solid, so that no piece makes a way narrower than a snake needs to go and come back. */
const NEEDS: Needs = { fromBarriers: 2, fromHazards: 1, fromBorder: 0 };
const TRIES_PER_PAIR = 8;

/** Each shape's outline, and its strokes within that. */
const SHAPES: readonly { width: number; height: number; strokes: readonly Rect[] }[] = [
  { width: 2, height: 2, strokes: [rect(0, 0, 2, 2)] },
  { width: 3, height: 1, strokes: [rect(0, 0, 3, 1)] },
  { width: 4, height: 1, strokes: [rect(0, 0, 4, 1)] },
  { width: 1, height: 3, strokes: [rect(0, 0, 1, 3)] },
  { width: 1, height: 4, strokes: [rect(0, 0, 1, 4)] },
  { width: 3, height: 3, strokes: [rect(0, 0, 3, 1), rect(0, 0, 1, 3)] },
  { width: 3, height: 3, strokes: [rect(0, 2, 3, 1), rect(0, 0, 1, 3)] },
];

/** Furnishes what room is left with small walls, in mirrored pairs so that they look meant. */
export function addLooseWalls(draft: Draft): void {
  let pairs = 0;
  for (let tries = draft.loosePairs * TRIES_PER_PAIR; tries > 0 && pairs < draft.loosePairs; tries--) {
    const { width, height, strokes } = draft.dice.pick(SHAPES);
    // Against the border, a lane away from it, or against the middle, where it joins its twin.
    const x = draft.dice.pick([0, 2, 3, ROOM.width / 2 - 1 - width, ROOM.width / 2 - width]);
    const y = draft.dice.between(3, ROOM.height - 2 - height);
    const outline = rect(x, y, width, height);
    if (!draft.fits(outline, NEEDS) || !draft.fits(mirrored(outline), NEEDS)) continue;
    for (const stroke of strokes) {
      const placed = rect(x + stroke.x, y + stroke.y, stroke.width, stroke.height);
      draft.addWall(placed);
      draft.addWall(mirrored(placed));
    }
    pairs++;
  }
}
