import type { Direction } from "@core/snake";
import {
  advance,
  createGame,
  createReplay,
  type Options,
  parseReplay,
  type Replay,
  type State,
  step,
  type Turns,
} from "@core/snake/match";

export type Shape = State["options"]["shape"];

const TRANSPOSED: Record<Direction, Direction> = { up: "left", left: "up", down: "right", right: "down" };

/** A match as far as it has gone: its turns, and the state that they lead to. */
export class Tape {
  state: State;
  readonly #turns: Turns[] = [];

  /** Turns after the end are dropped. */
  constructor(options: Options, turns: readonly Turns[] = []) {
    this.state = createGame(options);
    for (const next of turns) {
      if (this.state.status !== "playing") break;
      advance(this.state, { turns: next });
      this.#turns.push(next);
    }
  }

  static of(replay: Replay): Tape {
    const { options, turns } = parseReplay(replay);
    return new Tape(options, turns);
  }

  get replay(): Replay {
    return createReplay(this.state.options, this.#turns);
  }

  step(turns: Turns): void {
    this.#turns.push(turns);
    this.state = step(this.state, { turns });
  }

  stateAt(steps: number): State {
    return new Tape(this.state.options, this.#turns.slice(0, steps)).state;
  }

  /** The state one step on from an earlier one of this match. */
  after(state: State): State {
    return step(state, { turns: this.#turns[state.steps] });
  }

  /** The same match on a board of another shape. A tall arena plays as the wide one does, with x and y exchanged. */
  shaped(shape: Shape): Tape {
    if (shape === this.state.options.shape) return this;
    const turns = this.#turns.map((seats) => seats.map((turn) => turn && TRANSPOSED[turn]));
    return new Tape({ ...this.state.options, shape }, turns);
  }
}
