import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { finishedRun } from "@core/ranking/testing/runs";
import { ticketsOf } from "@core/ranking/testing/tickets";
import type { Tickets } from "@core/ranking/tickets";
import { RANKED_MODES, type RankedMode } from "@core/ranking-protocol/board";
import type { Replay } from "@core/snake";
import { percentile } from "../../percentile.ts";
import { progress, table } from "../../report.ts";
import { nthSeed } from "../../seeds.ts";
import { launchGauged } from "../gauged-server.ts";
import type { Section } from "../section.ts";
import { storeCrowd } from "./crowd.ts";
import { inParallel, Load } from "./load.ts";

const TARGET = { runsPerSecond: 300, topP99Ms: 10, megabytes: 150 };
const STORED = 1_000_000;
const RUN_STEPS = 2000;
const SEEDS = 16;
const RUNS = { warmUp: 500, timed: 3000, atOnce: 40 };
const READS = { warmUp: 2000, timed: 10_000, atOnce: 4, betweenMs: 10 };
const TOP = "scores/journey/normal";

/** The built server, in a process of its own, under a fixed number of requests from this one. */
export async function benchRanking(): Promise<Section> {
  const dataDir = await mkdtemp(join(tmpdir(), "fliperama-"));
  try {
    progress(`storing ${STORED} scores`);
    storeCrowd(dataDir, STORED);
    return await measure(dataDir);
  } finally {
    await rm(dataDir, { recursive: true });
  }
}

async function measure(dataDir: string): Promise<Section> {
  progress("recording runs");
  const tickets = ticketsOf(dataDir);
  const batches = RANKED_MODES.map((mode) => ({ mode, bodies: submissions(tickets, mode) }));
  const server = await launchGauged(dataDir);
  const load = new Load(server.url);
  try {
    progress("timing the top 5");
    const read = (count: number): Promise<number[]> =>
      inParallel(Array(count).fill(TOP), READS.atOnce, (path) => load.time(path, 200));
    await read(READS.warmUp);
    const topP99Ms = percentile(await read(READS.timed), 0.99);
    const modes = [];
    for (const { mode, bodies } of batches) {
      progress(`timing ${mode} runs`);
      modes.push({ mode, ...(await verifyAll(load, bodies)) });
    }
    return describe(topP99Ms, modes, await server.megabytes());
  } finally {
    load.close();
    await server.stop("SIGKILL");
  }
}

/** Each is a new player's run on a ticket of its own, backdated with the server's key so that it is not too fast. */
function submissions(tickets: Tickets, mode: RankedMode): string[] {
  const board = { mode, difficulty: "normal" } as const;
  const replays: Replay[] = [];
  for (let index = 0; replays.length < SEEDS; index++) {
    const replay = finishedRun({ ...board, seed: nthSeed(0, index) }, RUN_STEPS);
    if (replay.steps >= RUN_STEPS) replays.push(replay);
  }
  return Array.from({ length: RUNS.warmUp + RUNS.timed }, (_, index) => {
    const replay = replays[index % SEEDS];
    const ticket = tickets.sign({
      ...tickets.issue(board, 1, Date.now() - 3_600_000),
      seed: replay?.options.seed ?? 0,
    });
    return JSON.stringify({ ticket, name: `p${nthSeed(0, index)}`, replay });
  });
}

interface Pace {
  readonly runsPerSecond: number;
  /** Of one reader who keeps asking meanwhile. */
  readonly topP99Ms: number;
}

async function verifyAll(load: Load, bodies: readonly string[]): Promise<Pace> {
  const submit = (some: readonly string[]): Promise<number[]> =>
    inParallel(some, RUNS.atOnce, (body) => load.time("scores", 201, body));
  await submit(bodies.slice(0, RUNS.warmUp));
  const start = performance.now();
  const reads: number[] = [];
  let ms: number | undefined;
  const keepReading = async (): Promise<void> => {
    for (; ms === undefined; await setTimeout(READS.betweenMs)) reads.push(await load.time(TOP, 200));
  };
  const stopClock = (): void => {
    ms = performance.now() - start;
  };
  await Promise.all([submit(bodies.slice(RUNS.warmUp)).finally(stopClock), keepReading()]);
  return { runsPerSecond: (1000 * RUNS.timed) / (ms ?? 0), topP99Ms: percentile(reads, 0.99) };
}

function describe(topP99Ms: number, modes: readonly (Pace & { mode: string })[], megabytes: number): Section {
  const rows = modes.map((pace) => [pace.mode, pace.runsPerSecond.toFixed(0), pace.topP99Ms.toFixed(1)]);
  return {
    results: [{ stored: STORED, topP99Ms, modes, megabytes }],
    lines: [
      `Leaderboard of ${STORED} scores: top 5 in ${topP99Ms.toFixed(1)} ms at p99, and at most ${megabytes.toFixed(0)} MB of memory`,
      ...table([[`${RUN_STEPS}-step runs`, "verified a second", "top 5 meanwhile, ms at p99"], ...rows]),
    ],
    overBudget: [
      ...modes
        .filter(({ runsPerSecond }) => runsPerSecond < TARGET.runsPerSecond)
        .map(({ mode }) => `verifying ${mode}`),
      ...(topP99Ms >= TARGET.topP99Ms ? ["top 5"] : []),
      ...(megabytes >= TARGET.megabytes ? ["leaderboard memory"] : []),
    ],
  };
}
