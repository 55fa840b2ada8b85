import { type StorageProblem, Store } from "@core/shell/store";
import { type KeptRun, RUNS } from "./format.ts";

export const LATEST_RESULTS = 10;

/** The runs on this device: every unfinished one, and the finished ones that the player may still want. */
export class KeptRuns {
  readonly #store: Store<KeptRun[]>;

  constructor(report: (problem: StorageProblem) => void) {
    // Runs are written during play, which no notice should disturb. The pause screen says if one could not be.
    const told = new Set<StorageProblem>(["unavailable"]);
    this.#store = new Store(RUNS, (problem) => {
      if (!told.has(problem)) report(problem);
      told.add(problem);
    });
  }

  /** The latest first, whichever tab played it. */
  all(): readonly KeptRun[] {
    return this.#store.reload();
  }

  /** Whether every run will outlast the page. */
  get areStored(): boolean {
    return this.#store.update((runs) => runs);
  }

  find(id: unknown): KeptRun | undefined {
    return this.all().find((run) => run.id === id);
  }

  /** Returns whether the run will outlast the page. */
  put(run: KeptRun): boolean {
    return this.#store.update((runs) => worthKeeping([run, ...runs.filter(({ id }) => id !== run.id)]));
  }

  remove(run: KeptRun): void {
    this.#store.update((runs) => runs.filter(({ id }) => id !== run.id));
  }

  /** Undoes `remove`. */
  restore(run: KeptRun): void {
    this.#store.update((runs) =>
      runs.some(({ id }) => id === run.id) ? runs : [...runs, run].sort((a, b) => b.savedAt - a.savedAt),
    );
  }

  isSent(signedTicket: string): boolean {
    return this.all().some((run) => run.isSent && run.ticket?.signed === signedTicket);
  }

  setSent(signedTicket: string, isSent: boolean): void {
    this.#store.update((runs) => runs.map((run) => (run.ticket?.signed === signedTicket ? { ...run, isSent } : run)));
  }

  watch(listener: () => void): void {
    this.#store.watch(listener);
  }
}

/** A finished run goes once it is neither among the latest nor the best of its mode and difficulty. */
function worthKeeping(runs: KeptRun[]): KeptRun[] {
  const finished = runs.filter(({ isOver }) => isOver);
  const bestLike = ({ mode, difficulty }: KeptRun): KeptRun | undefined =>
    finished.filter((run) => run.mode === mode && run.difficulty === difficulty).sort((a, b) => b.score - a.score)[0];
  const dropped = finished.slice(LATEST_RESULTS).filter((run) => bestLike(run) !== run);
  return runs.filter((run) => !dropped.includes(run));
}
