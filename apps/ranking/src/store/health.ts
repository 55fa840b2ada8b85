import { Refusal } from "../refusal.ts";
import { type Sqlite, StorageError } from "./sqlite.ts";

/** Anyone may ask about health, so the disk is tried no more often than this. */
const BETWEEN_CHECKS_MS = 1000;
const RETRY_SECONDS = 30;
/** After a fault there must be room for the largest run, since a failed write leaves room for a small one. So too after a start, which forgets faults. */
const PROBE_BYTES = { usual: 1, inDoubt: 300_000 };

interface Fault {
  readonly refusal: Refusal;
  /** What failed. */
  readonly work: () => unknown;
}

/** Whether the database can be used. From a fault until what failed can be done again, it counts as not. */
export class Health {
  readonly #database: Sqlite;
  readonly #routine: () => void;
  #fault?: Fault;
  #hasPassed = false;
  #checkedAt = Number.NEGATIVE_INFINITY;

  /** `routine` is a sample of the usual work, to be rehearsed at each check. */
  constructor(database: Sqlite, routine: () => void) {
    this.#database = database;
    this.#routine = routine;
  }

  /** Requests are tried whatever the health, since a full disk can still be read and damage may be in one page. */
  read<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw this.#noted(error, work);
    }
  }

  async write<Result>(work: () => Result): Promise<Result> {
    try {
      return await this.#database.write(work);
    } catch (error) {
      throw this.#noted(error, work);
    }
  }

  /** Rejects with a `Refusal` that says what is wrong. */
  async check(): Promise<void> {
    if (performance.now() - this.#checkedAt >= BETWEEN_CHECKS_MS) {
      this.#checkedAt = performance.now();
      await this.#probe().catch((error) => Promise.reject(this.#noted(error, this.#routine)));
    }
    if (this.#fault) throw this.#fault.refusal;
  }

  async #probe(): Promise<void> {
    const database = this.#database;
    const fault = this.#fault;
    database.rehearse(this.#routine);
    try {
      if (fault) database.rehearse(fault.work);
    } catch (error) {
      // It got as far as an answer, such as that the score has since been removed.
      if (!(error instanceof Refusal)) throw error;
    }
    const bytes = this.#hasPassed && !fault ? PROBE_BYTES.usual : PROBE_BYTES.inDoubt;
    await database.write(() => database.run("INSERT INTO health_probe VALUES (zeroblob(?))", bytes));
    await database.write(() => database.run("DELETE FROM health_probe"));
    this.#hasPassed = true;
    if (!fault || this.#fault !== fault) return;
    this.#fault = undefined;
    console.error("The database can be used again.");
  }

  /** The log hears of each cause once, and not with every request. */
  #noted(error: unknown, work: () => unknown): unknown {
    if (!(error instanceof StorageError)) return error;
    const refusal = new Refusal("storage", `The database cannot be used: ${error.message}.`, RETRY_SECONDS);
    if (this.#fault?.refusal.message !== refusal.message) {
      console.error(refusal.message);
      this.#fault = { refusal, work };
    }
    return refusal;
  }
}
