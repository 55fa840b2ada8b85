export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** `y * width + x`, from the top left corner. */
export type Cell = number;
/** Stands for a cell beyond the border. */
export const OUTSIDE: Cell = -1;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** What never changes while a snake is on it. */
export interface Board extends Size {
  readonly walls: readonly Cell[];
}

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

/** Row by row. */
export function cellsOf({ x, y, width, height }: Rect, board: Size): Cell[] {
  const cells: Cell[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) cells.push(row * board.width + column);
  }
  return cells;
}

/** `includes`, but compiled into its caller, which is quicker for a list as short as most snakes. */
export function has(cells: readonly Cell[], cell: Cell): boolean {
  for (let index = 0; index < cells.length; index++) if (cells[index] === cell) return true;
  return false;
}

export function rowOf({ width }: Size, cell: Cell): number {
  return Math.floor(cell / width);
}

export function opposite(direction: Direction): Direction {
  if (direction === "up") return "down";
  if (direction === "down") return "up";
  return direction === "left" ? "right" : "left";
}

/** The next cell in a direction, or `OUTSIDE`. */
export function neighbour({ width, height }: Size, cell: Cell, direction: Direction): Cell {
  if (direction === "up") return cell < width ? OUTSIDE : cell - width;
  if (direction === "down") return cell + width >= width * height ? OUTSIDE : cell + width;
  if (direction === "left") return cell % width === 0 ? OUTSIDE : cell - 1;
  return cell % width === width - 1 ? OUTSIDE : cell + 1;
}

/** Where leaving the board from `cell` comes back in, on the far side. */
export function wrapped({ width, height }: Size, cell: Cell, direction: Direction): Cell {
  if (direction === "up") return cell + width * (height - 1);
  if (direction === "down") return cell % width;
  return direction === "left" ? cell + width - 1 : cell - width + 1;
}

/** In moves, on an empty board. */
export function distance(board: Size, from: Cell, to: Cell): number {
  return Math.abs((from % board.width) - (to % board.width)) + Math.abs(rowOf(board, from) - rowOf(board, to));
}

/** The direction that closes the longer of the two gaps from one cell to another. */
export function toward(board: Size, from: Cell, to: Cell): Direction {
  const across = (to % board.width) - (from % board.width);
  const down = rowOf(board, to) - rowOf(board, from);
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}
