/** The game's fixed rate. At 30 a naive step would leave the island's first platform out of reach. */
export const TICKS_PER_SECOND = 60;

/** A rectangle in pixels, from its top left corner. The y axis points down. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Physics {
  /** Pixels a second. */
  readonly walkSpeed: number;
  /** Pixels a second, upward. */
  readonly jumpSpeed: number;
  /** Pixels a second, gained each second. */
  readonly gravity: number;
  /** How early before landing, or how late after an edge, a jump still counts. */
  readonly jumpGraceTicks: number;
  /** Pixels a second that a walk gains and loses each second. Without it, a body starts and stops at once. */
  readonly grip?: { readonly gain: number; readonly loss: number };
  /** The fastest fall, in pixels a second. Without it there is no limit. */
  readonly fallSpeed?: number;
}

/** A place to run and jump in. Its boxes are in whole pixels, so that feet rest on a top exactly. */
export interface World {
  readonly width: number;
  readonly height: number;
  /** How much of the world the camera shows at once. */
  readonly viewWidth: number;
  readonly physics: Physics;
  /** Where a body appears, and its size. */
  readonly start: Box;
  /** Each is solid from its top down, so its sides are walls. Where there is none, there is a pit. */
  readonly grounds: readonly Box[];
  /** They catch a body from above only. */
  readonly platforms: readonly Box[];
  /** They hold nothing up, and only tell that a body came down on them. What that means is for the game to say. */
  readonly triggers: readonly Box[];
}

export function box(x: number, y: number, width: number, height: number): Box {
  return Object.freeze({ x, y, width, height });
}

/** Whether two boxes share any column of pixels. */
export function overlapsAcross(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width;
}

export function overlaps(a: Box, b: Box): boolean {
  return overlapsAcross(a, b) && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function moved({ x, y, width, height }: Box, right: number, down: number): Box {
  return { x: x + right, y: y + down, width, height };
}
