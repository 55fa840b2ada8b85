import type { State } from "@core/snake/match";
import { PlaybackDeck } from "../../screens/playback-deck.ts";
import { type Press, shapeOfScreen } from "../devices.ts";
import type { SharedMatch } from "../model/link.ts";
import type { Seat } from "../model/seats.ts";
import type { Tape } from "../model/tape.ts";
import { matchWords } from "../words.ts";
import { CrashReview, withLatest } from "./crash-review.ts";
import type { MatchHost, MatchShow } from "./host.ts";

const SPEEDS = [1, 2, 3, 0.5];
const SKIP_STEPS = 40;
/** How long a round's name is shown before its first move. */
const INTRODUCTION_MS = 1300;

/** A match played again from its turns, with the same slow look at each crash. */
export class Rerun implements MatchShow {
  state: State;
  readonly #host: MatchHost;
  readonly #seats: readonly Seat[];
  readonly #deck: PlaybackDeck;
  readonly #close: () => void;
  #tape: Tape;
  #recent: State[] = [];
  #review?: CrashReview;
  #introductionMs = 0;
  #speed = 1;
  #playing = true;

  constructor(host: MatchHost, { seats, tape }: SharedMatch, close: () => void) {
    this.#host = host;
    this.#seats = seats;
    this.#close = close;
    this.#tape = tape.shaped(shapeOfScreen());
    this.state = this.#tape.stateAt(0);
    const { words } = host.app.saves;
    this.#deck = new PlaybackDeck({ ...words, playSeed: matchWords(words).play }, tape.state.steps, {
      toggle: (): void => this.hear({ action: "pause" }),
      faster: (): void => this.hear({ action: "up" }),
      seek: (steps): void => this.#seek(steps),
      tryIt: (): void => host.openLobby(),
      close,
    });
    host.view.open(this.#seats, this.state, this.#deck.element, false);
    this.#cutTo(this.state);
  }

  stepMs(): number {
    return this.state.stepMs / this.#speed;
  }

  isPaused(): boolean {
    return !this.#playing || this.#review !== undefined || this.#introductionMs > 0;
  }

  step(): void {
    const isNewRound = this.state.roundOver;
    this.state = this.#tape.after(this.state);
    if (isNewRound) {
      this.#cutTo(this.state);
      return;
    }
    this.#recent = withLatest(this.#recent, this.state);
    this.#host.view.present(this.state);
    if (this.state.roundOver) this.#review = new CrashReview(this.#host.view, this.#recent);
    this.#refresh();
  }

  pass(elapsedMs: number): void {
    this.#host.devices.pollGamepads();
    if (this.state.options.shape !== shapeOfScreen()) {
      this.#tape = this.#tape.shaped(shapeOfScreen());
      this.#seek(this.state.steps);
    }
    if (!this.#playing) return;
    if (this.#introductionMs > 0) {
      this.#introductionMs -= elapsedMs * this.#speed;
      if (this.#introductionMs <= 0) this.#host.view.count(0);
    }
    this.#review?.pass(elapsedMs * this.#speed);
    if (!this.#review?.isDone) return;
    this.#review = undefined;
    if (this.#isAtEnd) this.#cutTo(this.state);
    else this.step();
  }

  paint(progress: number, elapsedMs: number): void {
    this.#host.view.scene.paint(this.#review?.progress ?? (this.state.roundOver ? 1 : progress), elapsedMs);
  }

  hear({ action, device }: Press): void {
    if (device === "touch") return;
    if (action === "back") this.#close();
    else if (action === "left" || action === "right")
      this.#seek(this.state.steps + (action === "left" ? -SKIP_STEPS : SKIP_STEPS));
    else if (action === "up" || action === "down")
      this.#speed = SPEEDS.at((SPEEDS.indexOf(this.#speed) + (action === "up" ? 1 : -1)) % SPEEDS.length) ?? 1;
    else {
      this.#playing = !this.#playing;
      if (this.#isAtEnd && !this.#review) this.#seek(0);
    }
    this.#refresh();
  }

  leave(): void {
    this.#playing = false;
    this.#refresh();
  }

  get #isAtEnd(): boolean {
    return this.state.steps >= this.#tape.state.steps;
  }

  #seek(steps: number): void {
    this.#cutTo(this.#tape.stateAt(Math.max(0, steps)));
  }

  #cutTo(state: State): void {
    const { view } = this.#host;
    this.state = state;
    this.#recent = [state];
    this.#review = undefined;
    this.#introductionMs = state.roundSteps === 0 ? INTRODUCTION_MS : 0;
    view.cutTo(state);
    if (state.roundOver) view.showVerdict(state);
    else if (state.roundSteps === 0) view.introduce(state);
    this.#refresh();
  }

  #refresh(): void {
    if (this.#isAtEnd && !this.#review) this.#playing = false;
    this.#deck.show(this.state.steps, this.#playing, this.#speed);
  }
}
