import { type StorageProblem, Store } from "@core/shell/store";
import { hasRecords, type KeptRun, RUNS } from "./format.ts";

export const LATEST_RESULTS = 10;

type RunKind = Pick<KeptRun, "mode" | "difficulty" | "variant">;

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

  /** The finished run with the most points among those of one kind, and of equal wins the quickest. */
  bestLike(kind: RunKind): KeptRun | undefined {
    return bestAmong(this.all(), kind);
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

function bestAmong(runs: readonly KeptRun[], { mode, difficulty, variant }: RunKind): KeptRun | undefined {
  return runs
    .filter((run) => run.isOver && run.mode === mode && run.difficulty === difficulty && run.variant === variant)
    .sort((a, b) => b.score - a.score || (a.wonInMs ?? 0) - (b.wonInMs ?? 0))[0];
}

/** A finished run goes once it is neither among the latest nor the best of its mode and difficulty. A course is tried over and over, so only its last run stays. */
function worthKeeping(runs: KeptRun[]): KeptRun[] {
  const finished = runs.filter(({ isOver, variant }) => isOver && variant !== "course");
  const tries = runs.filter(({ isOver, variant }) => isOver && variant === "course");
  const dropped = finished
    .slice(LATEST_RESULTS)
    .filter((run) => !hasRecords(run) || bestAmong(finished, run) !== run)
    .concat(tries.slice(1));
  return runs.filter((run) => !dropped.includes(run));
}
