import { availableParallelism } from "node:os";
import type { Verdict } from "@core/snake";
import Tinypool from "tinypool";
import type { Case, Ruling } from "./judge.ts";
import { Refusal } from "./refusal.ts";

/** One core is left for answering requests. Each thread costs about 25 MB. */
const THREADS = Math.max(1, Math.min(availableParallelism() - 1, 2));
/** Runs that may wait for a thread. At the largest body allowed, that is about 30 MB. */
const LONGEST_QUEUE = 120;

/** Has runs played again away from the thread that answers requests. */
export class Referee {
  readonly #pool = new Tinypool({
    // The same file from the source folder, as in tests, and from the built one.
    filename: new URL("../dist/judge.js", import.meta.url).href,
    minThreads: THREADS,
    maxThreads: THREADS,
    // The next run is already there when a thread finishes one.
    concurrentTasksPerWorker: 4,
  });

  async verify(hearing: Case): Promise<Verdict> {
    if (this.#pool.queueSize >= LONGEST_QUEUE)
      throw new Refusal("busy", "Too many runs are waiting to be checked. Send this one again in a moment.");
    const ruling: Ruling = await this.#pool.run(hearing);
    if ("verdict" in ruling) return ruling.verdict;
    throw new Refusal(ruling.code, ruling.message);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
