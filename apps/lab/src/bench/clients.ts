import { progress, table } from "../report.ts";
import { type Visitor, withSite } from "../site.ts";
import { type BusyScene, FRAME_BUDGET_MS, type FrameTimes, type Timing, timeScene } from "./frames.ts";
import { SCENES } from "./scenes.ts";
import type { Section } from "./section.ts";
import { WEIGHT_BUDGET, type Weight, weigh } from "./weight.ts";

interface ClientResult {
  readonly game: string;
  readonly weight: Weight;
  readonly screens: ({ readonly device: string } & Record<Timing, FrameTimes>)[];
}

export async function benchClients(frames: number, games: readonly string[]): Promise<Section> {
  const results: ClientResult[] = [];
  await withSite(async (visitor) => {
    for (const [game, scene] of Object.entries(SCENES).filter(([name]) => games.includes(name)))
      results.push(await measure(visitor, game, scene, frames));
  });
  return {
    results,
    lines: results.flatMap(describe),
    overBudget: results.filter(isOverBudget).map(({ game }) => game),
  };
}

async function measure(visitor: Visitor, game: string, scene: BusyScene, frames: number): Promise<ClientResult> {
  const screens: ClientResult["screens"] = [];
  for (const device of ["desktop", scene.phone] as const) {
    progress(`timing ${game} on ${device}`);
    const time = (timing: Timing): Promise<FrameTimes> => timeScene(visitor, scene, device, frames, timing);
    screens.push({
      device,
      script: await time("script"),
      onProcessor: await time("onProcessor"),
      withRaster: await time("withRaster"),
    });
  }
  return { game, weight: await weigh(visitor, scene.path), screens };
}

function isOverBudget({ weight, screens }: ClientResult): boolean {
  const heavy = weight.scriptKb > WEIGHT_BUDGET.scriptKb || weight.totalKb > WEIGHT_BUDGET.totalKb;
  return heavy || screens.some(({ script }) => script.p99Ms >= FRAME_BUDGET_MS);
}

function describe({ game, weight, screens }: ClientResult): string[] {
  const figures = ({ medianMs, p99Ms }: FrameTimes): string[] => [medianMs.toFixed(1), p99Ms.toFixed(1)];
  return [
    `${game}: ${weight.scriptKb.toFixed(1)} kB of script and ${weight.totalKb.toFixed(1)} kB in all, gzipped`,
    ...table([
      ["ms a frame", "median", "p99", "p99 on a processor", "median with raster", "p99 with raster"],
      ...screens.map(({ device, script, onProcessor, withRaster }) => [
        device,
        ...figures(script),
        onProcessor.p99Ms.toFixed(1),
        ...figures(withRaster),
      ]),
    ]),
  ];
}
