import { advance, createGame, type Options, type State, step } from "@core/snake";
import type { Turn } from "../turn-queue.ts";

/** More than the steps that the fastest game takes during one of the slowest, which is as far as a picture looks back. */
const STATES_HELD = 16;

/** A recorded run, and whose it is. Any such run can be raced. */
export interface RecordedRun {
  readonly options: Options;
  readonly turns: readonly Turn[];
  /** Who played it, if that is known. */
  readonly name?: string;
  /** Whether the player at this device played it. */
  readonly isOwn?: boolean;
}

/** A moment of a game: `progress` of the way through the step from `previous` to `state`. */
export interface Moment {
  readonly previous: State;
  readonly state: State;
  readonly progress: number;
}

/**
 * The run that is being raced. It is a game of its own, which touches nothing in the player's. The two are matched by
 * game time and not by steps, since Slow and each new stage change how long a step lasts for one of them alone.
 */
export class Pacer {
  readonly run: RecordedRun;
  /** Where its recording ends. */
  readonly final: State;
  /** The latest that were asked for, the newest first. */
  #states: [State, ...State[]];

  constructor(run: RecordedRun) {
    const { options, turns } = run;
    const final = createGame(options);
    while (final.status === "playing" && final.steps < turns.length) advance(final, { turn: turns[final.steps] });
    this.run = run;
    this.final = final;
    this.#states = [createGame(options)];
  }

  /** Where it was at a game time. After its end, it stays where it ended. */
  momentAt(timeMs: number): Moment {
    if (this.#states.every((held) => held.timeMs > timeMs)) this.#states = [createGame(this.run.options)];
    for (let [last] = this.#states; last.timeMs < timeMs && last.steps < this.final.steps; [last] = this.#states)
      this.#states = [step(last, { turn: this.run.turns[last.steps] }), ...this.#states.slice(0, STATES_HELD)];
    const state = this.#states.findLast((held) => held.timeMs >= timeMs) ?? this.#states[0];
    const previous = this.#states.find((held) => held.timeMs <= timeMs) ?? state;
    const progress = previous === state ? 1 : (timeMs - previous.timeMs) / (state.timeMs - previous.timeMs);
    return { previous, state, progress };
  }

  /** After the last step that it had completed by a game time. */
  stateAt(timeMs: number): State {
    return this.momentAt(timeMs).previous;
  }
}
