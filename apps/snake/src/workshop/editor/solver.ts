import type { Snapshot } from "../editing/session.ts";
import type { Finding } from "./solving.ts";

/** Asks a worker for a way through. A new question ends any search that is still going. */
export class Solver {
  readonly #answer: (finding: Finding | undefined) => void;
  #worker?: Worker;
  #isBusy = false;

  /** `answer` gets undefined if the worker cannot be run. */
  constructor(answer: (finding: Finding | undefined) => void) {
    this.#answer = answer;
  }

  ask(question: Snapshot): void {
    this.giveUp();
    this.#worker ??= this.#start();
    this.#isBusy = true;
    this.#worker.postMessage(question);
  }

  /** An idle worker is kept for the next question. */
  giveUp(): void {
    if (this.#isBusy) this.close();
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }

  #start(): Worker {
    const worker = new Worker("solver-worker.js");
    worker.addEventListener("message", ({ data }: MessageEvent<Finding>) => {
      if (worker !== this.#worker) return;
      this.#isBusy = !data.isLast;
      this.#answer(data);
    });
    worker.addEventListener("error", () => {
      if (worker !== this.#worker) return;
      this.close();
      this.#answer(undefined);
    });
    return worker;
  }
}
