import { Controls } from "@core/shell/controls";
import { holdNotices } from "@core/shell/notice";
import type { Direction, State } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { type Action, isDirection } from "../input.ts";
import type { Progress } from "../kept/progress.ts";
import { noteOnScreen } from "../notices.ts";
import type { Mark } from "../screens/hud.ts";
import { optionsScreen } from "../screens/options.ts";
import { pauseScreen } from "../screens/pause.ts";
import { runDeck } from "../screens/run-deck.ts";
import { rankedPlan } from "./plan.ts";
import { offerResult } from "./result.ts";
import { keepingText, markFor, startRemark } from "./run-remarks.ts";
import type { App, Show } from "./show.ts";

const COUNTDOWN = { from: 3, beatMs: 550 };
/** The crash stays in view this long before the result covers it, which also outlasts a panicked key. */
const AFTERMATH_MS = 1000;

/** What a kind of run shows round the game, in place of the usual. */
export interface RunHost {
  mark(): Mark;
  remark(): string | undefined;
  pauseScreen(resume: () => void, options: () => void): HTMLElement;
  /** `restage` brings the run's last picture back, after a replay. */
  offerResult(restage: () => void): void;
}

/** A game being played, from the wait for its first input to its result. A kept one opens paused, or at its result. */
export class Run implements Show {
  readonly #app: App;
  readonly #progress: Progress;
  readonly #host: RunHost;
  readonly #presses = new Controls<Direction>();
  readonly #autopilot?: (state: State) => Direction;
  #phase: "waiting" | "countdown" | "playing" | "paused" | "aftermath" | "over" = "waiting";
  /** Left of the countdown or the aftermath. */
  #timerMs = 0;

  constructor(app: App, progress: Progress, host = usualHost(app, progress)) {
    this.#app = app;
    this.#host = host;
    this.#progress = progress;
    this.#autopilot = progress.plan.auto ? createAutopilot() : undefined;
    this.#setStage();
    if (this.state.status !== "playing") this.#showResult();
    else if (this.state.steps > 0) this.#showPause();
    else this.#awaitStart();
  }

  get state(): State {
    return this.#progress.state;
  }

  stepMs(): number {
    return this.state.stepMs;
  }

  isPaused(): boolean {
    return this.#phase !== "playing";
  }

  step(dueAt: number): void {
    const previous = this.state;
    const { queue } = this.#progress;
    this.#queuePresses(dueAt);
    this.#progress.step(this.#autopilot?.(previous) ?? queue.take(previous.snake));
    this.#app.display.present(previous, this.state, true);

    if (this.state.status !== "playing") {
      this.#phase = "aftermath";
      this.#timerMs = AFTERMATH_MS;
    } else if (this.state.mode === "levels" && this.state.stage > previous.stage) {
      // The snake has been put back at the start, so the player needs a moment to find it.
      this.#presses.releaseAll();
      queue.clear();
      this.#countDown();
    }
  }

  pass(elapsedMs: number): void {
    if (this.#phase === "waiting") this.#takeLateTicket();
    if (this.#phase !== "countdown" && this.#phase !== "aftermath") return;
    this.#timerMs -= elapsedMs;
    if (this.#phase === "aftermath") {
      if (this.#timerMs <= 0) this.#showResult();
      return;
    }
    this.#app.display.count(Math.ceil(this.#timerMs / COUNTDOWN.beatMs));
    if (this.#timerMs <= 0) this.#phase = "playing";
  }

  act(action: Action): void {
    if (action === "pause" || action === "back") {
      this.#pause();
      return;
    }
    if (this.#phase !== "waiting") {
      if (isDirection(action)) this.#presses.tap(action);
      return;
    }
    // Straight into the queue: a frame's clock can read earlier than a press that came just before it.
    if (isDirection(action)) this.#progress.queue.push(action, this.state.snake);
    this.#phase = "playing";
    holdNotices(true);
    this.#app.display.count(0);
    this.#app.stepNow();
  }

  leave(): void {
    if (this.#phase === "playing" || this.#phase === "countdown") this.#pause();
  }

  hearOtherTab(): void {
    if (this.state.status === "playing" && this.#progress.isStale) this.#giveUp();
    // The record to beat may have changed. Any later phase sets the stage again as it goes on.
    else if (this.#phase === "waiting") this.#resume();
  }

  #giveUp(): void {
    this.#app.openTitle();
    noteOnScreen(this.#app.saves.words.kept.takenOver);
  }

  #queuePresses(until: number): void {
    for (const turn of this.#presses.sample(until).pressed) this.#progress.queue.push(turn, this.state.snake);
  }

  /** A ticket that comes before the first move is still in time. */
  #takeLateTicket(): void {
    const { ranking } = this.#app;
    const { board, ticket } = this.#progress.plan;
    if (board && !ticket && ranking?.tickets.has(board)) this.#app.play(rankedPlan(ranking, board));
  }

  #setStage(): void {
    const { display, saves } = this.#app;
    display.open("run", this.state, this.#host.mark());
    display.setDeck(runDeck(saves, (action) => this.act(action)));
  }

  #awaitStart(): void {
    const { display } = this.#app;
    const { plan } = this.#progress;
    this.#phase = plan.auto ? "playing" : "waiting";
    display.introduce(this.state);
    if (!plan.auto) display.promptToStart(this.#host.remark());
  }

  #pause(): void {
    if (this.#phase === "aftermath" || this.#phase === "over") return;
    this.#queuePresses(Number.POSITIVE_INFINITY);
    this.#progress.save();
    this.#showPause();
  }

  #showPause(): void {
    const { display, saves } = this.#app;
    const resume = (): void => this.#resume();
    const options = (): void => display.menus.open(() => optionsScreen(saves, menu), menu);
    const draw = (): HTMLElement => this.#host.pauseScreen(resume, options);
    const menu = (): void => display.menus.open(draw, resume);
    this.#phase = "paused";
    this.#progress.queue.hold();
    display.count(0);
    menu();
  }

  #resume(): void {
    if (this.#progress.isStale) {
      this.#giveUp();
      return;
    }
    this.#setStage();
    if (this.state.steps === 0) {
      this.#progress.queue.clear();
      this.#awaitStart();
      return;
    }
    // From here on the run is this tab's.
    this.#progress.keep();
    this.#countDown();
  }

  #countDown(): void {
    this.#phase = "countdown";
    holdNotices(true);
    this.#timerMs = COUNTDOWN.from * COUNTDOWN.beatMs;
  }

  #showResult(): void {
    this.#phase = "over";
    this.#host.offerResult(() => {
      this.#app.resume(this);
      this.#setStage();
    });
  }
}

function usualHost(app: App, progress: Progress): RunHost {
  const { saves, ranking, openTitle } = app;
  return {
    mark: (): Mark => markFor(saves, progress),
    remark: (): string | undefined => startRemark(saves.words, progress, ranking !== undefined),
    pauseScreen: (resume, options): HTMLElement =>
      pauseScreen(saves.words, keepingText(saves.words, progress), { resume, options, quit: openTitle }),
    offerResult: (restage): void => offerResult(app, progress, restage),
  };
}
