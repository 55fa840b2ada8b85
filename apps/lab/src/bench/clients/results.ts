import { table } from "../../report.ts";
import { BESIDE_TARGET, type Costs, FRAME_BUDGET_MS } from "./frames.ts";
import { PACE_TARGET, type Pace, SLOWDOWN } from "./pace.ts";
import { WEIGHT_BUDGET, type Weight } from "./weight.ts";

interface Screen extends Costs {
  readonly scene: string;
  readonly device: string;
  readonly beside: Costs | undefined;
}

export interface ClientResult {
  readonly game: string;
  readonly weight: Weight;
  openingSeconds?: number;
  readonly paces: (Pace & { readonly scene: string })[];
  readonly screens: Screen[];
}

export function missedTargets({ game, weight, paces, screens }: ClientResult): string[] {
  const missed = paces.filter(({ ofPlain }) => ofPlain < PACE_TARGET).map(({ scene }) => `${scene} (pace)`);
  if (weight.scriptKb > WEIGHT_BUDGET.scriptKb || weight.totalKb > WEIGHT_BUDGET.totalKb)
    missed.push(`${game} (weight)`);
  for (const { scene, device, script, withRaster, beside } of screens) {
    if (script.p99Ms >= FRAME_BUDGET_MS) missed.push(`${scene} (script on ${device})`);
    if (beside && withRaster.p99Ms > BESIDE_TARGET * beside.withRaster.p99Ms)
      missed.push(`${scene} (raster on ${device})`);
  }
  return missed;
}

export function describe(results: readonly ClientResult[]): string[] {
  const screens = results.flatMap((result) => result.screens);
  const tables = [loads(results), paces(results), costs(screens), comparisons(screens)];
  return tables
    .filter((rows) => rows.length > 1)
    .flatMap((rows, index) => [...(index > 0 ? [""] : []), ...table(rows)]);
}

function loads(results: readonly ClientResult[]): string[][] {
  return [
    ["First load, gzipped", "kB of script", "kB in all", "seconds to play on slow 3G"],
    ...results.map(({ game, weight, openingSeconds }) => [
      game,
      ...[weight.scriptKb, weight.totalKb, openingSeconds].map((figure) => figure?.toFixed(1) ?? ""),
    ]),
  ];
}

function paces(results: readonly ClientResult[]): string[][] {
  const figures = ({ perSecond, onTime }: Pace["plain"]): string[] => [
    perSecond.toFixed(1),
    `${(100 * onTime).toFixed(0)}%`,
  ];
  return [
    [
      `Slowed ${SLOWDOWN}×`,
      "frames a second",
      "on time",
      "a plain page's",
      "on time",
      `share (target ${PACE_TARGET})`,
      "canvas ratio",
    ],
    ...results
      .flatMap((result) => result.paces)
      .map((pace) => [
        pace.scene,
        ...figures(pace),
        ...figures(pace.plain),
        pace.ofPlain.toFixed(2),
        pace.canvasRatio.toFixed(1),
      ]),
  ];
}

function costs(screens: readonly Screen[]): string[][] {
  return [
    [
      "ms a frame",
      "median",
      `p99 (budget ${FRAME_BUDGET_MS})`,
      "on a processor",
      "median with raster",
      "on a processor",
      "p99 with raster",
      "on a processor",
    ],
    ...screens.map(({ scene, device, script, onProcessor, withRaster, withRasterOnProcessor }) => [
      `${scene}, ${device}`,
      ...[
        script.medianMs,
        script.p99Ms,
        onProcessor.p99Ms,
        withRaster.medianMs,
        withRasterOnProcessor.medianMs,
        withRaster.p99Ms,
        withRasterOnProcessor.p99Ms,
      ].map((figure) => figure.toFixed(1)),
    ]),
  ];
}

function comparisons(screens: readonly Screen[]): string[][] {
  const compare = (own: Costs, other: Costs, timing: keyof Costs): string[] => [
    other[timing].p99Ms.toFixed(1),
    (own[timing].p99Ms / other[timing].p99Ms).toFixed(2),
  ];
  return [
    ["p99 with raster", "the other checkout's", `share (target ${BESIDE_TARGET})`, "on a processor", "share"],
    ...screens.flatMap(({ scene, device, beside, ...own }) =>
      beside
        ? [
            [
              `${scene}, ${device}`,
              ...compare(own, beside, "withRaster"),
              ...compare(own, beside, "withRasterOnProcessor"),
            ],
          ]
        : [],
    ),
  ];
}
