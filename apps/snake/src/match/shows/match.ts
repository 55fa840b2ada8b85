import { Controls } from "@core/shell/controls";
import { holdNotices } from "@core/shell/notice";
import { tapButton } from "@core/shell/touch";
import { named } from "@core/shell/widgets";
import type { Direction } from "@core/snake";
import type { State } from "@core/snake/match";
import { isDirection } from "../../input.ts";
import { noteOnScreen } from "../../notices.ts";
import { onDemand } from "../../on-demand.ts";
import { optionsScreen } from "../../screens/options.ts";
import { pauseScreen } from "../../screens/pause.ts";
import { icon } from "../../screens/widgets.ts";
import { TurnQueue } from "../../turn-queue.ts";
import { type Press, shapeOfScreen } from "../devices.ts";
import { CpuTurns } from "../model/cpu-turns.ts";
import { matchLink } from "../model/link.ts";
import type { Progress } from "../model/progress.ts";
import { type Device, isCpu, isPad, type Seat, seatTouchedAt } from "../model/seats.ts";
import { resultScreen, unpluggedScreen } from "../screens/cards.ts";
import { matchWords } from "../words.ts";
import { CrashReview, withLatest } from "./crash-review.ts";
import type { MatchHost, MatchShow } from "./host.ts";

const COUNTDOWN = { from: 3, beatMs: 600 };
/** How many times as fast a round goes once only CPUs are left in it. */
const HURRY = 3;

/** A match being played, from its first countdown to its result. A kept one opens paused, or at its result. */
export class Match implements MatchShow {
  readonly #host: MatchHost;
  readonly #progress: Progress;
  readonly #presses = new Controls<{ seat: number; turn: Direction }>();
  readonly #queues: TurnQueue[];
  readonly #cpus = new CpuTurns();
  #phase: "countdown" | "playing" | "review" | "paused" | "over" = "paused";
  #countdownMs = 0;
  #recent: State[] = [];
  #review?: CrashReview;
  /** The seat whose gamepad the open menu is waiting for. */
  #awaited?: Seat;

  constructor(host: MatchHost, progress: Progress) {
    this.#host = host;
    this.#progress = progress;
    this.#queues = progress.seats.map(() => new TurnQueue());
    this.#openView();
    if (this.state.status !== "playing") this.#showResult();
    else if (this.state.steps > 0) this.#showPause();
    else this.#countDown();
  }

  get state(): State {
    return this.#progress.state;
  }

  stepMs(): number {
    const people = this.#progress.seats.flatMap(({ driver }, seat) => (isCpu(driver) ? [] : [this.state.snakes[seat]]));
    return this.state.stepMs / (people.length > 0 && people.every((snake) => snake?.crash) ? HURRY : 1);
  }

  isPaused(): boolean {
    return this.#phase !== "playing";
  }

  step(dueAt: number): void {
    const { state } = this;
    this.#queuePresses(dueAt);
    this.#progress.step(
      this.#progress.seats.map(({ driver }, seat) => {
        const snake = state.snakes[seat];
        if (!snake || snake.crash) return undefined;
        return isCpu(driver) ? this.#cpus.turnOf(state, seat, driver) : this.#queues[seat]?.take(snake);
      }),
    );
    this.#recent = withLatest(this.#recent, this.state);
    this.#host.view.present(this.state);
    if (!this.state.roundOver) return;
    this.#phase = "review";
    this.#review = new CrashReview(this.#host.view, this.#recent);
  }

  pass(elapsedMs: number): void {
    const { app, devices, view } = this.#host;
    devices.pollGamepads();
    if (this.state.options.shape !== shapeOfScreen() && this.#phase !== "review") this.#reshape();
    if (this.#phase === "review") {
      this.#review?.pass(elapsedMs);
      if (this.#review?.isDone) this.#goOn();
    } else if (this.#phase !== "over" && this.#unplugged !== this.#awaited) {
      this.#pause();
    } else if (this.#phase === "countdown") {
      this.#countdownMs -= elapsedMs;
      view.count(Math.ceil(this.#countdownMs / COUNTDOWN.beatMs));
      if (this.#countdownMs > 0) return;
      this.#phase = "playing";
      app.stepNow();
    } else if (this.#phase === "playing") {
      this.#cpus.thinkAhead(this.state, this.#progress.seats);
    }
  }

  paint(progress: number, elapsedMs: number): void {
    this.#host.view.scene.paint(this.#review?.progress ?? (this.#phase === "playing" ? progress : 1), elapsedMs);
  }

  hear({ action, device, from, isWaking }: Press): void {
    const { menus } = this.#host.app.display;
    const { seats } = this.#progress;
    const seat = from ? seatTouchedAt(seats, ...from) : seats.findIndex(({ driver }) => driver === device);
    if (this.#awaited && device && seat === -1) this.#handOver(this.#awaited, device);
    // The press that wakes a gamepad must not choose anything.
    else if (isWaking) return;
    else if (menus.isOpen) menus.act(action);
    else if (action === "pause" || action === "back") this.leave();
    else if (isDirection(action) && seat !== -1) this.#presses.tap({ seat, turn: action });
    else if (action === "confirm" && this.#review?.canSkip) this.#goOn();
  }

  leave(): void {
    if (this.#phase === "review" && this.state.status !== "playing") this.#goOn();
    else if (this.#phase !== "over" && this.#phase !== "paused") this.#pause();
  }

  hearOtherTab(): void {
    if (this.state.status === "playing" && this.#progress.isStale) this.#giveUp();
  }

  /** A seat whose gamepad the browser does not show. After a reload, that is any until one of its buttons is pressed. */
  get #unplugged(): Seat | undefined {
    return this.#progress.seats.find(
      ({ driver }) => isPad(driver) && !this.#host.devices.isPluggedIn(driver as Device),
    );
  }

  #handOver(seat: Seat, driver: Seat["driver"]): void {
    this.#progress.seats = this.#progress.seats.map((other) => (other === seat ? { ...seat, driver } : other));
    this.#pause();
  }

  #giveUp(): void {
    this.#host.openLobby(this.#progress.seats);
    noteOnScreen(matchWords(this.#host.app.saves.words).takenOver);
  }

  #queuePresses(until: number): void {
    for (const { seat, turn } of this.#presses.sample(until).pressed) {
      const snake = this.state.snakes[seat];
      if (snake) this.#queues[seat]?.push(turn, snake);
    }
  }

  #dropPresses(): void {
    this.#presses.releaseAll();
    for (const queue of this.#queues) queue.clear();
  }

  #openView(): void {
    const { app, view } = this.#host;
    const pause = named(
      tapButton("round match-pause", () => this.leave(), icon("pause")),
      app.saves.words.pause,
    );
    view.open(this.#progress.seats, this.state, pause, true);
    this.#recent = [this.state];
  }

  /** The screen has been turned, and the board turns with it. */
  #reshape(): void {
    this.leave();
    this.#progress.tape = this.#progress.tape.shaped(shapeOfScreen());
    this.#dropPresses();
    this.#host.view.cutTo(this.state);
  }

  /** From the end of a round to the next, or to the result. */
  #goOn(): void {
    this.#review = undefined;
    if (this.state.status === "playing") {
      this.#countDown();
      return;
    }
    this.#host.view.play(this.state.status === "won" ? "won" : "lost");
    this.#host.view.cutTo(this.state);
    this.#showResult();
  }

  #countDown(): void {
    if (this.state.roundOver) {
      this.#progress.step([]);
      this.#dropPresses();
    }
    this.#progress.tape = this.#progress.tape.shaped(shapeOfScreen());
    this.#openView();
    this.#host.view.introduce(this.state);
    this.#phase = "countdown";
    this.#countdownMs = COUNTDOWN.from * COUNTDOWN.beatMs;
    holdNotices(true);
  }

  #pause(): void {
    this.#queuePresses(Number.POSITIVE_INFINITY);
    for (const queue of this.#queues) queue.hold();
    this.#progress.save();
    this.#showPause();
  }

  #showPause(): void {
    const { app, view } = this.#host;
    const { menus } = app.display;
    const quit = (): void => this.#host.openLobby(this.#progress.seats);
    const resume = (): void => this.#resume();
    const options = (): void => menus.open(() => optionsScreen(app.saves, menu), menu);
    const keeping = (): string =>
      this.state.steps === 0 ? "" : matchWords(app.saves.words)[this.#progress.isStored ? "stored" : "notStored"];
    const menu = (): void =>
      menus.open(() => pauseScreen(app.saves.words, keeping(), { resume, options, quit }), resume);
    const awaited = this.#unplugged;
    this.#phase = "paused";
    this.#review = undefined;
    this.#awaited = awaited;
    view.cutTo(this.state);
    if (!awaited) menu();
    else
      menus.open(() =>
        unpluggedScreen(app.saves.words, awaited, { cpu: () => this.#handOver(awaited, "normal"), quit }),
      );
  }

  #resume(): void {
    if (this.#progress.isStale) {
      this.#giveUp();
      return;
    }
    // From here on the match is this tab's.
    this.#progress.save();
    this.#countDown();
  }

  #showResult(): void {
    const host = this.#host;
    const { app } = host;
    const { seats, series } = this.#progress;
    const open = (): void =>
      app.display.menus.open(
        () => resultScreen(app.saves.words, { state: this.state, seats, series }, actions),
        actions.lobby,
      );
    const actions = {
      rematch: (): void => host.start(seats, series),
      watch: (): void =>
        host.watch({ seats, tape: this.#progress.tape }, () => {
          host.resume(this);
          this.#openView();
          open();
        }),
      share: (): void => {
        const { share: title, aboutLink: about } = matchWords(app.saves.words);
        const hash = matchLink(seats, this.#progress.tape.replay);
        void onDemand(app.saves, import("../../shows/sharing-view.ts"), (sharing) =>
          sharing.offerLink(app, { title, about, hash }, open),
        );
      },
      lobby: (): void => host.openLobby(seats),
      quit: app.openTitle,
    };
    this.#phase = "over";
    open();
  }
}
