/** What the player did during one step. */
export interface Sample<Action> {
  /** Down at any moment of the step, however briefly. */
  readonly held: ReadonlySet<Action>;
  /** Went down during the step, in order. */
  readonly pressed: readonly Action[];
}

interface Change<Action> {
  readonly at: number;
  /** The key or finger, so that two of them can hold one action. */
  readonly source: string;
  /** Undefined for a release. */
  readonly action?: Action;
}

/**
 * Collects presses from every device and deals them out to the steps they happened in.
 * Going by time, not by frame, is what makes a game play the same at any refresh rate.
 */
export class Controls<Action> {
  readonly #down = new Map<string, Action>();
  #changes: Change<Action>[] = [];

  press(action: Action, source: string, at = performance.now()): void {
    this.#changes.push({ at, source, action });
  }

  release(source: string, at = performance.now()): void {
    this.#changes.push({ at, source });
  }

  tap(action: Action): void {
    this.press(action, "tap");
    this.release("tap");
  }

  releaseAll(): void {
    this.#changes = [];
    this.#down.clear();
  }

  /** Takes everything that happened up to `time`. */
  sample(time: number): Sample<Action> {
    const pressed: Action[] = [];
    for (const { source, action } of this.#changes.filter(({ at }) => at <= time)) {
      if (action === undefined) {
        this.#down.delete(source);
      } else {
        this.#down.set(source, action);
        pressed.push(action);
      }
    }
    this.#changes = this.#changes.filter(({ at }) => at > time);
    return { held: new Set([...this.#down.values(), ...pressed]), pressed };
  }
}
