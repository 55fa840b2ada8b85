import { type Box, box } from "../platformer/world.ts";

/** What a client needs to paint an island with one ground and three answer pads. */
export interface Island {
  readonly width: number;
  readonly height: number;
  /** How much of the world the camera shows at once. */
  readonly viewWidth: number;
  /** It ends before the world does, which leaves a pit on the right. */
  readonly ground: Box;
  readonly platforms: readonly Box[];
  readonly pads: readonly [Box, Box, Box];
}

/** The island that the questions are asked on. */
export const WORLD: Island = Object.freeze({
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
