import { availableParallelism } from "node:os";
import type { Verdict } from "@core/snake";
import Tinypool from "tinypool";
import type { Case, Ruling } from "./judge.ts";
import { Refusal } from "./refusal.ts";

/** Each costs memory, and two are enough for a long run not to hold up the short ones. */
const MOST_THREADS = 2;
/** Runs that may wait for a thread. At the largest body allowed, that is about 30 MB. */
const LONGEST_QUEUE = 120;

/** A step leaves only short-lived objects behind, so the 48 MB that V8 would take for them buys little. */
const YOUNG_HEAP_MB = 3;

/** Has runs played again away from the thread that answers requests. */
export class Referee {
  readonly #pool = new Tinypool({
    // The same file from the source folder, as in tests, and from the built one.
    filename: new URL("../dist/judge.js", import.meta.url).href,
    minThreads: Math.min(MOST_THREADS, availableParallelism()),
    maxThreads: Math.min(MOST_THREADS, availableParallelism()),
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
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
