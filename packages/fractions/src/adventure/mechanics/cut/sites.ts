// The three places where things are cut. In each the duck works from left to right: glue, blade, pieces, bell.
import { ground, platform } from "../../terrain/run.ts";
import type { Site } from "../mechanic.ts";
import type { Craft } from "./problem.ts";

/** Pixels from a site's left edge. */
export const STATIONS = { glue: 66, cut: 138, plate: 562, go: 622 } as const;
export const START = { x: STATIONS.cut, y: 0 };
export const RIVER = { pierEnd: 680, farBank: 1160, deck: 66 };
export const TREE = { ladder: 622, cliff: 680, rise: 320 };
export const HEDGE = { x: 668, width: 110 };

/** Where the wholes lie, and the pixels between two of them. */
const BENCH = { left: 196, gap: 36, cakesWidth: 335 };
/** Pixels in one whole, when there is one and when there are two. A bamboo must also fit the frame when stood on end. */
const LENGTHS = { raft: [360, 168], ladder: [300, 156] };

const TALL_FRAME = { x: 20, y: -320, width: 660, height: 400 };

export const SITES: Readonly<Record<Craft, Site>> = {
  raft: {
    width: RIVER.farBank + 200,
    rise: 0,
    depth: 108,
    grounds: [ground(0, 120), ground(RIVER.farBank, 200)],
    platforms: [platform(120, RIVER.pierEnd - 120)],
    frame: { ...TALL_FRAME, y: -265 },
    start: START,
    barrier: RIVER.pierEnd - 16,
    noReturn: RIVER.farBank,
  },
  ladder: {
    width: TREE.cliff + 240,
    rise: TREE.rise,
    depth: 80,
    grounds: [ground(0, TREE.cliff), ground(TREE.cliff, 240, -TREE.rise)],
    frame: TALL_FRAME,
    start: START,
    barrier: TREE.cliff,
    noReturn: TREE.cliff,
  },
  cake: {
    width: 960,
    rise: 0,
    depth: 80,
    grounds: [ground(0, 960)],
    frame: TALL_FRAME,
    start: START,
    barrier: HEDGE.x,
    noReturn: HEDGE.x + HEDGE.width,
  },
};

export function benchOf(craft: Craft, wholes: number): { left: number; length: number; pitch: number } {
  const { left, gap, cakesWidth } = BENCH;
  const length = craft === "cake" ? Math.floor(cakesWidth / wholes) : (LENGTHS[craft][wholes - 1] ?? 0);
  return { left, length, pitch: craft === "cake" ? length : length + gap };
}
