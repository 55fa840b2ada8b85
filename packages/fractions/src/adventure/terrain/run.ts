// A run is a stretch of running and jumping, drawn as rows of characters.
import { ensure } from "@core/kit";
import { type Box, moved } from "../../platformer/world.ts";

/** The side of one character of a run, in pixels. */
export const TILE = 40;

/** A ground is solid from its top down. This is only how far a client need paint it. */
const GROUND_DEPTH = 2000;
const PLATFORM_DEPTH = 20;

/** A platform that goes to and fro, from where it is drawn. */
export interface Mover extends Box {
  /** Pixels to the other end of its track; right and down are positive. */
  readonly travelX: number;
  readonly travelY: number;
}

/** A surface that carries whoever stands on it. */
interface Belt extends Box {
  /** 1 for right, -1 for left. */
  readonly direction: number;
}

/** All that can be stood on, or that pushes the duck. */
export interface Terrain {
  readonly grounds: readonly Box[];
  /** They catch the duck from above only. */
  readonly platforms: readonly Box[];
  /** Platforms that give way soon after they are stood on, and come back. */
  readonly crumblers: readonly Box[];
  readonly movers: readonly Mover[];
  /** Each lies on the top of a ground or a platform. */
  readonly belts: readonly Belt[];
  readonly springs: readonly Box[];
  readonly updrafts: readonly Box[];
  /** Where a lost duckling waits. */
  readonly ducklings: readonly Box[];
}

/** A piece of a level. Its origin is on the ground at its left edge. */
export interface Stretch extends Partial<Terrain> {
  readonly width: number;
  /** Pixels by which the ground at its right edge is higher. */
  readonly rise: number;
  /** Pixels from the origin down to the water, or whatever else a pit ends in. */
  readonly depth: number;
}

const UNKNOWN = /[^ .#=~M|<>^!d-]/;

/** Throws an `InputError` that starts with `field` and names the row and column at fault. */
export function readRun(rows: readonly string[], field: string): Stretch & Terrain {
  const columns = Math.max(...rows.map((row) => row.length));
  const at = (row: number, column: number): string => rows[row]?.[column] ?? " ";
  const check = (holds: boolean, row: number, column: number, problem: string): void =>
    ensure(holds, `${field}[${row}]`, `${problem}, in column ${column + 1}`);
  for (const [row, text] of rows.entries()) {
    const column = text.search(UNKNOWN);
    check(column < 0, row, column, `has the unknown character "${text[column]}"`);
  }

  const tops = Array.from({ length: columns }, (_, column) => {
    const ground = rows.findIndex((text) => text[column] === "#");
    if (ground < 0) return null;
    for (let row = ground; row < rows.length; row++)
      check("# .".includes(at(row, column)), row, column, "has something under the ground");
    return "<>".includes(at(ground - 1, column)) ? ground - 1 : ground;
  });
  const [entry = null, exit = null] = [tops[0], tops.at(-1)];
  ensure(entry !== null && exit !== null, field, "must have ground in its first and its last column");

  const boxOf = (row: number, column: number, length: number, height: number): Box => ({
    x: column * TILE,
    y: (row - entry) * TILE,
    width: length * TILE,
    height,
  });
  const find = <Found>(pattern: RegExp, make: (row: number, column: number, text: string) => Found): Found[] =>
    rows.flatMap((text, row) => [...text.matchAll(pattern)].map((match) => make(row, match.index, match[0])));
  const slab = (row: number, column: number, text: string): Box => boxOf(row, column, text.length, PLATFORM_DEPTH);
  const trail = (row: number, column: number, down: number, right: number, character: string): number =>
    at(row + down, column + right) === character ? 1 + trail(row + down, column + right, down, right, character) : 0;

  const movers = find(/M+/g, (row, column, text) => {
    const [left, right] = [trail(row, column, 0, -1, "-"), trail(row, column + text.length - 1, 0, 1, "-")];
    const [up, down] = [trail(row, column, -1, 0, "|"), trail(row, column, 1, 0, "|")];
    check([left, right, up, down].filter(Boolean).length === 1, row, column, "has a mover that needs just one track");
    return { ...slab(row, column, text), travelX: (right - left) * TILE, travelY: (down - up) * TILE };
  });
  const belts = find(/<+|>+/g, (row, column, text) => ({
    ...slab(row, column, text),
    direction: text[0] === ">" ? 1 : -1,
  }));
  const updrafts = find(/!/g, (row, column) =>
    at(row - 1, column) === "!" ? [] : [boxOf(row, column, 1, TILE * (1 + trail(row, column, 1, 0, "!")))],
  );
  return {
    width: columns * TILE,
    rise: (entry - exit) * TILE,
    depth: (rows.length - entry) * TILE,
    grounds: joined(tops.flatMap((top, column) => (top === null ? [] : boxOf(top, column, 1, GROUND_DEPTH)))),
    platforms: find(/=+/g, slab),
    crumblers: find(/~{1,2}/g, slab),
    movers,
    belts,
    springs: find(/\^/g, (row, column) => moved(boxOf(row, column, 1, TILE / 2), 0, TILE / 2)),
    updrafts: updrafts.flat(),
    ducklings: find(/d/g, (row, column) => boxOf(row, column, 1, TILE)),
  };
}

/** Makes one of each line of grounds that touch and are level. They must be in order from left to right. */
export function joined(grounds: readonly Box[]): Box[] {
  const whole: Box[] = [];
  for (const ground of grounds) {
    const last = whole.at(-1);
    if (last && last.y === ground.y && last.x + last.width === ground.x)
      whole[whole.length - 1] = { ...last, width: last.width + ground.width };
    else whole.push(ground);
  }
  return whole;
}

/** A ground for a stretch that is laid out in code. `y` is negative above the stretch's entry. */
export function ground(x: number, width: number, y = 0): Box {
  return { x, y, width, height: GROUND_DEPTH };
}

export function platform(x: number, width: number, y = 0): Box {
  return { x, y, width, height: PLATFORM_DEPTH };
}
