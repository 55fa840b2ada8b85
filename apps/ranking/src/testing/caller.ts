import type { Board } from "@core/ranking-protocol/board";
import type { Entry } from "@core/ranking-protocol/replies";
import type { Replay } from "@core/snake";
import { finishedRun } from "./runs.ts";

export interface Reply {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Record<string, unknown>;
}

export interface Played {
  readonly ticket: string;
  readonly name: string;
  readonly replay: Replay;
}

const USUAL: Board = { mode: "classic", difficulty: "hard" };

/** Someone's program, which knows the leaderboard only by its routes. */
export class Caller {
  readonly url: string;

  constructor(url: string) {
    this.url = url;
  }

  /** A string is sent as it is, and any other body as JSON. */
  async ask(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Reply> {
    const sent = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(`${this.url}api/${path}`, { method, body: sent, headers });
    return { status: response.status, headers: response.headers, body: JSON.parse((await response.text()) || "{}") };
  }

  /** Takes a ticket and plays it. With no steps by the autopilot, the run is short enough to be sent at once. */
  async play(name: string, steps = 0, { mode, difficulty, day }: Board = USUAL): Promise<Played> {
    const { body } = await this.ask("POST", "runs", { mode, difficulty, daily: day !== undefined });
    return {
      ticket: String(body.ticket),
      name,
      replay: finishedRun({ mode, difficulty, seed: Number(body.seed) }, steps),
    };
  }

  submit(run: unknown): Promise<Reply> {
    return this.ask("POST", "scores", run);
  }

  async top(path = "classic/hard?take=50"): Promise<Entry[]> {
    return (await this.ask("GET", `scores/${path}`)).body.scores as Entry[];
  }
}
