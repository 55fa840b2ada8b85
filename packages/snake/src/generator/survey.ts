// Decides whether a draft is fair, and where its items may go.
//
// A snake cannot reverse, so a cell that it can reach is not always one that it can leave. The survey slides a 2 by 2
// square instead: wherever that gets to, a snake of any length can go in along one side and come out along the other.
// The square crosses no ice, ring or beam, which is why waiting for a laser is never the only way.
import { type Cell, cellsOf, rect } from "../grid.ts";
import { CellSet, FULL_ROW } from "../journey/cell-set.ts";
import { ROOM } from "../journey/stage.ts";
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

  const open = new CellSet();
  for (let y = 0; y < ROOM.height; y++) open.rows[y] = ~walls.row(y) & FULL_ROW;
  const reached = flood(open, starts);
  for (let y = 0; y < ROOM.height; y++) if (reached.row(y) !== open.row(y)) return null;

  const atFirst = slideSquare(barriers, ROOM.height - 1, starts);
  if (!atFirst.has(overEntry)) return null;
  if (divided && !stage.rings.flat().every((ring) => atFirst.has(ring - 1) && atFirst.has(ring + 1))) return null;

  const roomy = stage.lava ? slideSquare(barriers, lastDryRow, starts) : atFirst;
  const allowed = crossableIce(draft, roomy);
  for (let y = 0; y < ROOM.height; y++)
    allowed.rows[y] = (roomy.row(y) | allowed.row(y)) & ~draft.noItems.row(y) & ~draft.hazards.row(y);
  const cells = allowed.toList();
  return cells.length >= (stage.number === 1 ? FEWEST_IN_START_STAGE : FEWEST_ITEM_CELLS) ? cells : null;
}

/** Every cell that a 2 by 2 square can cover, from row 1 to `lastRow`, with its top left corner first on a start. */
function slideSquare(barriers: CellSet, lastRow: number, starts: readonly Cell[]): CellSet {
  const corners = new CellSet();
  for (let y = 1; y < lastRow; y++) {
    const free = ~(barriers.row(y) | barriers.row(y + 1)) & FULL_ROW;
    corners.rows[y] = free & (free >> 1);
  }
  const covered = flood(corners, starts);
  for (let y = lastRow; y >= 1; y--) {
    const bits = covered.row(y) | covered.row(y - 1);
    covered.rows[y] = bits | (bits << 1);
  }
  return covered;
}

/** The ice that lies on a straight slide with roomy floor at both ends. */
function crossableIce({ sheets }: Draft, roomy: CellSet): CellSet {
  const slides = new CellSet();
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

/** The cells of `open` that connect to a start, found by sweeping down and up until a sweep adds nothing. */
function flood(open: CellSet, starts: readonly Cell[]): CellSet {
  const reached = new CellSet();
  for (const cell of starts)
    if (open.has(cell)) reached.rows[cell >> 4] = spread(1 << (cell & 15), open.row(cell >> 4));
  do sweep(reached.rows, open.rows, 0, 1);
  while (sweep(reached.rows, open.rows, ROOM.height - 1, -1));
  return reached;
}

/** Carries what is reached from each row into the next. Returns whether that added anything. */
function sweep(reached: number[], open: readonly number[], first: number, stride: 1 | -1): boolean {
  let grown = false;
  for (let y = first + stride; y >= 0 && y < ROOM.height; y += stride) {
    const here = reached[y] ?? 0;
    const fresh = (reached[y - stride] ?? 0) & (open[y] ?? 0) & ~here;
    if (fresh === 0) continue;
    reached[y] = here | spread(fresh, open[y] ?? 0);
    grown = true;
  }
  return grown;
}

/** Widens `bits` along a row, to the ends of the runs of `open` that they are in. */
function spread(bits: number, open: number): number {
  let wide = bits;
  for (let narrow = 0; wide !== narrow; wide = (wide | (wide << 1) | (wide >> 1)) & open) narrow = wide;
  return wide;
}
