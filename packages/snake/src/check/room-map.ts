import type { Stage } from "../model/stage.ts";

export const WIDTH = 16;
export const HEIGHT = 24;
export const CELLS: number = WIDTH * HEIGHT;
/** Headings are numbered clockwise from up, and this is what each adds to a cell. */
const STRIDES = [-WIDTH, 1, WIDTH, -1] as const;

/** Straight on, right and left, in quarter turns. */
const TURNS = [0, 1, 3];
const NOWHERE = -1;
const EVERY_CELL = Array.from({ length: CELLS }, (_, cell) => cell);

export function column(cell: number): number {
  return cell % WIDTH;
}

export function row(cell: number): number {
  return Math.floor(cell / WIDTH);
}

export function named(cells: readonly number[]): string {
  return (
    cells
      .slice(0, 4)
      .map((cell) => `(${column(cell)},${row(cell)})`)
      .join(" ") + (cells.length > 4 ? " and more" : "")
  );
}

export function areTouching(a: number, b: number): boolean {
  return Math.abs(column(a) - column(b)) + Math.abs(row(a) - row(b)) === 1;
}

export function beamsOf({ lasers, turret }: Stage): Stage["lasers"] {
  return [...lasers, ...(turret?.beams ?? [])];
}

export function creatureCells({ beetles, rival, spectre }: Stage): number[] {
  return [...beetles, ...rival, ...(spectre ? [spectre.cell] : [])];
}

export function lavaCells({ lava }: Stage): number[] {
  return Array.from({ length: (lava?.rows ?? 0) * WIDTH }, (_, index) => CELLS - 1 - index);
}

/** A pose is `4 * cell + heading`. */
export function headingUp(cell: number): number {
  return 4 * cell;
}

export function cellOfPose(pose: number): number {
  return pose >> 2;
}

/** How a head moves in a room: never backward, straight on when on ice, and from a ring to its twin. */
export class RoomMap {
  readonly #solid = new Uint8Array(CELLS);
  readonly #ice = new Uint8Array(CELLS);
  /** By cell: a ring's twin, and for any other, itself. */
  readonly #twins = EVERY_CELL.slice();

  /** The portal is open, and `blocked` cells count as walls. */
  constructor({ walls, portal, ice, rings }: Stage, blocked: readonly number[]) {
    for (const cell of walls) this.#solid[cell] = portal.includes(cell) ? 0 : 1;
    for (const cell of blocked) this.#solid[cell] = 1;
    for (const cell of ice) this.#ice[cell] = 1;
    for (const [a, b] of rings) [this.#twins[a], this.#twins[b]] = [b, a];
  }

  isSolid(cell: number): boolean {
    return this.#solid[cell] !== 0;
  }

  /** The poses one move away. */
  movesFrom(pose: number): number[] {
    return TURNS.map((turn) => this.#after(pose, turn)).filter((next) => next !== NOWHERE);
  }

  /** Marks the poses that can be reached from `starts`, and of those, the ones from which a cell of `goals` can be. */
  explore(starts: readonly number[], goals: readonly number[]): { reached: Uint8Array; onTheWay: Uint8Array } {
    const reached = mark(starts, (pose, turn) => this.#after(pose, turn));
    const arrivals = goals.map(headingUp).filter((pose) => reached[pose]);
    const onTheWay = mark(arrivals, (pose, turn) => {
      const before = this.#before(pose, turn);
      return before !== NOWHERE && reached[before] ? before : NOWHERE;
    });
    return { reached, onTheWay };
  }

  #after(pose: number, turn: number): number {
    const cell = cellOfPose(pose);
    const heading = (pose + turn) % 4;
    const entered = cell + (STRIDES[heading] ?? 0);
    if ((turn !== 0 && this.#ice[cell]) || entered < 0 || entered >= CELLS || !areTouching(cell, entered))
      return NOWHERE;
    const to = this.#twins[entered] ?? entered;
    return this.isSolid(entered) || this.isSolid(to) ? NOWHERE : 4 * to + heading;
  }

  /** The pose from which this turn leads to `pose`. */
  #before(pose: number, turn: number): number {
    const heading = pose % 4;
    const cell = (this.#twins[cellOfPose(pose)] ?? 0) - (STRIDES[heading] ?? 0);
    const before = 4 * cell + ((heading + 4 - turn) % 4);
    return cell >= 0 && cell < CELLS && this.#after(before, turn) === pose ? before : NOWHERE;
  }
}

export function hasCell(poses: Uint8Array, cell: number): boolean {
  for (let heading = 0; heading < 4; heading++) if (poses[4 * cell + heading]) return true;
  return false;
}

function mark(starts: readonly number[], following: (pose: number, turn: number) => number): Uint8Array {
  const marked = new Uint8Array(4 * CELLS);
  const waiting = [...starts];
  for (let pose = waiting.pop(); pose !== undefined; pose = waiting.pop()) {
    if (marked[pose]) continue;
    marked[pose] = 1;
    for (const turn of TURNS) {
      const next = following(pose, turn);
      if (next !== NOWHERE && !marked[next]) waiting.push(next);
    }
  }
  return marked;
}
