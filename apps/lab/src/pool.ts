import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleAsModule } from "@core/tooling/bundle";
import Tinypool from "tinypool";
import { progress } from "./report.ts";

const PROGRESS_EVERY_MS = 2000;

export interface Work<Job, Result> {
  /** The module, and its export that does one job. */
  readonly module: URL;
  readonly run: (job: Job) => Result;
  readonly jobs: Iterable<Job>;
  readonly workers: number;
  /** Takes each result, in no fixed order, and returns a line on how far the work has got. */
  collect(result: Result): string;
}

/** Runs jobs on several threads. Each thread takes one job at a time, so memory does not grow with their number. */
export async function runOnThreads<Job, Result>({
  module,
  run,
  jobs,
  workers,
  collect,
}: Work<Job, Result>): Promise<void> {
  // A thread does not inherit the loader that runs this TypeScript, so it gets a bundle.
  const folder = await mkdtemp(join(tmpdir(), "fliperama-"));
  const filename = join(folder, "worker.mjs");
  await writeFile(filename, await bundleAsModule(fileURLToPath(module)));
  const pool = new Tinypool({ filename, name: run.name, minThreads: workers, maxThreads: workers });
  const waiting = jobs[Symbol.iterator]();
  let reportedAt = performance.now();

  const feedThread = async (): Promise<void> => {
    for (let job = waiting.next(); !job.done; job = waiting.next()) {
      const line = collect(await pool.run(job.value));
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) continue;
      reportedAt = performance.now();
      progress(line);
    }
  };
  try {
    await Promise.all(Array.from({ length: workers }, feedThread));
  } finally {
    await pool.destroy();
    await rm(folder, { recursive: true });
  }
}
