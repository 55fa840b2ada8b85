import { Controls } from "@core/shell/controls";
import { createGame, type Direction, type State, step } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { type Action, isDirection } from "../input.ts";
import { optionsScreen } from "../screens/options.ts";
import { pauseScreen } from "../screens/pause.ts";
import { runDeck } from "../screens/run-deck.ts";
import { TurnQueue } from "../turn-queue.ts";
import { type RunPlan, rankedPlan } from "./plan.ts";
import { offerResult } from "./result.ts";
import type { App, Show, Turn } from "./show.ts";

const COUNTDOWN = { from: 3, beatMs: 550 };
/** The crash stays in view this long before the result covers it, which also outlasts a panicked key. */
const AFTERMATH_MS = 1000;

/** A game being played, from the wait for its first input to its result. */
export class Run implements Show {
  state: State;
  readonly #app: App;
  readonly #plan: RunPlan;
  readonly #turns: Turn[] = [];
  readonly #presses = new Controls<Direction>();
  readonly #autopilot?: (state: State) => Direction;
  /** The record when the run began. */
  readonly #best: number;
  #queue = new TurnQueue();
  #phase: "waiting" | "countdown" | "playing" | "paused" | "aftermath" | "over";
  /** Left of the countdown or the aftermath. */
  #timerMs = 0;

  constructor(app: App, plan: RunPlan) {
    this.#app = app;
    this.#plan = plan;
    this.state = createGame(plan.options);
    this.#best = app.saves.bestOf(this.state.mode, this.state.difficulty, this.state.rules)?.score ?? 0;
    this.#autopilot = plan.auto ? createAutopilot() : undefined;
    this.#phase = plan.auto ? "playing" : "waiting";
    this.#setStage();
    app.display.introduce(this.state);
    if (!plan.auto) app.display.promptToStart(this.#remark);
  }

  stepMs(): number {
    return this.state.stepMs;
  }

  isPaused(): boolean {
    return this.#phase !== "playing";
  }

  step(dueAt: number): void {
    const previous = this.state;
    for (const turn of this.#presses.sample(dueAt).pressed) this.#queue.push(turn, previous.snake);
    const turn = this.#autopilot?.(previous) ?? this.#queue.take(previous.snake);
    this.#turns.push(turn);
    this.state = step(previous, { turn });
    this.#app.display.present(previous, this.state, true);

    if (this.state.status !== "playing") {
      this.#phase = "aftermath";
      this.#timerMs = AFTERMATH_MS;
      this.#record();
    } else if (this.state.mode === "levels" && this.state.stage > previous.stage) {
      // The snake has been put back at the start, so the player needs a moment to find it.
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
    if (isDirection(action)) this.#queue.push(action, this.state.snake);
    this.#phase = "playing";
    this.#app.display.count(0);
    this.#app.stepNow();
  }

  leave(): void {
    if (this.#phase === "playing" || this.#phase === "countdown") this.#pause();
  }

  /** A ticket that comes before the first move is still in time. */
  #takeLateTicket(): void {
    const { ranking } = this.#app;
    const { board, ticket } = this.#plan;
    if (board && !ticket && ranking?.tickets.has(board)) this.#app.play(rankedPlan(ranking, board));
  }

  get #remark(): string | undefined {
    const { board, ticket } = this.#plan;
    const { unranked, daily } = this.#app.saves.words.ranking;
    if (this.#app.ranking && board && !ticket) return unranked.unreachable;
    return board?.day && daily;
  }

  #setStage(): void {
    const { display, saves } = this.#app;
    const { toBeat } = this.#plan;
    display.open(
      "run",
      this.state,
      toBeat === undefined ? { kind: "best", score: this.#best } : { kind: "toBeat", score: toBeat },
    );
    display.setDeck(runDeck(saves, (action) => this.act(action)));
  }

  #pause(): void {
    if (this.#phase === "aftermath" || this.#phase === "over") return;
    const { display, saves } = this.#app;
    const resume = (): void => {
      this.#setStage();
      this.#countDown();
    };
    const menu = (): void =>
      display.menus.open(
        () =>
          pauseScreen(saves.words, {
            resume,
            options: () => display.menus.open(() => optionsScreen(saves, menu), menu),
            quit: () => this.#app.openTitle(),
          }),
        resume,
      );
    this.#phase = "paused";
    display.count(0);
    // The page may be closed from here, and the score so far should not be lost with it.
    this.#record();
    menu();
  }

  #countDown(): void {
    this.#phase = "countdown";
    this.#timerMs = COUNTDOWN.from * COUNTDOWN.beatMs;
    this.#presses.releaseAll();
    this.#queue = new TurnQueue();
  }

  get #counts(): boolean {
    return !this.#plan.auto && (this.#plan.options.startStage ?? 1) === 1;
  }

  #record(): void {
    if (this.#counts) this.#app.saves.record(this.state);
  }

  #showResult(): void {
    const { score } = this.state;
    const isRecord = this.#counts && score > this.#best;
    this.#phase = "over";
    offerResult(this.#app, {
      plan: this.#plan,
      state: this.state,
      turns: this.#turns,
      honour:
        score > (this.#plan.toBeat ?? Number.POSITIVE_INFINITY) ? "challengeWon" : isRecord ? "newRecord" : undefined,
      restage: (): void => {
        this.#app.resume(this);
        this.#setStage();
      },
    });
  }
}
