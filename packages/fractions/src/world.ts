/** A rectangle in pixels, from its top left corner. The y axis points down. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** One of the three answer pads, from left to right. Also the index of the option that it shows. */
export type PadIndex = 0 | 1 | 2;

export const PAD_INDEXES: readonly PadIndex[] = [0, 1, 2];

/** The game's fixed rate. At 30 a naive step would leave the first platform out of reach. */
export const TICKS_PER_SECOND = 60;

interface World {
  readonly width: number;
  readonly height: number;
  /** How much of the world the camera shows at once. */
  readonly viewWidth: number;
  /** It ends before the world does, which leaves a pit on the right. */
  readonly ground: Box;
  readonly platforms: readonly Box[];
  readonly pads: readonly [Box, Box, Box];
}

function box(x: number, y: number, width: number, height: number): Box {
  return Object.freeze({ x, y, width, height });
}

/** The island, which is the same in every game. */
export const WORLD: World = Object.freeze({
  width: 1380,
  height: 540,
  viewWidth: 960,
  ground: box(0, 465, 1280, 75),
  platforms: Object.freeze([
    box(190, 370, 150, 22),
    box(390, 315, 150, 22),
    box(600, 390, 150, 22),
    box(820, 300, 150, 22),
    box(1040, 390, 150, 22),
    box(1210, 330, 170, 22),
  ]),
  pads: Object.freeze([box(360, 420, 150, 42), box(550, 420, 150, 42), box(740, 420, 150, 42)] as const),
});

/** Whether two boxes share any column of pixels. */
export function overlapsAcross(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width;
}

/** The pad in line with a box. There is at most one for the duck, who is narrower than the gaps between pads. */
export function padInLine(body: Box): PadIndex | null {
  return PAD_INDEXES.find((pad) => overlapsAcross(body, WORLD.pads[pad])) ?? null;
}
