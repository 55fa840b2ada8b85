// The tools that put a thing down. Each starts with the figures of the Journey's first stage with it.
import type { Cell, Direction, Saw } from "@core/snake";
import { cellAt, clamp, columnOf, HEIGHT, lineTo, mirrored, rowOf, toward, WIDTH } from "./cells.ts";
import type { Sheet } from "./sheets.ts";
import { isTaken } from "./things.ts";

export const WEATHER = ["lava", "meteors", "blackout"] as const;
export type Placed =
  "lasers" | "saws" | "teleports" | "turret" | "beetles" | "spectre" | "rival" | (typeof WEATHER)[number];

const LASER = { off: 13, warn: 6, on: 5, offset: 0 };
const TURRET = { reach: [5, 5, 5, 5], clockwise: true, off: 18, warn: 5, on: 5, offset: 0 };
const LAVA = { stepsPerRow: 6, startsAt: 20 };
export const MOST_LAVA_ROWS = 21;
/** The cells of a rail, and of a rival, that was put down by a tap. */
const TAPPED = { rail: 7, rival: 4 };
const LONGEST_RIVAL = 8;

/** Adds a thing where a stroke began, shaped by where it went. Of those that a stage has only one of, it moves that one. */
export function placed(sheet: Sheet, kind: Placed, stroke: readonly Cell[]): Sheet {
  const [first = 0] = stroke;
  const last = stroke.at(-1) ?? first;
  switch (kind) {
    case "lasers": {
      const direction = last === first ? inward(first) : toward(first, last);
      // A row of lasers usually shares a beat, so each takes after the one before.
      return { ...sheet, lasers: [...sheet.lasers, { ...LASER, ...sheet.lasers.at(-1), emitter: first, direction }] };
    }
    case "saws":
      return { ...sheet, saws: [...sheet.saws, { stepsPerCell: 2, offset: 0, ...railOf(sheet, stroke) }] };
    case "teleports":
      return { ...sheet, rings: [...sheet.rings, [first, last === first ? twinOf(sheet, first) : last]] };
    case "turret":
      return { ...sheet, turret: { ...(sheet.turret ?? TURRET), cell: turretCorner(last) } };
    case "beetles":
      return { ...sheet, beetles: [...sheet.beetles, last] };
    case "spectre":
      return { ...sheet, spectre: { stepsPerCell: 3, ...sheet.spectre, cell: last } };
    case "rival": {
      const body = untangled(stroke);
      const drawn = body.length > 1 ? body.slice(-LONGEST_RIVAL) : straight(sheet, first, TAPPED.rival);
      return { ...sheet, rival: drawn.reverse() };
    }
    case "lava":
      return { ...sheet, lava: { ...LAVA, ...sheet.lava, rows: clamp(HEIGHT - rowOf(last), 1, MOST_LAVA_ROWS) } };
    case "meteors":
      return { ...sheet, meteors: sheet.meteors ?? { interval: 5, warn: 8 } };
    case "blackout":
      return { ...sheet, blackout: sheet.blackout ?? { radius: 5 } };
  }
}

function inward(cell: Cell): Direction {
  return columnOf(cell) < WIDTH / 2 ? "right" : "left";
}

function turretCorner(cell: Cell): Cell {
  return cellAt(Math.min(columnOf(cell), WIDTH - 2), Math.min(rowOf(cell), HEIGHT - 2));
}

/** The first free cell from the opposite point of the room on. */
function twinOf(sheet: Sheet, ring: Cell): Cell {
  let twin = mirrored(cellAt(columnOf(ring), HEIGHT - rowOf(ring)));
  while (twin >= WIDTH && (isTaken(sheet, twin) || sheet.walls.includes(twin) || twin === ring)) twin--;
  return twin;
}

/** Along the row, toward the middle of the room, and short of any wall. */
function straight({ walls }: Sheet, first: Cell, length: number): Cell[] {
  const end = first + (inward(first) === "right" ? length - 1 : 1 - length);
  const cells = [first, ...lineTo(first, end)];
  const stop = cells.findIndex((cell, index) => index > 1 && walls.includes(cell));
  return stop < 0 ? cells : cells.slice(0, stop);
}

/** A stroke that comes back round to where it began makes a circuit. */
function railOf(sheet: Sheet, stroke: readonly Cell[]): Pick<Saw, "path" | "circuit"> {
  const [first = 0] = stroke;
  for (const [index, cell] of stroke.entries()) {
    const loop = cell === first ? untangled(stroke.slice(0, index)) : [];
    if (loop.length > 2) return { path: loop, circuit: true };
  }
  const path = untangled(stroke);
  return { path: path.length > 1 ? path : straight(sheet, first, TAPPED.rail), circuit: false };
}

/** Going back over a stroke takes it up again. */
function untangled(stroke: readonly Cell[]): Cell[] {
  const path: Cell[] = [];
  for (const cell of stroke) {
    if (path.includes(cell)) path.length = path.indexOf(cell);
    if (cell >= WIDTH) path.push(cell);
  }
  return path;
}
