import { type StageSurvey, surveyCourse } from "@core/snake/course";
import { isSame, type Snapshot } from "../editing/session.ts";
import { Solver } from "./solver.ts";
import type { Finding } from "./solving.ts";
import type { Search } from "./verdict.ts";

/** The solver waits this long after a change, in case another follows. */
const SOLVER_DELAY_MS = 350;

/** What the checker and the solver make of a course as it changes. The solver is asked only about one that the checker passes. */
export class Checks {
  surveys: readonly StageSurvey[] = [];
  search: Search = "searching";
  readonly #solver: Solver;
  #subject?: Snapshot;
  #askInMs = Number.POSITIVE_INFINITY;

  /** `heard` is called when the solver has answered. */
  constructor(heard: () => void) {
    this.#solver = new Solver((finding) => {
      this.search = finding ?? "failed";
      heard();
    });
  }

  get way(): Finding["way"] {
    return typeof this.search === "object" ? this.search.way : undefined;
  }

  follow(subject: Snapshot): void {
    if (isSame(subject, this.#subject)) return;
    this.#subject = subject;
    this.surveys = surveyCourse(subject.course);
    this.search = "searching";
    this.#solver.giveUp();
    const isPlayable = this.surveys.every(({ problems }) => problems.length === 0);
    this.#askInMs = isPlayable ? SOLVER_DELAY_MS : Number.POSITIVE_INFINITY;
  }

  pass(elapsedMs: number): void {
    this.#askInMs -= elapsedMs;
    if (this.#askInMs > 0 || !this.#subject) return;
    this.#askInMs = Number.POSITIVE_INFINITY;
    this.#solver.ask(this.#subject);
  }

  close(): void {
    this.#solver.close();
  }
}
