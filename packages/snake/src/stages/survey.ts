// Decides whether a draft is fair, and where its items may go.
//
// A snake cannot reverse, so a cell that it can reach is not always one that it can leave. The survey slides a 2 by 2
// square instead: wherever that gets to, a snake of any length can go in along one side and come out along the other.
// The square crosses no ice, ring or beam, which is why waiting for a laser is never the only way.
import { CellSet } from "../grid/cell-set.ts";
import { type Cell, cellsOf, rect } from "../grid/grid.ts";
import { ROOM } from "../model/stage.ts";
import type { Draft } from "./draft.ts";

/** The longest snake and every creature together cover fewer, so an apple always finds a place. */
const FEWEST_ITEM_CELLS = 64;
const FEWEST_IN_START_STAGE = 40;

/** The cells where items may appear, or null if the draft breaks a promise. */
export function surveyItemCells(draft: Draft): Cell[] | null {
  const { stage, barriers, walls, divided, lastDryRow } = draft;
  const underPortal = (stage.portal[0] ?? 0) + ROOM.width;
  const overEntry = (stage.entry[0] ?? 0) - ROOM.width;
  const starts = divided ? [underPortal, overEntry] : [underPortal];

  const open = walls.complement();
  if (!open.without(open.joinedTo(starts)).isEmpty()) return null;

  const atFirst = slideSquare(barriers, ROOM.height - 1, starts);
  if (!atFirst.has(overEntry)) return null;
  if (divided && !stage.rings.flat().every((ring) => atFirst.has(ring - 1) && atFirst.has(ring + 1))) return null;

  const roomy = stage.lava ? slideSquare(barriers, lastDryRow, starts) : atFirst;
  const cells = crossableIce(draft, roomy).union(roomy).without(draft.noItems).without(draft.hazards).toList();
  return cells.length >= (stage.number === 1 ? FEWEST_IN_START_STAGE : FEWEST_ITEM_CELLS) ? cells : null;
}

/** Every cell that a 2 by 2 square can cover, from row 1 to `lastRow`, with its top left corner first on a start. */
export function slideSquare(barriers: CellSet, lastRow: number, starts: readonly Cell[]): CellSet {
  const outside = new CellSet(ROOM);
  outside.addRect(rect(0, 0, ROOM.width, 1));
  outside.addRect(rect(ROOM.width - 1, 0, 1, ROOM.height));
  outside.addFromRow(lastRow);
  const corners = barriers.smeared("up").smeared("left").union(outside).complement();
  return corners.joinedTo(starts).smeared("down").smeared("right");
}

/** The ice that lies on a straight slide with roomy floor at both ends. */
function crossableIce({ sheets }: Draft, roomy: CellSet): CellSet {
  const slides = new CellSet(ROOM);
  for (const { x, y, width, height } of sheets) {
    for (const top of cellsOf(rect(x, y - 1, width, 1), ROOM)) {
      if (roomy.has(top) && roomy.has(top + (height + 1) * ROOM.width))
        slides.addRect(rect(top % ROOM.width, y, 1, height));
    }
    for (let row = y; row < y + height; row++) {
      const left = row * ROOM.width + x - 1;
      if (roomy.has(left) && roomy.has(left + width + 1)) slides.addRect(rect(x, row, width, 1));
    }
  }
  return slides;
}
