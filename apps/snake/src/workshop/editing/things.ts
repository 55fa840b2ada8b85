// Whatever can be picked on a stage, as against the ground that is painted: where it is, and how it moves and goes.
import type { Cell, Direction } from "@core/snake";
import { cellAt, clamp, columnOf, dropped, HEIGHT, joined, mirrored, rowOf, WIDTH, without } from "./cells.ts";
import type { Sheet } from "./sheets.ts";

/** From the top down. Each of a pair of rings is a thing of its own. */
const GRABBED = ["start", "spectre", "beetles", "rival", "teleports", "lasers", "turret", "portal", "saws"] as const;
export type Kind = (typeof GRABBED)[number] | "blinkers" | "lava" | "meteors" | "blackout";

export interface Thing {
  readonly kind: Kind;
  readonly index: number;
}

const LAST_PORTAL = WIDTH - 5;
const MIRRORED: Record<Direction, Direction> = { up: "up", down: "down", left: "right", right: "left" };

/** The cells of each thing of a kind. Those that have no place of their own have none. */
export function placesOf(sheet: Sheet, kind: Kind): (readonly Cell[])[] {
  const { start, spectre, turret, blinkers, rival } = sheet;
  switch (kind) {
    case "start":
      return start === null ? [] : [[start]];
    case "spectre":
      return spectre ? [[spectre.cell]] : [];
    case "beetles":
      return sheet.beetles.map((cell) => [cell]);
    case "rival":
      return rival.length > 0 ? [rival] : [];
    case "teleports":
      return sheet.rings.flat().map((cell) => [cell]);
    case "lasers":
      return sheet.lasers.map(({ emitter }) => [emitter]);
    case "turret":
      return turret ? [[0, 1, WIDTH, WIDTH + 1].map((offset) => turret.cell + offset)] : [];
    case "portal":
      return [[0, 1, 2, 3].map((offset) => sheet.portal + offset)];
    case "saws":
      return sheet.saws.map(({ path }) => path);
    case "blinkers":
      return blinkers ? [blinkers.groups.flat()] : [];
    default:
      return sheet[kind] ? [[]] : [];
  }
}

/** Undefined for a thing that is not there. */
export function cellsOf(sheet: Sheet, { kind, index }: Thing): readonly Cell[] | undefined {
  return placesOf(sheet, kind)[index];
}

export function thingsAt(sheet: Sheet, cell: Cell): Thing[] {
  return GRABBED.flatMap((kind) =>
    placesOf(sheet, kind).flatMap((cells, index) => (cells.includes(cell) ? { kind, index } : [])),
  );
}

/** Whether anything but a rail stands on a cell. */
export function isTaken(sheet: Sheet, cell: Cell): boolean {
  return thingsAt(sheet, cell).some(({ kind }) => kind !== "saws");
}

/** The start and the portal cannot go. */
export function removed(sheet: Sheet, { kind, index }: Thing): Sheet {
  if (kind === "start" || kind === "portal") return sheet;
  if (kind === "rival") return { ...sheet, rival: [] };
  if (kind === "teleports") return { ...sheet, rings: dropped(sheet.rings, Math.floor(index / 2)) };
  if (kind === "lasers" || kind === "saws" || kind === "beetles")
    return { ...sheet, [kind]: dropped<unknown>(sheet[kind], index) };
  return { ...sheet, [kind]: null };
}

/** Moves a thing as far as the room lets it, and clears the ground under it. Undefined if another is in the way. */
export function moved(sheet: Sheet, thing: Thing, across: number, down: number): Sheet | undefined {
  if (thing.kind === "portal") return { ...sheet, portal: clamp(sheet.portal + across, 1, LAST_PORTAL) };
  const cells = cellsOf(sheet, thing) ?? [];
  const [columns, rows] = [cells.map(columnOf), cells.map(rowOf)];
  const x = clamp(across, -Math.min(...columns), WIDTH - 1 - Math.max(...columns));
  const y = clamp(down, 1 - Math.min(...rows), HEIGHT - 1 - Math.max(...rows));
  const isIt = (kind: Kind, index: number): boolean => kind === thing.kind && index === thing.index;
  return settled(
    relocated(sheet, (cell, kind, index) => (isIt(kind, index) ? cell + y * WIDTH + x : cell)),
    thing,
  );
}

/** Clears the ground under a thing that has just been put down. Undefined if it stands on another, which only a rail may. */
export function settled(sheet: Sheet, thing: Thing): Sheet | undefined {
  const cells = cellsOf(sheet, thing) ?? [];
  const isShared = (cell: Cell): boolean => thingsAt(sheet, cell).filter(({ kind }) => kind !== "saws").length > 1;
  if (cells.some((cell) => cell < WIDTH || isShared(cell))) return undefined;
  // An emitter is a wall itself, and leaves no hole in one when it is moved away.
  const walls = thing.kind === "lasers" || thing.kind === "turret" ? sheet.walls : without(sheet.walls, cells);
  return { ...sheet, walls, apples: thing.kind === "saws" ? sheet.apples : without(sheet.apples, cells) };
}

/** The stage as a mirror shows it. */
export function flipped(sheet: Sheet): Sheet {
  const { turret, blinkers, itemCells } = sheet;
  const flip = (cells: readonly Cell[]): Cell[] => joined([], cells.map(mirrored));
  const moves = relocated(sheet, mirrored);
  const [up = 0, right = 0, down = 0, left = 0] = turret?.reach ?? [];
  return {
    ...moves,
    portal: WIDTH - 4 - sheet.portal,
    walls: flip(sheet.walls),
    ice: flip(sheet.ice),
    apples: flip(sheet.apples),
    itemCells: itemCells && flip(itemCells),
    blinkers: blinkers && { ...blinkers, groups: blinkers.groups.map(flip) },
    lasers: moves.lasers.map((laser) => ({ ...laser, direction: MIRRORED[laser.direction] })),
    turret: turret && {
      ...turret,
      cell: cellAt(WIDTH - 2 - columnOf(turret.cell), rowOf(turret.cell)),
      reach: [up, left, down, right],
      clockwise: !turret.clockwise,
    },
  };
}

function relocated(sheet: Sheet, to: (cell: Cell, kind: Kind, index: number) => Cell): Sheet {
  const { start, spectre, turret } = sheet;
  return {
    ...sheet,
    start: start === null ? null : to(start, "start", 0),
    spectre: spectre && { ...spectre, cell: to(spectre.cell, "spectre", 0) },
    turret: turret && { ...turret, cell: to(turret.cell, "turret", 0) },
    beetles: sheet.beetles.map((cell, index) => to(cell, "beetles", index)),
    rival: sheet.rival.map((cell) => to(cell, "rival", 0)),
    rings: sheet.rings.map(([a, b], pair) => [to(a, "teleports", 2 * pair), to(b, "teleports", 2 * pair + 1)]),
    lasers: sheet.lasers.map((laser, index) => ({ ...laser, emitter: to(laser.emitter, "lasers", index) })),
    saws: sheet.saws.map((saw, index) => ({ ...saw, path: saw.path.map((cell) => to(cell, "saws", index)) })),
  };
}
