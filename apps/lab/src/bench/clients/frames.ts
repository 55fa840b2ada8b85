// What a frame costs at full speed, in turns with another checkout's if there is one.
import type { Device } from "@core/tooling/browser/devices";
import type { Player } from "@core/tooling/browser/player";
import { percentile } from "../../percentile.ts";
import type { Visitor } from "../../site.ts";
import { type Game, type Scene, withScene } from "../scenes/scene.ts";

export const FRAME_BUDGET_MS = 4;
/** The most that the p99 with raster may be, as a share of the other checkout's. */
export const BESIDE_TARGET = 0.5;

interface FrameTimes {
  readonly frames: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

/** Step plus paint, without and with the filling of the canvas, by the wall clock and by time spent on a processor. */
type Timing = "script" | "withRaster" | "onProcessor" | "withRasterOnProcessor";

export type Costs = Record<Timing, FrameTimes>;

/** Times at least `count` frames on each site, which take turns round by round. */
export function timeScene(
  sites: readonly Visitor[],
  game: Game,
  scene: Scene,
  device: Device,
  count: number,
): Promise<Costs[]> {
  const open = (players: readonly Player[]): Promise<Costs[]> => {
    const site = sites[players.length];
    if (!site) return timeInTurns(players, scene, count);
    return withScene(site, game, scene, { device }, (player) => open([...players, player]));
  };
  return open([]);
}

async function timeInTurns(players: readonly Player[], scene: Scene, count: number): Promise<Costs[]> {
  const subjects = players.map((player) => {
    const times: Record<Timing, number[]> = { script: [], withRaster: [], onProcessor: [], withRasterOnProcessor: [] };
    return { player, times };
  });
  while (subjects.some(({ times }) => times.script.length < count)) {
    for (const { player, times } of subjects) {
      const frames = async (some: number): Promise<void> => {
        for (const { script, withRaster } of await player.timeFrames(some, true)) {
          times.script.push(script);
          times.withRaster.push(withRaster);
        }
      };
      for (const { script, withRaster } of await player.processorTimes(() => scene.round(player, frames))) {
        times.onProcessor.push(script);
        times.withRasterOnProcessor.push(withRaster);
      }
    }
  }
  return subjects.map(({ times }) => ({
    script: summary(times.script),
    withRaster: summary(times.withRaster),
    onProcessor: summary(times.onProcessor),
    withRasterOnProcessor: summary(times.withRasterOnProcessor),
  }));
}

function summary(times: readonly number[]): FrameTimes {
  return { frames: times.length, medianMs: percentile(times, 0.5), p99Ms: percentile(times, 0.99) };
}
