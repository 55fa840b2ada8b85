import type { Minigame, MinigameState } from "@core/pet/minigames";
import type { Drawing } from "../art/drawing.ts";
import type { Gesture } from "./hand.ts";
import type { Stage } from "./stage.ts";
import type { MinigameWords } from "./words/words.ts";

/** A moment between two steps. */
export interface Moment<State> {
  readonly state: State;
  /** In steps, with its fraction. */
  readonly tick: number;
  /** A number of the state, on its way from the step before. */
  smooth(read: (state: State) => number): number;
}

export interface Painter<State> {
  /** Turns the events of a step into sound, words and movement. */
  react(state: State): void;
  paint(moment: Moment<State>): void;
}

/** How one minigame is played and shown. */
export interface Show<State extends MinigameState = MinigameState, Input = unknown> {
  readonly game: Minigame<State, Input>;
  /** For a game in which each half of the screen is a key: what the left and the right one show. */
  readonly pads?: readonly [Drawing, Drawing];
  /** Whether it is the last thing that happens in its action, so that there is no going back to the middle of it. */
  readonly endsAction?: boolean;
  inputOf(gesture: Gesture): Input;
  /** How much of the game has been played, from 0 to 1. */
  progress(state: State): number;
  open(stage: Stage, words: MinigameWords): Painter<State>;
}
