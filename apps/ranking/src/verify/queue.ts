import { setImmediate } from "node:timers/promises";
import { FairShare } from "../fair-share.ts";
import { busy } from "../refusal.ts";
import { checkRun, type Result, type SentRun, SLICE_STEPS } from "./check-run.ts";

/** Twenty of the longest runs. More would wait longer than the game waits for an answer. */
const QUEUE_STEPS = 4_100_000;
/** Reading a replay and setting up its game cost about as much as this many steps. */
const SETTING_UP_STEPS = 250;

interface Job {
  readonly address: string;
  readonly slices: Generator<void, Result>;
  /** In steps. */
  costLeft: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Shares one thread among the runs that wait, by what they cost. Addresses take turns of equal length, and within an
 * address, which may be a whole school, the run with least left goes first. So a short run never waits for a long one.
 */
export class VerificationQueue {
  readonly #jobs: FairShare<Job>;
  /** The addresses that may have runs waiting, in the order of their turns. */
  readonly #turns = new Set<string>();
  #isWorking = false;

  constructor(capacity = QUEUE_STEPS) {
    this.#jobs = new FairShare(capacity, ({ costLeft }) => costLeft);
  }

  /** Rejects with a `Refusal`, which is `busy` if the run has had to give up its place. */
  verify(run: SentRun, address: string): Promise<Result> {
    // An honest replay has fewer characters than steps. Any other is charged for the memory that it takes.
    const cost = SETTING_UP_STEPS + Math.max(run.steps, run.replay.length);
    return new Promise((resolve, reject) => {
      const job = { address, slices: checkRun(run), costLeft: cost, resolve, reject };
      for (const evicted of this.#jobs.take(address, job, cost))
        evicted.reject(busy("Too many runs are waiting to be checked."));
      this.#turns.add(address);
      if (!this.#isWorking) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    // An address that is added again is met again.
    for (const address of this.#turns) {
      // New runs arrive here.
      await setImmediate();
      this.#turns.delete(address);
      if (this.#takeTurn(address)) this.#turns.add(address);
    }
    this.#isWorking = false;
  }

  /** Returns whether the address may have more to do. */
  #takeTurn(address: string): boolean {
    for (let spent = 0; spent < SLICE_STEPS; ) {
      const jobs = this.#jobs.itemsOf(address);
      if (jobs.length === 0) return false;
      const shortest = jobs.reduce((best, job) => (job.costLeft < best.costLeft ? job : best));
      spent += Math.min(shortest.costLeft, SLICE_STEPS);
      if (!playSlice(shortest)) this.#jobs.release(address, shortest);
    }
    return true;
  }
}

/** Returns whether the job goes on. */
function playSlice(job: Job): boolean {
  job.costLeft -= SLICE_STEPS;
  try {
    const { done, value } = job.slices.next();
    if (done) job.resolve(value);
    return !done;
  } catch (error) {
    job.reject(error);
    return false;
  }
}
