import { type Command, InvalidArgumentError } from "commander";
import { seedOption, wholeNumber, workersOption } from "../flags.ts";
import { runOnThreads } from "../pool.ts";
import { type Reporting, report, reportingCommand } from "../report.ts";
import { auditBatch, type Batch, type Failure, type Findings } from "./audit-batch.ts";

/** Each is about half a second of work. */
const BATCH_SIZE = { checked: 500, solved: 30 };
/** Failures past this many are counted, but not kept. */
const MOST_LISTED = 100;

interface Shard {
  readonly index: number;
  readonly count: number;
}

interface Flags extends Reporting {
  readonly seed: number;
  readonly depth: number;
  readonly solve?: boolean;
  readonly shard: Shard;
  readonly workers: number;
}

export function auditCommand(): Command {
  return reportingCommand("audit", "generate Journey stages and check each one; fails if any breaks a promise")
    .argument("[stages]", "how many, over all shards", wholeNumber(1), 10_000)
    .addOption(seedOption("the first seed; the rest spread from it over the whole 32-bit range"))
    .option("--depth <n>", "audit stages 1 to this of each seed", wholeNumber(1, 1_000_000), 60)
    .option("--solve", "also beat each stage, at lengths 4 and 40 on every difficulty")
    .option("--shard <i/n>", "do only the i-th of n parts, counting from 1", parseShard, { index: 1, count: 1 })
    .addOption(workersOption())
    .action(audit);
}

async function audit(total: number, flags: Flags): Promise<void> {
  const { index, count } = flags.shard;
  const [from, until] = [Math.floor((total * (index - 1)) / count), Math.floor((total * index) / count)];
  const started = performance.now();
  const mixes = new Set<string>();
  let failures: Failure[] = [];
  let [stages, failed] = [0, 0];

  await runOnThreads({
    module: new URL("audit-batch.ts", import.meta.url),
    run: auditBatch,
    jobs: batches(flags, from, until),
    workers: flags.workers,
    collect(findings: Findings): string {
      stages += findings.stages;
      failed += findings.failures.length;
      failures = [...failures, ...findings.failures]
        .sort((a, b) => a.number - b.number || a.seed - b.seed)
        .slice(0, MOST_LISTED);
      for (const mix of findings.mixes) mixes.add(mix);
      return `${stages} of ${until - from} stages, ${failed} failed`;
    },
  });

  const seconds = Number(((performance.now() - started) / 1000).toFixed(1));
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const [peakMb, processorSeconds] = [Math.round(maxRSS / 1024), (userCPUTime + systemCPUTime) / 1e6];
  report(flags, { stages, failed, failures, mixes: mixes.size, seconds, processorSeconds, peakMb }, [
    ...failures.map(({ seed, number, problems }) => `stage ${number} --seed ${seed}: ${problems.join("; ")}`),
    `${stages} stages with ${mixes.size} different mixes${flags.solve ? ", each also solved" : ""}, ${failed} failed (${seconds} s, peak memory ${peakMb} MB)`,
  ]);
  if (failed > 0) process.exitCode = 1;
}

function* batches({ seed, depth, solve }: Flags, first: number, end: number): Generator<Batch> {
  const size = BATCH_SIZE[solve ? "solved" : "checked"];
  for (let from = first; from < end; from += size)
    yield { seed, depth, solve, from, until: Math.min(from + size, end) };
}

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index < 1 || index > count)
    throw new InvalidArgumentError("It must be like 2/5, with the first number from 1 to the second.");
  return { index, count };
}
