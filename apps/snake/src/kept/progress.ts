import { advance, createGame, type Options, type State, step } from "@core/snake";
import type { Saves } from "../saves.ts";
import { type Turn, TurnQueue } from "../turn-queue.ts";
import { type KeptRun, recordingOf, replaysOf } from "./format.ts";
import type { KeptRuns } from "./kept-runs.ts";

/** A browser that crashes gives no warning, and costs a run at most this many steps. */
const CHECKPOINT_STEPS = 50;

export interface RunPlan {
  readonly options: Options;
  /** A friend's score on the same seed. */
  readonly toBeat?: number;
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
  state: State;
  /** Whether the last save will outlast the page. */
  isStored: boolean;
  readonly #saves: Saves;
  readonly #runs: KeptRuns;
  #revision?: string;
  #replays?: KeptRun["replays"];
  #recordScore: number;

  static reopen(saves: Saves, runs: KeptRuns, kept: KeptRun): Progress {
    const { options, turns } = recordingOf(kept);
    const { toBeat, board, ticket } = kept;
    const progress = new Progress(saves, runs, { options, toBeat, board, ticket }, kept);
    for (const turn of turns) {
      if (progress.state.status !== "playing") break;
      progress.turns.push(turn);
      advance(progress.state, { turn });
    }
    return progress;
  }

  constructor(saves: Saves, runs: KeptRuns, plan: RunPlan, kept?: KeptRun) {
    this.id = kept?.id ?? newId();
    this.plan = plan;
    this.queue = new TurnQueue(kept?.waitingTurns);
    this.state = createGame(plan.options);
    this.isStored = runs.areStored;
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
    const { mode, difficulty, rules, score } = this.state;
    return (
      score > 0 && score === this.#recordScore && score >= (this.#saves.bestOf(mode, difficulty, rules)?.score ?? 0)
    );
  }

  step(turn: Turn): void {
    this.turns.push(turn);
    this.state = step(this.state, { turn });
    if (this.state.status !== "playing") this.save();
    else if (this.state.steps % CHECKPOINT_STEPS === 1) this.keep();
  }

  /** Keeps the run and counts its score so far, since the page may be closed next. */
  save(): void {
    const counts = !this.plan.auto && (this.plan.options.startStage ?? 1) === 1;
    if (counts && this.#saves.record(this.state)) this.#recordScore = this.state.score;
    this.keep();
  }

  /** Writes the run, which makes every other tab's copy of it stale. */
  keep(): void {
    const { options, auto, toBeat, board, ticket } = this.plan;
    const { mode, difficulty, score, status, steps } = this.state;
    if (auto || steps === 0 || this.isStale) return;
    this.#revision = newId();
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
      recordScore: this.#recordScore,
      isSent: false,
      toBeat,
      board,
      ticket,
    });
  }
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
function newId(): string {
  return Math.random().toString(36).slice(2);
}
