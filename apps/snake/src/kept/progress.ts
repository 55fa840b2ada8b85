import { randomId } from "@core/shell/seed";
import { advance, createGame, type Options, type State, step } from "@core/snake";
import { Pacer, type RecordedRun } from "../race/pacer.ts";
import type { Saves } from "../saves.ts";
import { isOnSmallBoard } from "../small-board.ts";
import { type Turn, TurnQueue } from "../turn-queue.ts";
import { hasRecords, type KeptRun, recordingOf, replaysOf } from "./format.ts";
import type { KeptRuns } from "./kept-runs.ts";

/** A browser that crashes gives no warning, and costs a run at most this many steps. */
const CHECKPOINT_STEPS = 50;

export interface RunPlan {
  readonly options: Options;
  /** A friend's score on the same seed. */
  readonly toBeat?: number;
  /** A run of the same game, to play beside. */
  readonly race?: RecordedRun;
  /** The date of a daily challenge. */
  readonly day?: string;
  readonly isPractice?: boolean;
  readonly auto?: boolean;
  /** Where the run would be ranked. It is only if it has a ticket. */
  readonly board?: KeptRun["board"];
  readonly ticket?: KeptRun["ticket"];
}

/** What a run has come to, and its copy on the device. It knows nothing of the screen. */
export class Progress {
  readonly id: string;
  readonly plan: RunPlan;
  readonly turns: Turn[] = [];
  readonly queue: TurnQueue;
  readonly pacer?: Pacer;
  state: State;
  /** Whether the last save will outlast the page. */
  isStored: boolean;
  readonly #saves: Saves;
  readonly #runs: KeptRuns;
  readonly #race: KeptRun["race"];
  #revision?: string;
  #replays?: KeptRun["replays"];
  #recordScore: number;

  static reopen(saves: Saves, runs: KeptRuns, kept: KeptRun): Progress {
    const { options, turns } = recordingOf(kept);
    const { toBeat, day, board, ticket } = kept;
    const race = kept.race && { ...recordingOf(kept.race), name: kept.race.name, isOwn: kept.race.isOwn };
    const isPractice = kept.variant === "practice";
    const progress = new Progress(saves, runs, { options, toBeat, race, day, isPractice, board, ticket }, kept);
    for (const turn of turns) {
      if (progress.state.status !== "playing") break;
      progress.turns.push(turn);
      advance(progress.state, { turn });
    }
    return progress;
  }

  constructor(saves: Saves, runs: KeptRuns, plan: RunPlan, kept?: KeptRun) {
    const { race } = plan;
    this.id = kept?.id ?? randomId();
    this.plan = plan;
    this.queue = new TurnQueue(kept?.waitingTurns);
    this.state = createGame(plan.options);
    this.pacer = race && new Pacer(race);
    this.isStored = runs.areStored;
    this.#race = race && { replays: replaysOf(race.options, race.turns), name: race.name, isOwn: race.isOwn };
    this.#saves = saves;
    this.#runs = runs;
    this.#revision = kept?.revision;
    this.#recordScore = kept?.recordScore ?? 0;
  }

  /** Another tab has gone on with this run, or deleted it. This copy must not be played or saved. */
  get isStale(): boolean {
    return this.#runs.find(this.id)?.revision !== this.#revision;
  }

  /** Whether its score beat the record, and no run in any tab has done better since. */
  get isRecord(): boolean {
    const { score } = this.state;
    return score > 0 && score === this.#recordScore && score >= (this.#saves.bestFor(this.state)?.score ?? 0);
  }

  /** What sets it apart from the usual game of its mode. A run that skips stages is a practice, whoever set it up. */
  get variant(): KeptRun["variant"] {
    if (this.state.course) return "course";
    if (this.plan.isPractice || (this.plan.options.startStage ?? 1) > 1) return "practice";
    return isOnSmallBoard(this.state) ? "small" : undefined;
  }

  step(turn: Turn): void {
    this.turns.push(turn);
    this.state = step(this.state, { turn });
    if (this.state.status !== "playing") this.save();
    else if (this.state.steps % CHECKPOINT_STEPS === 1) this.keep();
  }

  /** Keeps the run and counts its score so far, since the page may be closed next. */
  save(): void {
    const counts = !this.plan.auto && hasRecords(this);
    if (counts && this.#saves.record(this.state)) this.#recordScore = this.state.score;
    this.keep();
  }

  /** Writes the run, which makes every other tab's copy of it stale. */
  keep(): void {
    const { options, auto, toBeat, day, board, ticket } = this.plan;
    const { mode, difficulty, score, status, steps, timeMs } = this.state;
    if (auto || steps === 0 || this.isStale) return;
    if (day) this.#saves.recordDay(day);
    this.#revision = randomId();
    this.#replays = replaysOf(options, this.turns, this.#replays);
    this.isStored = this.#runs.put({
      id: this.id,
      revision: this.#revision,
      savedAt: Date.now(),
      replays: this.#replays,
      waitingTurns: [...this.queue.waiting],
      mode,
      difficulty,
      score,
      isOver: status !== "playing",
      wonInMs: status === "won" ? timeMs : undefined,
      variant: this.variant,
      recordScore: this.#recordScore,
      isSent: false,
      toBeat,
      race: this.#race,
      day,
      board,
      ticket,
    });
  }
}
