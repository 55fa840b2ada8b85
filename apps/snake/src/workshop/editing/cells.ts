import type { Cell, Direction } from "@core/snake";

export const WIDTH = 16;
export const HEIGHT = 24;
const STEPS: Record<Direction, readonly [number, number]> = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

export function columnOf(cell: Cell): number {
  return cell % WIDTH;
}

export function rowOf(cell: Cell): number {
  return Math.floor(cell / WIDTH);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** The nearest cell of the room. */
export function cellAt(column: number, row: number): Cell {
  return clamp(row, 0, HEIGHT - 1) * WIDTH + clamp(column, 0, WIDTH - 1);
}

/** At the border, the same cell. */
export function beside(cell: Cell, direction: Direction): Cell {
  const [across, down] = STEPS[direction];
  return cellAt(columnOf(cell) + across, rowOf(cell) + down);
}

/** The same cell on the other side of the room. */
export function mirrored(cell: Cell): Cell {
  return cellAt(WIDTH - 1 - columnOf(cell), rowOf(cell));
}

/** The direction that closes the longer of the two gaps from one cell to another. */
export function toward(from: Cell, to: Cell): Direction {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}

/** Every cell on the way, side to side, without `from`. A quick finger reports only a few of those that it crosses. */
export function lineTo(from: Cell, to: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let cell = from; cell !== to; cells.push(cell)) cell = beside(cell, toward(cell, to));
  return cells;
}

export function without(cells: readonly Cell[], gone: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !gone.includes(cell));
}

/** In reading order, which the text form can draw. */
export function joined(cells: readonly Cell[], added: readonly Cell[]): Cell[] {
  return [...new Set([...cells, ...added])].sort((a, b) => a - b);
}

export function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  return items.map((old, at) => (at === index ? item : old));
}

export function dropped<Item>(items: readonly Item[], index: number): Item[] {
  return items.filter((_, at) => at !== index);
}
