import { type Board, type Cell, type Direction, neighbour } from "@core/snake";

const ROOM: Board = { width: 16, height: 24, walls: [] };
export const { width: WIDTH, height: HEIGHT } = ROOM;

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
  for (let cell = from; cell !== to; cells.push(cell)) cell = neighbour(ROOM, cell, toward(cell, to)) ?? to;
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
