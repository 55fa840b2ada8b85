import type { State, Turns } from "@core/snake/match";
import type { KeptMatch, MatchSaves } from "./kept.ts";
import type { Seat } from "./seats.ts";
import { Tape } from "./tape.ts";

/** A crash of the browser loses at most this many steps. */
const STEPS_PER_SAVE = 50;

/** A match that is being played, and its copy on the device. */
export class Progress {
  readonly id: number;
  seats: readonly Seat[];
  tape: Tape;
  /** Whether the latest save will outlast the page. */
  isStored = true;
  readonly #saves: MatchSaves;
  readonly #seriesBefore: readonly number[];
  /** Of the copy that this tab last read or wrote, if there is one yet. */
  #revision?: number;

  constructor(
    saves: MatchSaves,
    match: { id: number; seats: readonly Seat[]; series: readonly number[]; revision?: number },
    tape: Tape,
  ) {
    this.#saves = saves;
    this.id = match.id;
    this.seats = match.seats;
    this.#seriesBefore = match.series;
    this.#revision = match.revision;
    this.tape = tape;
  }

  static reopen(saves: MatchSaves, kept: KeptMatch): Progress {
    return new Progress(saves, kept, Tape.of(kept.replay));
  }

  get state(): State {
    return this.tape.state;
  }

  /** The matches that each seat has won, this one included. */
  get series(): number[] {
    return this.#seriesBefore.map((won, seat) => won + Number(seat === this.state.winner));
  }

  /** Whether another tab has continued or deleted it. */
  get isStale(): boolean {
    return this.#revision !== undefined && this.#saves.find(this.id)?.revision !== this.#revision;
  }

  step(turns: Turns): void {
    this.tape.step(turns);
    const { steps, roundOver } = this.state;
    if (roundOver || steps % STEPS_PER_SAVE === 1) this.save();
  }

  /** A match is kept from its first move, and a stale copy is never written. */
  save(): void {
    const { id, seats, tape, state } = this;
    if (state.steps === 0 || this.isStale) return;
    const { revision, isStored } = this.#saves.keep({
      id,
      isOver: state.status !== "playing",
      seats: [...seats],
      wins: state.snakes.map(({ wins }) => wins),
      series: [...this.#seriesBefore],
      replay: tape.replay,
    });
    this.#revision = revision;
    this.isStored = isStored;
  }
}
