import { newestVersion } from "@core/kit";
import * as v from "valibot";
import { readVersioned, type Versioned } from "./store-format.ts";

/** Storage is blocked or full; the save could not be read; or a later version of the game wrote it. */
export type StorageProblem = "unavailable" | "damaged" | "newer";

export interface Format<Data> extends Versioned<Data> {
  readonly key: string;
  readonly initial: Data;
  /**
   * Whether a write is the moment to ask the browser never to clear this site's storage. Firefox puts the question to
   * the player, so choose one when they have just made something that they would miss, and are not in the middle of play.
   */
  worthKeeping?(written: Data, before: Data): boolean;
}

const ENVELOPE = v.pipe(v.string(), v.parseJson(), v.object({ version: v.number(), data: v.optional(v.unknown()) }));

/**
 * One value in local storage, as `{ version, data }`. Whatever goes wrong, the game gets a value to play with and
 * nothing stored is lost: a save that cannot be read or upgraded moves to `<key>.damaged.<n>`, and a newer one stays
 * where it is, untouched. An older one is upgraded in memory and stays as it is until the first update, so that a tab
 * of the older build can go on saving until then.
 */
export class Store<Data> {
  readonly #format: Format<Data>;
  readonly #report: (problem: StorageProblem) => void;
  #value: Data;
  /** Once a write has failed, storage is behind this page, and must not undo what the player did since. */
  #unsaved = false;
  /** What this page last read or wrote, which need not be validated again. */
  #text?: string;
  /** How many times the value has been replaced by one from storage. */
  #arrivals = 0;
  #lastProblem?: StorageProblem;
  #hasAskedToKeep = false;

  constructor(format: Format<Data>, report: (problem: StorageProblem) => void) {
    this.#format = format;
    this.#report = report;
    this.#value = format.initial;
    this.#refresh();
  }

  get value(): Data {
    return this.#value;
  }

  /** Takes in what another tab may have written. */
  reload(): Data {
    this.#refresh();
    return this.#value;
  }

  /**
   * `change` gets the latest value, which another tab may have written. If it returns that same value, nothing is written.
   * Returns whether the value is safe in storage. If not, the problem has been reported, and the value lasts only until
   * the page closes or a later update succeeds.
   */
  update(change: (latest: Data) => Data): boolean {
    const isWritable = this.#refresh() === undefined;
    const before = this.#value;
    const changed = change(before);
    if (changed === before) return isWritable && !this.#unsaved;
    this.#value = changed;
    this.#unsaved = !(isWritable && this.#write());
    if (!this.#unsaved && this.#format.worthKeeping?.(changed, before)) this.#askToKeep();
    return !this.#unsaved;
  }

  /**
   * Keeps `value` up to date for as long as the page lives, and calls `listener` after another tab has changed it, never
   * for this store's own updates. It looks again when the player returns, since a frozen page misses `storage` events.
   */
  watch(listener: (value: Data) => void = () => {}): void {
    let heard = this.#arrivals;
    const look = (): void => {
      // The player did nothing, so is not told again what they already know.
      this.#refresh(this.#lastProblem);
      if (heard === this.#arrivals) return;
      heard = this.#arrivals;
      listener(this.#value);
    };
    addEventListener("storage", ({ key }) => key === this.#format.key && look());
    addEventListener("pageshow", look);
    document.addEventListener("visibilitychange", () => document.hidden || look());
  }

  /** Reads what is stored, and returns the problem, if there is one, that forbids writing over it. */
  #refresh(known?: StorageProblem): StorageProblem | undefined {
    let problem: StorageProblem | undefined;
    try {
      problem = this.#read();
    } catch {
      problem = "unavailable";
    }
    if (problem && problem !== known) this.#complain(problem);
    return problem === "damaged" ? undefined : problem;
  }

  #read(): StorageProblem | undefined {
    const { key } = this.#format;
    const text = localStorage.getItem(key);
    if (text === null || text === this.#text) return undefined;
    const { success, output } = v.safeParse(ENVELOPE, text);
    const reading = success ? readVersioned(this.#format, output.version, output.data) : undefined;
    if (reading?.kind === "newer") return "newer";
    if (reading?.kind !== "read") {
      setAside(key, text);
      return "damaged";
    }
    this.#text = text;
    if (this.#unsaved) return undefined;
    this.#value = reading.data;
    this.#arrivals++;
    return undefined;
  }

  #write(): boolean {
    const text = JSON.stringify({ version: newestVersion(this.#format.upgrades), data: this.#value });
    try {
      localStorage.setItem(this.#format.key, text);
    } catch {
      this.#complain("unavailable");
      return false;
    }
    this.#text = text;
    return true;
  }

  #complain(problem: StorageProblem): void {
    this.#lastProblem = problem;
    this.#report(problem);
  }

  #askToKeep(): void {
    if (this.#hasAskedToKeep) return;
    this.#hasAskedToKeep = true;
    // Only secure pages have it. Refused, the save is still kept for as long as the browser has room.
    void navigator.storage?.persist?.();
  }
}

function setAside(key: string, text: string): void {
  let copy = 1;
  while (localStorage.getItem(`${key}.damaged.${copy}`) !== null) copy++;
  localStorage.setItem(`${key}.damaged.${copy}`, text);
  localStorage.removeItem(key);
}
