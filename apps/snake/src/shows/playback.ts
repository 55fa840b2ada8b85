import { advance, cloneState, createGame, type State, step } from "@core/snake";
import type { Action } from "../input.ts";
import { PlaybackDeck } from "../screens/playback-deck.ts";
import type { Turn } from "../turn-queue.ts";
import { racePlan } from "./plan.ts";
import type { App, Recording, Show } from "./show.ts";

/** Any faster, and the quickest blinkers would flash over three times a second. */
const FASTEST_GLIDE = 3;
const SPEEDS = [1, 2, FASTEST_GLIDE, 0.5];
/** A seek plays on from the nearest of the states kept this many steps apart. */
const BOOKMARK_STEPS = 256;
const SKIP_STEPS = 40;

/** A finished run, played again by the engine from its turns. */
export class Playback implements Show {
  state: State;
  readonly #app: App;
  readonly #turns: readonly Turn[];
  readonly #bookmarks: State[] = [];
  readonly #length: number;
  readonly #deck: PlaybackDeck;
  readonly #close: () => void;
  readonly #speeds: readonly number[];
  #speed = 1;
  #playing = true;

  constructor(app: App, recording: Recording, close: () => void) {
    const { options, turns, name, isOwn, pacer, speeds = SPEEDS } = recording;
    this.#app = app;
    this.#turns = turns;
    this.#speeds = speeds;
    this.#close = close;
    this.state = createGame(options);
    const end = cloneState(this.state);
    while (end.status === "playing" && end.steps < turns.length) {
      if (end.steps % BOOKMARK_STEPS === 0) this.#bookmarks.push(cloneState(end));
      advance(end, { turn: turns[end.steps] });
    }
    this.#length = end.steps;
    this.#deck = new PlaybackDeck(app.saves.words, this.#length, {
      toggle: (): void => this.act("pause"),
      faster: (): void => this.act("up"),
      seek: (steps): void => this.#seek(steps),
      tryIt: (): void => app.play(racePlan(recording)),
      close,
    });
    app.display.open("playback", this.state, {
      kind: "replay",
      score: end.score,
      name,
      isOthers: !isOwn,
      pacer,
      ...recording.mark,
    });
    app.display.setDeck(this.#deck.element);
    app.display.introduce(this.state);
    this.#refresh();
  }

  stepMs(): number {
    return (this.state.stepMs * this.#stride) / this.#speed;
  }

  isPaused(): boolean {
    return !this.#playing;
  }

  step(): void {
    if (this.#stride > 1) {
      this.#seek(this.state.steps + this.#stride);
      return;
    }
    const previous = this.state;
    this.state = step(previous, { turn: this.#turns[previous.steps] });
    this.#app.display.present(previous, this.state, false);
    this.#refresh();
  }

  act(action: Action): void {
    if (action === "back") this.#close();
    else if (action === "left" || action === "right")
      this.#seek(this.state.steps + (action === "left" ? -SKIP_STEPS : SKIP_STEPS));
    else if (action === "up" || action === "down") this.#shift(action === "up" ? 1 : -1);
    else this.#toggle();
    this.#refresh();
  }

  leave(): void {
    this.#playing = false;
    this.#refresh();
  }

  /** Steps from one picture to the next. Past the fastest glide it is a silent time-lapse. */
  get #stride(): number {
    return this.#speed > FASTEST_GLIDE ? this.#speed / 2 : 1;
  }

  #shift(by: number): void {
    const speeds = this.#speeds;
    this.#speed = speeds.at((speeds.indexOf(this.#speed) + by) % speeds.length) ?? 1;
  }

  #toggle(): void {
    this.#playing = !this.#playing;
    if (this.state.steps >= this.#length) this.#seek(0);
  }

  #seek(wanted: number): void {
    const steps = Math.max(0, Math.min(wanted, this.#length));
    const bookmark = this.#bookmarks.findLast((state) => state.steps <= steps);
    const isNearer = this.state.steps <= steps && this.state.steps > (bookmark?.steps ?? 0);
    this.state = cloneState(isNearer || !bookmark ? this.state : bookmark);
    while (this.state.steps < steps) advance(this.state, { turn: this.#turns[this.state.steps] });
    this.#app.display.cutTo(this.state);
    this.#refresh();
  }

  #refresh(): void {
    if (this.state.steps >= this.#length) this.#playing = false;
    this.#deck.show(this.state.steps, this.#playing, this.#speed);
  }
}
