import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Direction } from "@core/snake";
import type { Answer, Question } from "./messages.ts";

export interface Limits {
  readonly loadMs: number;
  readonly moveMs: number;
}

/** The files that a bot's process is started with. */
export interface Program {
  readonly host: string;
  readonly bundle: string;
  readonly source: string;
}

/** A bot in a process of its own, so that whatever it does wrong, the lab goes on. It knows no game's rules. */
export class BotProcess {
  readonly #program: Program;
  readonly #limits: Limits;
  #child?: ChildProcess;
  /** What went wrong while no question was open, such as an error in a timer. */
  #lateFault?: string;
  #listener?: (answer: Answer<Direction>) => void;
  #board?: object;

  constructor(program: Program, limits: Limits) {
    this.#program = program;
    this.#limits = limits;
  }

  /** Loads the bot unless it is running, and returns what went wrong, if anything. */
  async start(): Promise<string | undefined> {
    if (this.#child) return undefined;
    const { host, bundle, source } = this.#program;
    // What a bot prints goes to standard error, and so stays out of the results.
    const child = fork(host, [bundle, source], { execArgv: ["--enable-source-maps"], stdio: ["ignore", 2, 2, "ipc"] });
    this.#child = child;
    this.#lateFault = undefined;
    const hear = (answer: Answer<Direction>): void => {
      if (child !== this.#child) return;
      if (this.#listener) this.#listener(answer);
      else this.#lateFault ??= answer.fault;
    };
    child.on("message", hear);
    child.on("error", ({ message }) => hear({ fault: `could not be run: ${message}` }));
    child.on("exit", (code, signal) => hear({ fault: `ended its process (${signal ?? `exit code ${code}`})` }));
    return (await this.#answer(this.#limits.loadMs, "did not finish")).fault;
  }

  /** Asks a bot that has been started for its turn. After a fault it must be started again. */
  ask(state: { readonly board: object }, isFirst: boolean, seat?: number): Promise<Answer<Direction>> {
    const isKnown = !isFirst && state.board === this.#board;
    const question: Question = { isFirst, state: isKnown ? { ...state, board: undefined } : state, seat };
    this.#board = state.board;
    // A failure to send means that the process has ended, which is reported as that.
    this.#child?.send(question, () => {});
    return this.#answer(this.#limits.moveMs, "gave no answer");
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async #answer(withinMs: number, tooSlow: string): Promise<Answer<Direction>> {
    let timer: NodeJS.Timeout | undefined;
    const answer = await new Promise<Answer<Direction>>((resolve) => {
      this.#listener = resolve;
      if (this.#lateFault) resolve({ fault: this.#lateFault });
      // An answer that came while the lab itself was held up is read first.
      timer = setTimeout(() => setImmediate(resolve, { fault: `${tooSlow} in ${withinMs} ms` }), withinMs);
    });
    clearTimeout(timer);
    this.#listener = undefined;
    if (answer.fault) await this.stop();
    return answer;
  }
}
