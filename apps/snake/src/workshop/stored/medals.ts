import { type Format, type StorageProblem, Store } from "@core/shell/store";
import { COURSES, type Course, type Medal, medalTime } from "@core/snake/course";
import * as v from "valibot";
import { COUNT } from "../../saves.ts";
import { CHECKED_CLEAR, type Clear, proven } from "./clear.ts";

/** Everyone plays the game's own courses with the same luck, which their pars were set on. */
export const MEDAL_SEED = 1;

const BEST = v.object({ name: v.string(), timeMs: COUNT, clear: CHECKED_CLEAR });
export type Best = v.InferOutput<typeof BEST>;

/** The quickest run of each of the game's own courses, by its name. */
export const BEST_TIMES: Format<Best[]> = {
  key: "fliperama.snake.courses",
  upgrades: [],
  schema: v.array(BEST),
  initial: [],
  worthKeeping: () => true,
};

export class Medals {
  readonly #store: Store<Best[]>;

  constructor(report: (problem: StorageProblem) => void) {
    this.#store = new Store(BEST_TIMES, report);
  }

  bestOf({ name }: Course): Best | undefined {
    return this.#store.reload().find((best) => best.name === name);
  }

  /** How many courses have this medal or a better one. */
  count(least: Medal): number {
    return COURSES.filter((course) => (this.bestOf(course)?.timeMs ?? Number.NaN) <= medalTime(course, least)).length;
  }

  /** Keeps a run that wins the course on its own seed, unless some tab has a quicker one. */
  record(course: Course, clear: Clear): void {
    const run = clear.seed === MEDAL_SEED && proven(course, clear);
    this.#store.update((bests) => {
      const old = bests.find(({ name }) => name === course.name);
      if (!run || (old && old.timeMs <= run.timeMs)) return bests;
      return [...bests.filter((best) => best !== old), { name: course.name, timeMs: run.timeMs, clear }];
    });
  }

  watch(listener: () => void): void {
    this.#store.watch(listener);
  }
}
