import type { State } from "@core/snake/match";
import type { MatchView } from "../screens/view.ts";

/** The crash as it happened, then its last steps again, slowly and close up, then a moment to read who hit what. */
const TIMING = { impactMs: 130, shockMs: 550, steps: 3, stepMs: 400, holdMs: 1100 };

/** The states that lead up to the present one, as many as a review shows. */
export function withLatest(recent: readonly State[], state: State): State[] {
  return [...recent.slice(-TIMING.steps), state];
}

/** The slow look at the crash that ended a round. */
export class CrashReview {
  readonly #view: MatchView;
  /** The last is the crash. */
  readonly #states: readonly State[];
  #elapsedMs = 0;
  /** Which of the states is on the screen, once the close-up has begun. */
  #shown?: number;

  constructor(view: MatchView, recent: readonly State[]) {
    this.#view = view;
    this.#states = recent;
  }

  /** From the state before the one on the screen to that one. */
  get progress(): number {
    if (this.#shown === undefined) return Math.min(1, this.#elapsedMs / TIMING.impactMs);
    return Math.min(1, this.#slowSteps - (this.#shown - 1));
  }

  /** Not before the verdict has been seen, since a player in a panic is still pressing. */
  get canSkip(): boolean {
    return this.#slowSteps >= 1;
  }

  get isDone(): boolean {
    return this.#slowSteps >= this.#states.length - 1 + TIMING.holdMs / TIMING.stepMs;
  }

  pass(elapsedMs: number): void {
    const { scene } = this.#view;
    const [first, last] = [this.#states[0], this.#states.at(-1)];
    this.#elapsedMs += elapsedMs;
    if (this.#slowSteps < 0 || !first || !last) return;
    if (this.#shown === undefined) {
      this.#shown = 0;
      scene.cutTo(first);
      scene.closeInOn(last.events.flatMap((event) => (event.type === "crashed" ? event.cell : [])));
      this.#view.showVerdict(last);
    }
    const next = this.#states[this.#shown + 1];
    if (!next || this.#slowSteps < this.#shown) return;
    this.#shown += 1;
    scene.stepTo(next);
    if (next === last) this.#view.play(last.roundWinner === null ? "lost" : "bonus");
  }

  get #slowSteps(): number {
    return (this.#elapsedMs - TIMING.shockMs) / TIMING.stepMs;
  }
}
