import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import Tinypool from "tinypool";
import type { Case, Ruling } from "./judge.ts";
import { busy, Refusal } from "./refusal.ts";
import type { Result, SentRun } from "./verify/check-run.ts";
import { checkPace } from "./verify/pace.ts";

/** One core is left for answering requests. Each thread costs about 25 MB. */
const THREADS = Math.max(1, Math.min(availableParallelism() - 1, 2));
const REMEMBERED_RULINGS = 1000;
/** Of the copies that wait for a ruling on their original, in characters. The thread's queue never sees those. */
const WAITING_COPIES_LENGTH = 8_000_000;

/** Has runs played again away from the thread that answers requests, and each only once. */
export class Referee {
  readonly #pool = new Tinypool({
    // The same file from the source folder, as in tests, and from the built one.
    filename: new URL("../dist/judge.js", import.meta.url).href,
    minThreads: THREADS,
    maxThreads: THREADS,
    // Runs wait in the thread's own queue, where a short one can overtake.
    concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
  });
  /** Both by ticket and replay, oldest first. */
  readonly #awaited = new Map<string, Promise<Ruling>>();
  readonly #remembered = new Map<string, Ruling>();
  #copiesLength = 0;
  #isClosed = false;

  /** `address` is the sender's, by which the threads' time is shared. */
  async verify(run: SentRun, address: string): Promise<Result> {
    const key = createHash("sha256").update(run.ticket.id).update(run.replay).digest("base64");
    const ruling = this.#remembered.get(key) ?? (await (this.#join(key, run) ?? this.#ask(key, { run, address })));
    if (!("result" in ruling)) throw new Refusal(ruling.code, ruling.message, ruling.waitSeconds);
    checkPace(ruling.result.durationMs, run.ticketAgeMs);
    return ruling.result;
  }

  /** Runs that are still waiting are told to come back. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    await this.#pool.destroy();
  }

  #join(key: string, { replay: { length } }: SentRun): Promise<Ruling> | undefined {
    const awaited = this.#awaited.get(key);
    if (!awaited) return undefined;
    if (this.#copiesLength + length > WAITING_COPIES_LENGTH) throw busy("That run is being checked already.");
    this.#copiesLength += length;
    return awaited.finally(() => {
      this.#copiesLength -= length;
    });
  }

  #ask(key: string, sent: Case): Promise<Ruling> {
    const stopping = (): Refusal => busy("The server is stopping.");
    if (this.#isClosed) throw stopping();
    const awaited = this.#pool
      .run(sent)
      .then(
        (ruling: Ruling) => this.#remember(key, ruling),
        (error) => Promise.reject(this.#isClosed ? stopping() : error),
      )
      .finally(() => this.#awaited.delete(key));
    this.#awaited.set(key, awaited);
    return awaited;
  }

  /** Unless its reason will pass. */
  #remember(key: string, ruling: Ruling): Ruling {
    if ("result" in ruling || ruling.waitSeconds === undefined) this.#remembered.set(key, ruling);
    if (this.#remembered.size > REMEMBERED_RULINGS) this.#remembered.delete(this.#remembered.keys().next().value ?? "");
    return ruling;
  }
}
