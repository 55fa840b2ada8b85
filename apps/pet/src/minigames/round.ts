import { InputError } from "@core/pet";
import type { MinigameState } from "@core/pet/minigames";
import { mix } from "@core/shell/motion";
import type { Gesture } from "./hand.ts";
import type { Painter, Show } from "./show.ts";
import type { Stage } from "./stage.ts";
import type { MinigameWords } from "./words/words.ts";

/** One game being played: it joins the engine to its painter. */
export class Round {
  state: MinigameState;
  #previous: MinigameState;
  readonly #show: Show;
  readonly #painter: Painter<MinigameState>;

  constructor(show: Show, options: { seed: number; alcohol: number }, stage: Stage, words: MinigameWords) {
    this.#show = show;
    this.#painter = show.open(stage, words);
    this.state = show.game.createGame(options);
    this.#previous = this.state;
  }

  /** Takes up a game that was stored. One that its engine refuses leaves the new game as it is. */
  restore(stored: unknown): void {
    try {
      this.state = this.#show.game.parseState(stored);
      this.#previous = this.state;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  step(gesture: Gesture): void {
    this.#previous = this.state;
    this.state = this.#show.game.step(this.state, this.#show.inputOf(gesture));
    this.#painter.react(this.state);
  }

  /** `progress` runs from the step before, at 0, to the latest, at 1. */
  paint(progress: number): void {
    const { state } = this;
    const smooth = (read: (state: MinigameState) => number): number => mix(read(this.#previous), read(state), progress);
    this.#painter.paint({ state, tick: smooth(({ tick }) => tick), smooth });
  }
}
