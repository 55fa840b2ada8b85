// Where the islands lie on a screen of some size, in the units of their drawings.
import { ISLANDS, type IslandId } from "@core/fractions/adventure";
import type { Level } from "../catalogue.ts";
import { DRAWINGS, TILE } from "../drawings/archipelago.ts";
import type { Spot } from "../drawings/markup.ts";

/** CSS pixels to a unit, below which two stops would be too close for a finger. */
const SMALLEST_UNIT = 0.5;
/** CSS pixels of height under which the bars must lie over the islands' edges. */
const LOW_SCREEN = 440;
/** CSS pixels that the bars above and below take. */
const BARS = { wide: { top: 64, bottom: 72 }, low: { top: 16, bottom: 54 }, upright: { top: 104, bottom: 110 } };

export interface Geography {
  /** CSS pixels to a unit. */
  readonly unit: number;
  readonly isUpright: boolean;
  readonly width: number;
  readonly height: number;
  /** The top left of an island's tile. */
  corner(island: IslandId): Spot;
}

/** The islands zigzag along the screen's longer side. */
export function geographyFor(width: number, height: number): Geography {
  const isUpright = height > width;
  const { top, bottom } = isUpright ? BARS.upright : height < LOW_SCREEN ? BARS.low : BARS.wide;
  const unit = Math.max(SMALLEST_UNIT, isUpright ? Math.min(width / 650, height / 1150) : height / 900);
  const slack = isUpright ? width / unit - TILE.width : Math.max(0, (height - top - bottom) / unit - TILE.height);
  const stride = isUpright ? 520 : 730 - Math.min(slack, 330) * 0.42;
  const corner = (island: IslandId): Spot => {
    const index = ISLANDS.indexOf(island);
    if (isUpright) return [slack < 0 ? slack / 2 : (index % 2) * slack, top / unit + index * stride];
    return [20 + index * stride, top / unit + (index % 2) * slack];
  };
  const [lastX, lastY] = corner("castle");
  return {
    unit,
    isUpright,
    corner,
    width: isUpright ? width / unit : lastX + TILE.width + 20,
    height: isUpright ? lastY + TILE.height + bottom / unit : height / unit,
  };
}

export function spotOf({ corner }: Geography, { island, index }: Pick<Level, "island" | "index">): Spot {
  const [left, top] = corner(island);
  const [x, y] = DRAWINGS[island].stops[index] ?? [0, 0];
  return [left + x, top + y];
}

/** The way by sea to an island, from the last stop of the one before it. */
export function laneTo(geography: Geography, island: IslandId): Spot[] {
  const before = ISLANDS[ISLANDS.indexOf(island) - 1];
  if (!before) return [];
  const [[fromX, fromY], [toX, toY]] = [geography.corner(before), geography.corner(island)];
  if (geography.isUpright)
    return [
      [fromX + 590, fromY + 350],
      [fromX + 590, fromY + 490],
      [toX + 110, toY + 40],
      [toX + 44, toY + 190],
      [toX + 110, toY + 300],
    ];
  const middle: Spot = [(fromX + 620 + toX + 60) / 2, (fromY + toY) / 2 + (fromY === toY ? 380 : 320)];
  return [[fromX + 580, fromY + 320], middle, [toX + 130, toY + 310]];
}
