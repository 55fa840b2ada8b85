import { type Cell, type Direction, opposite, type Size } from "../../grid/grid.ts";

/** One of the four ways to lay a board on itself. */
export interface Mirror {
  readonly flipsX: boolean;
  readonly flipsY: boolean;
}

/** No change, the half turn, and the two flips. The first two alone are closed, and serve for two seats. */
export const MIRRORS: readonly Mirror[] = [
  { flipsX: false, flipsY: false },
  { flipsX: true, flipsY: true },
  { flipsX: false, flipsY: true },
  { flipsX: true, flipsY: false },
];

export function mirroredCell({ width, height }: Size, cell: Cell, { flipsX, flipsY }: Mirror): Cell {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return (flipsY ? height - 1 - y : y) * width + (flipsX ? width - 1 - x : x);
}

export function mirroredDirection(direction: Direction, { flipsX, flipsY }: Mirror): Direction {
  return (direction === "left" || direction === "right" ? flipsX : flipsY) ? opposite(direction) : direction;
}

/** A cell and its images, each once. */
export function imagesOf(size: Size, cell: Cell, mirrors = MIRRORS): Cell[] {
  return [...new Set(mirrors.map((mirror) => mirroredCell(size, cell, mirror)))];
}
