import type { Dice } from "@core/kit";
import { CellSet } from "../grid/cell-set.ts";
import { type Cell, cellsOf, type Rect, rect } from "../grid/grid.ts";
import { type Intensity, ROOM, type Stage } from "../model/stage.ts";

/** The rows between the clear ground under the portal and that at the entry, where a build may span the room. */
export const MIDDLE_ROWS = { first: 5, last: 15 };
const CREATURE_NEEDS: Needs = { fromBarriers: 0, fromHazards: 0, fromBorder: 1 };
const CREATURE_TRIES = 16;

/** The free cells that a piece wants between itself and other things. */
export interface Needs {
  readonly fromBarriers: number;
  readonly fromHazards: number;
  readonly fromBorder: number;
}

export type OpenStage = { -readonly [Field in keyof Stage]: Stage[Field] };

/** Adds one element to a stage being built. Returning false, for want of room, starts the stage again. */
export type Placer = (draft: Draft) => boolean;

/** One attempt at building a stage. Placers fill in `stage`, and note in the sets what ground they have taken. */
export class Draft {
  readonly dice: Dice;
  readonly stage: OpenStage;
  readonly walls: CellSet = new CellSet(ROOM);
  readonly ice: CellSet = new CellSet(ROOM);
  readonly sheets: Rect[] = [];
  /** What there must always be a way round: walls, posts, ice, rings and beams. */
  readonly barriers: CellSet = new CellSet(ROOM);
  /** What may have to be crossed, with timing: rails and blinkers. */
  readonly hazards: CellSet = new CellSet(ROOM);
  /** Floor that is kept clear of anything more. */
  readonly reserved: CellSet = new CellSet(ROOM);
  readonly noItems: CellSet = new CellSet(ROOM);
  /** The lowest row that lava never reaches. */
  lastDryRow: number = ROOM.height - 1;
  /** Whether a wall cuts the room in two. */
  divided = false;
  /** How many mirrored pairs of loose walls to add once the elements are in. */
  loosePairs: number;

  constructor(dice: Dice, stage: OpenStage) {
    this.dice = dice;
    this.stage = stage;
    this.loosePairs = this.isMix ? 2 : 3;
    this.walls.addRect(rect(0, 0, ROOM.width, 1));
    this.barriers.addAll(stage.posts);
    this.reserved.addRect(rect((stage.portal[0] ?? 0) - 2, 1, 8, MIDDLE_ROWS.first - 1));
    this.reserved.addRect(rect(((stage.entry[0] ?? 0) % ROOM.width) - 1, MIDDLE_ROWS.last + 1, 6, 8));
  }

  get intensity(): Intensity {
    return this.stage.intensity;
  }

  get isMix(): boolean {
    return this.stage.elements.length > 1;
  }

  fits(area: Rect, { fromBarriers, fromHazards, fromBorder }: Needs): boolean {
    const { x, y, width, height } = area;
    if (x < fromBorder || x + width > ROOM.width - fromBorder) return false;
    if (y < 1 + fromBorder || y + height > ROOM.height - fromBorder) return false;
    return (
      !this.reserved.touches(area, 0) &&
      !this.barriers.touches(area, fromBarriers) &&
      !this.hazards.touches(area, fromHazards)
    );
  }

  /** A random place between two rows that fits, or null if that many tries find none. */
  findSpot(width: number, height: number, needs: Needs, firstRow: number, lastRow: number, tries: number): Rect | null {
    if (lastRow - firstRow + 1 < height) return null;
    for (let left = tries; left > 0; left--) {
      const x = this.dice.between(needs.fromBorder, ROOM.width - needs.fromBorder - width);
      const area = rect(x, this.dice.between(firstRow, lastRow - height + 1), width, height);
      if (this.fits(area, needs)) return area;
    }
    return null;
  }

  addWall(area: Rect): void {
    this.walls.addRect(area);
    this.barriers.addRect(area);
  }

  divide(wall: Rect): void {
    this.addWall(wall);
    this.divided = true;
  }

  addIce(sheet: Rect): void {
    this.sheets.push(sheet);
    this.ice.addRect(sheet);
    this.barriers.addRect(sheet);
  }

  addHazard(area: Rect): void {
    this.hazards.addRect(area);
  }

  /** Finds plain, dry floor for a creature lying along a row, and keeps the cells round it clear. Empty if there is none. */
  placeCreature(length: number, firstRow: number, lastRow: number): Cell[] {
    const area = this.findSpot(
      length,
      1,
      CREATURE_NEEDS,
      firstRow,
      Math.min(lastRow, this.lastDryRow - 1),
      CREATURE_TRIES,
    );
    if (!area) return [];
    this.reserved.addRect(rect(area.x - 1, area.y - 1, length + 2, 3));
    return cellsOf(area, ROOM);
  }
}

/** The same rectangle on the other side of the room. */
export function mirrored({ x, y, width, height }: Rect): Rect {
  return rect(ROOM.width - x - width, y, width, height);
}
