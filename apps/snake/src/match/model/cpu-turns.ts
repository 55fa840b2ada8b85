import type { Difficulty, Direction } from "@core/snake";
import { cpuTurn, type State } from "@core/snake/match";
import { isCpu, type Seat } from "./seats.ts";

/** The CPUs' turns. They depend on the state alone, so they can be worked out in the frames before their step. */
export class CpuTurns {
  #state?: State;
  /** By seat. */
  readonly #turns = new Map<number, Direction | undefined>();

  /** Call it every frame. One CPU thinks in each, except in the first of a state, which has had the step to pay for. */
  thinkAhead(state: State, seats: readonly Seat[]): void {
    if (state !== this.#state) {
      this.#startOn(state);
      return;
    }
    const seat = seats.findIndex(({ driver }, index) => isCpu(driver) && !this.#turns.has(index));
    const driver = seats[seat]?.driver;
    if (driver && isCpu(driver)) this.turnOf(state, seat, driver);
  }

  turnOf(state: State, seat: number, difficulty: Difficulty): Direction | undefined {
    if (state !== this.#state) this.#startOn(state);
    if (!this.#turns.has(seat)) this.#turns.set(seat, cpuTurn(state, seat, difficulty));
    return this.#turns.get(seat);
  }

  #startOn(state: State): void {
    this.#state = state;
    this.#turns.clear();
  }
}
