import type { Dice } from "@core/kit";
import { type Rect, rect } from "../../grid/grid.ts";
import { type Draft, mirrored } from "../draft.ts";

/** Each draws the left half, or one side, of a pattern. Pieces are at least two cells apart. */
const PATTERNS = [bars, pillars, zigzag, corners];

/** Fixed walls in one of four patterns. */
export function placeBlocks(draft: Draft): boolean {
  const pieces = draft.dice.pick(PATTERNS)(draft.dice);
  const flipped = draft.dice.flip();
  for (const piece of flipped ? pieces.map(mirrored) : pieces) {
    if (!draft.reserved.touches(piece, 0)) draft.addWall(piece);
  }
  draft.loosePairs = 0;
  return true;
}

function symmetric(left: Rect[]): Rect[] {
  return [...left, ...left.map(mirrored)];
}

/** Upright bars, or level ones that leave the middle and the sides open in turn. */
function bars(dice: Dice): Rect[] {
  if (dice.flip()) {
    const length = dice.between(3, 4);
    return symmetric([rect(2, 5, 1, 11), rect(5, 6, 1, length), rect(5, 15 - length, 1, length), rect(2, 18, 1, 4)]);
  }
  const reach = dice.between(4, 6);
  const middleFirst = dice.flip();
  const rows = [5, 10, 15].map((y, index) =>
    middleFirst === (index !== 1) ? rect(8 - reach, y, reach, 1) : rect(0, y, reach, 1),
  );
  return symmetric([...rows, rect(0, 20, 3, 1)]);
}

/** Square pillars, in ranks or staggered. */
function pillars(dice: Dice): Rect[] {
  const staggered = dice.flip();
  const top = dice.between(5, 6);
  return [0, 1, 2, 3].flatMap((rank) => {
    const columns = staggered && rank % 2 === 1 ? [0, 5, 9, 14] : [2, 7, 12];
    return columns.map((x) => rect(x, top + 4 * rank, 2, 2));
  });
}

/** Walls from each side in turn, so that the way up winds. */
function zigzag(dice: Dice): Rect[] {
  const reach = dice.between(9, 12);
  const spacing = dice.between(4, 5);
  return [rect(0, 10 - spacing, reach, 1), mirrored(rect(0, 10, reach, 1)), rect(0, 10 + spacing, reach, 1)];
}

/** Four brackets, which either frame the middle or point at it. */
function corners(dice: Dice): Rect[] {
  const arm = dice.between(3, 4);
  if (dice.flip()) {
    return symmetric([
      rect(2, 5, arm, 1),
      rect(2, 5, 1, arm),
      rect(2, 15, arm, 1),
      rect(2, 16 - arm, 1, arm),
      rect(7, 9, 1, 3),
    ]);
  }
  const x = dice.between(5, 6);
  return symmetric([
    rect(x - arm + 1, 8, arm, 1),
    rect(x, 9 - arm, 1, arm),
    rect(x - arm + 1, 12, arm, 1),
    rect(x, 12, 1, arm),
  ]);
}
