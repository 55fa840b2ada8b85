// Where furniture stands in the picture. A spot means the same share of the free floor on either stage.
import { FLOOR, type Spot } from "@core/pet";
import { mix, shareOf } from "@core/shell/motion";
import { floorPlan, onScreen, type Point, ROOM, sizeAt } from "../scene/room.ts";
import type { Stage } from "../scene/stage.ts";
import { pieceOf } from "./art/furniture.ts";

/** From against the back wall to the front edge of the picture. */
const DEPTH = { back: 290, front: 418 };
/** What a wide room's side wall takes of its back row. */
const CORNER = 34;
/** The left edge of the door's frame in a narrow room. A piece may stand before it only this far forward, and this low. */
const DOOR = { left: 352, forward: 366, low: 250 };
/** What he takes up on the rug. */
const ON_THE_RUG: Box = { left: 170, right: 310, top: 190, bottom: 360 };
/** What a caller takes up in a narrow room. */
const AT_THE_DOOR: Box = { left: 338, right: 462, top: 125, bottom: 310 };
/** The spots that are tried for a piece that has just been brought out: so many across, and so many deep. */
const TRIED = { across: 13, deep: 4 };

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A piece in the picture. Its point is on the floor, under its middle. */
export interface Standing extends Point {
  readonly id: string;
  readonly size: number;
  /** It is mirrored, at -1, on the right of the room, so that he uses it from the side with more space. */
  readonly facing: 1 | -1;
  readonly box: Box;
}

export function standingOf(id: string, spot: Spot, stage: Stage): Standing {
  const { reach, top } = pieceOf(id);
  const y = mix(DEPTH.back, DEPTH.front, spot.y / FLOOR.depth);
  const size = sizeAt(y);
  const [least, most] = spanAt(id, y, stage);
  const leavesAWay = y >= DOOR.forward && y - top * size >= DOOR.low;
  const doorLimit = leavesAWay ? most : DOOR.left + floorPlan(stage).door - reach * size;
  const x = Math.min(mix(least, most, spot.x / FLOOR.width), doorLimit);
  const box = { left: x - reach * size, right: x + reach * size, top: y - top * size, bottom: y };
  // He can lie down only one way.
  return { id, x, y, size, box, facing: x > ROOM.width / 2 && id !== "hammock" ? -1 : 1 };
}

/** The spot that puts a piece nearest to a point of the picture. */
export function spotAt(id: string, point: Point, stage: Stage): Spot {
  const near = shareOf(point.y, DEPTH.back, DEPTH.front);
  const across = shareOf(point.x, ...spanAt(id, mix(DEPTH.back, DEPTH.front, near), stage));
  return { x: Math.round(across * FLOOR.width), y: Math.round(near * FLOOR.depth) };
}

/** The spot of his own floor, which stops short of the walls, that is nearest to a point of the picture. */
export function floorSpotAt(point: Point): Spot {
  const y = FLOOR.depth * shareOf(point.y, onScreen({ x: 0, y: 0 }).y, onScreen({ x: 0, y: FLOOR.depth }).y);
  return { x: FLOOR.width * shareOf(point.x, onScreen({ x: 0, y }).x, onScreen({ x: FLOOR.width, y }).x), y };
}

/** From back to front. */
export function standingsOf(placed: Readonly<Record<string, Spot>>, stage: Stage): Standing[] {
  return Object.entries(placed)
    .map(([id, spot]) => standingOf(id, spot, stage))
    .sort((a, b) => a.y - b.y);
}

/** The spot at which a piece overlaps the others, him and a caller the least. Of equals, the furthest back. */
export function freestSpot(id: string, placed: Readonly<Record<string, Spot>>, stage: Stage): Spot {
  const { door } = floorPlan(stage);
  const caller = { ...AT_THE_DOOR, left: AT_THE_DOOR.left + door, right: AT_THE_DOOR.right + door };
  const taken = [caller, ...standingsOf(placed, stage).map(({ box }) => box)];
  const crowding = (spot: Spot): number => {
    const { box } = standingOf(id, spot, stage);
    // Behind him it is seen whenever he moves. In front of him it is in the way.
    const inHisWay = overlap(box, ON_THE_RUG) * (box.bottom > ON_THE_RUG.bottom ? 2 : 0.3);
    return taken.reduce((sum, other) => sum + overlap(box, other), inHisWay);
  };
  const spots = Array.from({ length: TRIED.across * TRIED.deep }, (_, index) => ({
    x: ((index % TRIED.across) * FLOOR.width) / (TRIED.across - 1),
    y: (Math.floor(index / TRIED.across) * FLOOR.depth) / (TRIED.deep - 1),
  }));
  return spots.reduce((best, spot) => (crowding(spot) < crowding(best) ? spot : best));
}

export function isWithin({ x, y }: Point, { left, right, top, bottom }: Box): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Whether it is far enough back to stand beside the door, and never before it. */
export function isBesideTheDoor({ y }: Standing): boolean {
  return y < DOOR.forward;
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** The least and most x at which a piece is wholly in the picture. */
function spanAt(id: string, y: number, stage: Stage): [number, number] {
  const wall = stage.width > ROOM.width ? CORNER * shareOf(y, DEPTH.back + CORNER, DEPTH.back) : 0;
  const margin = pieceOf(id).reach * sizeAt(y) + wall;
  return [stage.x + margin, stage.x + stage.width - margin];
}
