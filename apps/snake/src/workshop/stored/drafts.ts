import { type Format, type StorageProblem, Store } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import { createReplay } from "@core/snake";
import { type Course, parseCourse } from "@core/snake/course";
import * as v from "valibot";
import { COUNT } from "../../saves.ts";
import { isSame } from "../editing/session.ts";
import { CHECKED_CLEAR, type Clear, type ProvenRun, proven } from "./clear.ts";

const DRAFT = v.object({
  id: v.string(),
  course: checkedBy(parseCourse),
  /** The luck that it is tried and shared with. */
  seed: checkedBy((seed) => createReplay({ seed: v.parse(COUNT, seed) }, []).options.seed),
  /** The author's best run. It may be of the course as it was before some change. */
  clear: v.optional(CHECKED_CLEAR),
});
export type Draft = v.InferOutput<typeof DRAFT>;

/** The one last worked on comes first. */
export const DRAFTS: Format<Draft[]> = {
  key: "fliperama.snake.drafts",
  upgrades: [],
  schema: v.array(DRAFT),
  initial: [],
  // Not in the middle of a stroke.
  worthKeeping: (drafts) => drafts.some(({ clear }) => clear),
};

/** The author's run, if it still wins the course as it now is. So a new name, or a change that is undone, costs no clear. */
export function standingClear({ course, clear }: Draft): ProvenRun | undefined {
  return clear && proven(course, clear);
}

/** The courses being built on this device. */
export class Drafts {
  readonly #store: Store<Draft[]>;

  constructor(report: (problem: StorageProblem) => void) {
    // A draft is written at every stroke, and a notice at each would keep moving the board.
    const told = new Set<StorageProblem>();
    this.#store = new Store(DRAFTS, (problem) => {
      if (!told.has(problem)) report(problem);
      told.add(problem);
    });
  }

  all(): readonly Draft[] {
    return this.#store.reload();
  }

  find(id: unknown): Draft | undefined {
    return this.all().find((draft) => draft.id === id);
  }

  holding(course: Course): Draft | undefined {
    return this.all().find((draft) => isSame(draft.course, course));
  }

  /** Keeps any clear that the draft has. Returns whether it will outlast the page. */
  put({ id, course, seed }: Draft): boolean {
    return this.#store.update((drafts) => [
      { ...drafts.find((old) => old.id === id), id, course, seed },
      ...drafts.filter((old) => old.id !== id),
    ]);
  }

  /** Keeps a run that wins the draft, unless a quicker one already does. */
  recordClear(id: string, clear: Clear): void {
    this.#store.update((drafts) =>
      drafts.map((draft) => {
        const run = draft.id === id && proven(draft.course, clear);
        return run && run.timeMs < (standingClear(draft)?.timeMs ?? Number.POSITIVE_INFINITY)
          ? { ...draft, clear }
          : draft;
      }),
    );
  }

  remove(id: string): void {
    this.#store.update((drafts) => drafts.filter((draft) => draft.id !== id));
  }

  /** Undoes `remove`. */
  restore(draft: Draft, place: number): void {
    this.#store.update((drafts) =>
      drafts.some(({ id }) => id === draft.id) ? drafts : [...drafts.slice(0, place), draft, ...drafts.slice(place)],
    );
  }

  watch(listener: () => void): void {
    this.#store.watch(listener);
  }
}
