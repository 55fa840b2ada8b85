// The tools that paint the ground, a cell at a time.
import type { Cell } from "@core/snake";
import { joined, WIDTH, without } from "./cells.ts";
import type { Sheet } from "./sheets.ts";
import { isTaken, removed, thingsAt } from "./things.ts";

export const BRUSHES = ["blocks", "apples", "ice", "blinkers", "otherBlinkers"] as const;
export type Brush = (typeof BRUSHES)[number];

/** As in the Journey's first stage with them. */
const BLINKERS = { off: 7, warn: 5, on: 12, offset: 0 };

export function paintedWith(sheet: Sheet, brush: Brush): readonly Cell[] {
  if (brush === "blocks") return sheet.walls;
  if (brush === "apples" || brush === "ice") return sheet[brush];
  return sheet.blinkers?.groups[brush === "blinkers" ? 0 : 1] ?? [];
}

/** Paints round whatever stands in the way. A wall takes the place of any other ground, and any other that of a wall. */
export function painted(sheet: Sheet, brush: Brush, stroke: readonly Cell[]): Sheet {
  const isFree = (cell: Cell): boolean => (brush === "blocks" ? !thingsAt(sheet, cell)[0] : !isTaken(sheet, cell));
  const cells = stroke.filter((cell) => cell >= WIDTH && isFree(cell));
  const isBlinker = (other: Brush): boolean => other === "blinkers" || other === "otherBlinkers";
  const covered = BRUSHES.filter(
    (other) => other !== brush && (brush === "blocks" || other === "blocks" || (isBlinker(brush) && isBlinker(other))),
  );
  const added = withPaint(sheet, brush, joined(paintedWith(sheet, brush), cells));
  return covered.reduce((next, other) => wiped(next, other, cells), added);
}

export function wiped(sheet: Sheet, brush: Brush, cells: readonly Cell[]): Sheet {
  return withPaint(sheet, brush, without(paintedWith(sheet, brush), cells));
}

/** Takes away the things that a stroke touches, and the ground that it crosses elsewhere. */
export function erased(sheet: Sheet, cells: readonly Cell[]): Sheet {
  const bare = cells.filter((cell) => !thingsAt(sheet, cell)[0]);
  const cleared = cells.reduce((next, cell) => {
    const [thing] = thingsAt(next, cell);
    return thing ? removed(next, thing) : next;
  }, sheet);
  return BRUSHES.reduce((next, brush) => wiped(next, brush, bare), cleared);
}

function withPaint(sheet: Sheet, brush: Brush, cells: readonly Cell[]): Sheet {
  if (brush === "blocks") return { ...sheet, walls: cells };
  if (brush === "apples" || brush === "ice") return { ...sheet, [brush]: cells };
  const groups = (["blinkers", "otherBlinkers"] as const).map((own) =>
    own === brush ? cells : paintedWith(sheet, own),
  );
  return { ...sheet, blinkers: groups.flat().length > 0 ? { ...(sheet.blinkers ?? BLINKERS), groups } : null };
}
