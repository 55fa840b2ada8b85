import type { Device } from "@core/tooling/browser/devices";
import type { Player } from "@core/tooling/browser/player";
import { percentile } from "../percentile.ts";
import type { Visitor } from "../site.ts";

export const FRAME_BUDGET_MS = 4;

/** A page at its busiest. `round` plays a few seconds of it, through `frames`, and can be played again and again. */
export interface BusyScene {
  readonly path: string;
  /** The way up that gives the game its larger canvas. */
  readonly phone: Device;
  /** What the page shows once it has loaded. */
  readonly ready?: string;
  setUp?(player: Player): Promise<void>;
  round(player: Player, frames: (count: number) => Promise<void>): Promise<void>;
}

export interface FrameTimes {
  readonly frames: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

/** By the wall clock; by the same, with the canvas filled on the spot; or counting only the time spent on a processor. */
export type Timing = "script" | "withRaster" | "onProcessor";

/** Times step plus paint over at least `count` frames, after one round to warm up. */
export function timeScene(
  visitor: Visitor,
  scene: BusyScene,
  device: Device,
  count: number,
  timing: Timing,
): Promise<FrameTimes> {
  return visitor(scene.path, { device, ready: scene.ready }, async (player) => {
    const times: number[] = [];
    const frames = async (some: number): Promise<void> => {
      times.push(...(await player.timeFrames(some, timing === "withRaster")));
    };
    await scene.setUp?.(player);
    await scene.round(player, frames);
    times.length = 0;
    const play = async (): Promise<void> => {
      while (times.length < count) await scene.round(player, frames);
    };
    const taken = timing === "onProcessor" ? await player.processorTimes(play) : await play().then(() => times);
    return { frames: taken.length, medianMs: percentile(taken, 0.5), p99Ms: percentile(taken, 0.99) };
  });
}
