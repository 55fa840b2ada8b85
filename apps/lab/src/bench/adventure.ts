// A frame of the adventure beside a frame of the five-question island, in turns, so that the machine's drift hits both.
import { LEVELS } from "@core/fractions/adventure";
import type { Device } from "@core/tooling/browser/devices";
import type { Player } from "@core/tooling/browser/player";
import { galleryVisit, showState } from "../adventure/gallery.ts";
import { percentile } from "../percentile.ts";
import { progress, table } from "../report.ts";
import { type Visitor, withSite } from "../site.ts";
import { FRACTIONS } from "./scenes/fractions.ts";
import type { Frames } from "./scenes/scene.ts";
import { playStretch, type Stretch, stretchesOf } from "./scenes/stretches.ts";
import type { Section } from "./section.ts";

/** The most that a frame of the busiest level may cost, in frames of the island. */
const BUDGET = 1.5;
/** Each level is timed over this many stretches, spread evenly through it, of this many frames each. */
const SAMPLE = { stretches: 3, frames: 24 };

interface Costs {
  readonly level: string;
  readonly own: number[];
  readonly island: number[];
}

export async function benchAdventure(): Promise<Section> {
  const results = await withSite(async (visitor) => {
    const rows = [];
    for (const device of ["desktop", "phone-landscape"] as const) {
      for (const withRaster of [false, true]) {
        progress(`timing every level on ${device}${withRaster ? ", with raster" : ""}`);
        rows.push({ device, withRaster, ...(await timeBusiest(visitor, device, withRaster)) });
      }
    }
    return rows;
  });
  const lines = table([
    ["Mean ms a frame", "busiest level", "its frame", "the island's", "ratio", "its p99", "the island's"],
    ...results.map(({ device, withRaster, level, ...figures }) => [
      `${device}${withRaster ? ", with raster" : ""}`,
      level,
      ...[figures.meanMs, figures.islandMeanMs, figures.ratio, figures.p99Ms, figures.islandP99Ms].map((figure) =>
        figure.toFixed(2),
      ),
    ]),
  ]);
  return { results, lines, overBudget: results.some(({ ratio }) => ratio > BUDGET) ? ["adventure"] : [] };
}

type Figures = Record<"meanMs" | "islandMeanMs" | "ratio" | "p99Ms" | "islandP99Ms", number> & { level: string };

/** Finds the dearest level from a sample of each, and then times it afresh, so that the luck that chose it is not counted. */
async function timeBusiest(visitor: Visitor, device: Device, withRaster: boolean): Promise<Figures> {
  const visit = { ...(await galleryVisit(device)), context: {} };
  return visitor("fractions/", { device }, (island: Player) =>
    visitor("fractions/", visit, async (player: Player) => {
      const time = async (level: string, stretches: number, isPaired: boolean): Promise<Costs> => {
        const costs: Costs = { level, own: [], island: [] };
        for (const [index, stretch] of stretchesOf(level, stretches, SAMPLE.frames).entries()) {
          costs.own.push(...(await timeStretch(player, stretch, withRaster)));
          if (isPaired && index % 10 === 0) await FRACTIONS.round(island, timing(island, withRaster, costs.island));
        }
        return costs;
      };
      await time(LEVELS[0] ?? "", SAMPLE.stretches, true);
      const samples: Costs[] = [];
      for (const level of LEVELS) samples.push(await time(level, SAMPLE.stretches, false));
      const [busiest] = samples.sort((a, b) => mean(b.own) - mean(a.own));
      const { level, own, island: theirs } = await time(busiest?.level ?? "", 10 * SAMPLE.stretches, true);
      const [p99Ms, islandP99Ms] = [percentile(own, 0.99), percentile(theirs, 0.99)];
      return {
        level,
        meanMs: mean(own),
        islandMeanMs: mean(theirs),
        ratio: mean(own) / mean(theirs),
        p99Ms,
        islandP99Ms,
      };
    }),
  );
}

function mean(times: readonly number[]): number {
  return times.reduce((sum, time) => sum + time, 0) / times.length;
}

/** The first frames paint a whole view's scenery, as happens once in a level, and are left out. */
async function timeStretch(player: Player, stretch: Stretch, withRaster: boolean): Promise<number[]> {
  await showState(player, stretch.state);
  const times: number[] = [];
  await playStretch(player, stretch, timing(player, withRaster, times));
  return times.slice(2);
}

function timing(player: Player, withRaster: boolean, times: number[]): Frames {
  return async (count) => {
    for (const cost of await player.timeFrames(count, withRaster))
      times.push(withRaster ? cost.withRaster : cost.script);
  };
}
