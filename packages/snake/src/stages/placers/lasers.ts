import { cellsOf, type Rect, rect } from "../../grid/grid.ts";
import { type ByIntensity, type Laser, ROOM } from "../../model/stage.ts";
import { type Draft, MIDDLE_ROWS, mirrored } from "../draft.ts";

const TABLE: ByIntensity<{ beams: number; off: number; warn: number; on: number; reach: number }> = {
  1: { beams: 2, off: 13, warn: 6, on: 5, reach: 9 },
  2: { beams: 3, off: 13, warn: 6, on: 5, reach: 10 },
  3: { beams: 3, off: 12, warn: 5, on: 5, reach: 11 },
  4: { beams: 3, off: 12, warn: 5, on: 5, reach: 12 },
  5: { beams: 3, off: 10, warn: 5, on: 5, reach: 12 },
};
/** Rows from one beam to the next. */
const SPACING = { least: 4, most: 7 };

/** Beams from alternate sides. On their own they fire together, and in a mix in two beats. */
export function placeLasers(draft: Draft): boolean {
  const { beams, off, warn, on, reach } = TABLE[draft.intensity];
  const { first, last } = MIDDLE_ROWS;
  const spacing = draft.dice.between(SPACING.least, Math.min(SPACING.most, Math.floor((last - first) / (beams - 1))));
  const top = draft.dice.between(first, last - spacing * (beams - 1));
  const side = draft.dice.between(0, 1);
  const built: Laser[] = [];
  for (let index = 0; index < beams; index++) {
    const { emitter, cells } = buildRow(draft, top + index * spacing, reach, index % 2 === side);
    const offset = draft.isMix && index % 2 === 1 ? (off + warn + on) / 2 : 0;
    built.push({ emitter, cells, off, warn, on, offset });
  }
  draft.stage.lasers = built;
  return true;
}

function buildRow(draft: Draft, y: number, reach: number, fromRight: boolean): Pick<Laser, "emitter" | "cells"> {
  const turned = (area: Rect): Rect => (fromRight ? mirrored(area) : area);
  const emitter = turned(rect(0, y, 1, 1));
  const beam = turned(rect(1, y, reach, 1));
  draft.addWall(emitter);
  draft.addWall(turned(rect(reach + 1, y, 1, 1)));
  draft.barriers.addRect(beam);
  draft.noItems.addRect(rect(0, y, ROOM.width, 1));
  // Nothing may stand in the gap or at its two mouths.
  draft.reserved.addRect(turned(rect(reach + 2, y - 1, ROOM.width - reach - 2, 3)));
  const cells = cellsOf(beam, ROOM);
  return { emitter: y * ROOM.width + emitter.x, cells: fromRight ? cells.reverse() : cells };
}
