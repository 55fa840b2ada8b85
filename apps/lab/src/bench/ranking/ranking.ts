import { setTimeout } from "node:timers/promises";
import { RANKED_MODES, type RankedMode } from "@core/ranking-protocol/board";
import { percentile } from "../../percentile.ts";
import { progress, table } from "../../report.ts";
import { nthSeed } from "../../seeds.ts";
import { checkouts } from "../checkouts.ts";
import type { Section } from "../section.ts";
import { inParallel } from "./load.ts";
import { RUN_STEPS, recordRuns } from "./runs.ts";
import { Subject } from "./subject.ts";

const TARGET = { runsPerSecond: { journey: 450, classic: 300, levels: 300 }, topP99Ms: 10, megabytes: 150 };
const RUNS = { perRound: 500, timedRounds: 6, atOnce: 40 };
const READS = { warmUp: 2000, timed: 10_000, atOnce: 4, betweenMs: 10 };
const TOP = "scores/journey/normal";

interface Round {
  readonly ms: number;
  readonly processorMs: number;
  /** The times of one reader who keeps asking meanwhile. */
  readonly reads: readonly number[];
}

interface Pace {
  readonly mode: RankedMode;
  readonly runsPerSecond: number;
  readonly processorMsPerRun: number;
  readonly topP99Ms: number;
  /** How many times as fast this checkout is as the one measured: the median of the rounds, by each measure of time. */
  readonly ratio: { readonly clock: number; readonly processor: number };
}

interface Result {
  readonly checkout: string | undefined;
  readonly stored: number;
  readonly topP99Ms: number;
  readonly modes: readonly Pace[];
  readonly megabytes: number;
}

/** The built server under a fixed number of requests from this process. With `beside`, two servers take turns. */
export async function benchRanking(stored: number, beside?: string): Promise<Section> {
  const folders = checkouts(beside);
  const subjects: Subject[] = [];
  try {
    progress(`storing ${stored} scores`);
    for (const checkout of folders) subjects.push(await Subject.start(checkout, stored));
    progress("timing the top 5");
    const tops = await inParallel(subjects, 1, timeTop);
    const paces = await inParallel(RANKED_MODES, 1, (mode) => timeMode(subjects, mode));
    const memory = await inParallel(subjects, 1, ({ server }) => server.megabytes());
    return describe(
      folders.map((checkout, index) => ({
        checkout,
        stored,
        topP99Ms: tops[index] ?? 0,
        modes: paces.flatMap((each) => each[index] ?? []),
        megabytes: memory[index] ?? 0,
      })),
    );
  } finally {
    for (const subject of subjects) await subject.stop();
  }
}

async function timeTop({ load }: Subject): Promise<number> {
  const read = (count: number): Promise<number[]> =>
    inParallel(Array(count).fill(TOP), READS.atOnce, (path) => load.time(path, 200));
  await read(READS.warmUp);
  return percentile(await read(READS.timed), 0.99);
}

/** Each run is a new player's. The first round only warms up. */
async function timeMode(subjects: readonly Subject[], mode: RankedMode): Promise<Pace[]> {
  progress(`timing ${mode} runs`);
  const runs = recordRuns(mode);
  const timed = subjects.map((subject) => ({ subject, rounds: [] as Round[] }));
  for (let round = 0; round <= RUNS.timedRounds; round++) {
    const indices = Array.from({ length: RUNS.perRound }, (_, index) => round * RUNS.perRound + index);
    // Neither always goes first.
    for (const { subject, rounds } of round % 2 === 0 ? timed : timed.toReversed()) {
      const bodies = indices.map((index) => subject.submission(`p${nthSeed(0, index)}`, runs(index)));
      const times = await timeRound(subject, bodies);
      if (round > 0) rounds.push(times);
    }
  }
  return timed.map(({ rounds }) => paceOf(mode, rounds, timed[0]?.rounds ?? []));
}

async function timeRound({ load, server }: Subject, bodies: readonly string[]): Promise<Round> {
  const processorBefore = await server.processorMs();
  const start = performance.now();
  const reads: number[] = [];
  let ms: number | undefined;
  const keepReading = async (): Promise<void> => {
    for (; ms === undefined; await setTimeout(READS.betweenMs)) reads.push(await load.time(TOP, 200));
  };
  const sending = inParallel(bodies, RUNS.atOnce, (body) => load.time("scores", 201, body)).finally(() => {
    ms = performance.now() - start;
  });
  await Promise.all([sending, keepReading()]);
  return { ms: ms ?? 0, processorMs: (await server.processorMs()) - processorBefore, reads };
}

function paceOf(mode: RankedMode, rounds: readonly Round[], ours: readonly Round[]): Pace {
  type Measure = "ms" | "processorMs";
  const perRun = (measure: Measure): number =>
    rounds.reduce((sum, round) => sum + round[measure], 0) / (rounds.length * RUNS.perRound);
  const ratio = (measure: Measure): number =>
    percentile(
      rounds.map((round, index) => round[measure] / (ours[index]?.[measure] ?? 0)),
      0.5,
    );
  return {
    mode,
    runsPerSecond: 1000 / perRun("ms"),
    processorMsPerRun: perRun("processorMs"),
    topP99Ms: percentile(
      rounds.flatMap(({ reads }) => reads),
      0.99,
    ),
    ratio: { clock: ratio("ms"), processor: ratio("processorMs") },
  };
}

function describe(results: readonly Result[]): Section {
  return { results, lines: results.flatMap(linesOf), overBudget: results.slice(0, 1).flatMap(faultsOf) };
}

function linesOf({ checkout, stored, topP99Ms, modes, megabytes }: Result): string[] {
  const heads = [`${RUN_STEPS}-step runs`, "verified a second", "processor ms each", "top 5 meanwhile, ms at p99"];
  const rows = modes.map((pace) => [
    pace.mode,
    pace.runsPerSecond.toFixed(0),
    pace.processorMsPerRun.toFixed(2),
    pace.topP99Ms.toFixed(1),
  ]);
  const ratios = modes.map(
    ({ mode, ratio }) =>
      `${mode}: this checkout is ${ratio.clock.toFixed(2)} times as fast by the clock, and ${ratio.processor.toFixed(2)} by processor time`,
  );
  return [
    `${checkout ?? "Leaderboard"}, with ${stored} scores: top 5 in ${topP99Ms.toFixed(1)} ms at p99, and at most ${megabytes.toFixed(0)} MB of memory`,
    ...table([heads, ...rows]),
    ...(checkout ? ratios : []),
  ];
}

function faultsOf({ topP99Ms, modes, megabytes }: Result): string[] {
  return [
    ...modes
      .filter(({ mode, runsPerSecond }) => runsPerSecond < TARGET.runsPerSecond[mode])
      .map(({ mode }) => `verifying ${mode}`),
    ...(topP99Ms >= TARGET.topP99Ms ? ["top 5"] : []),
    ...(megabytes >= TARGET.megabytes ? ["leaderboard memory"] : []),
  ];
}
