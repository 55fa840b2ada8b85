import { type Board, boardKey } from "@core/ranking-protocol/board";
import {
  ISSUED,
  type Issued,
  RECEIPT,
  REFUSAL,
  type Receipt,
  STANDINGS,
  type Standings,
} from "@core/ranking-protocol/replies";
import * as v from "valibot";

const TIMEOUT_MS = 15_000;
const TOO_MANY_REQUESTS = 429;

/** A refusal is final. Anything else that goes wrong, such as a proxy's error page, may come right later. */
export type Answer<Value> =
  | { readonly kind: "answered"; readonly value: Value }
  | { readonly kind: "refused"; readonly error: string }
  | { readonly kind: "unreachable" };

/** The leaderboard's routes. None of them rejects. */
export class Server {
  readonly #api: string;

  constructor(api: string) {
    this.#api = api.replace(/\/?$/, "/");
  }

  issue({ mode, difficulty, day }: Board, rules: number): Promise<Answer<Issued>> {
    return this.#ask(ISSUED, "runs", { mode, difficulty, daily: day !== undefined, rules });
  }

  submit(ticket: string, name: string, replay: unknown): Promise<Answer<Receipt>> {
    return this.#ask(RECEIPT, "scores", { ticket, name, replay });
  }

  standings({ day, ...board }: Board): Promise<Answer<Standings>> {
    return this.#ask(STANDINGS, `scores/${boardKey(board)}${day ? `?day=${day}` : ""}`);
  }

  replay(id: number): Promise<Answer<unknown>> {
    return this.#ask(v.unknown(), `replays/${id}`);
  }

  async #ask<Value>(schema: v.GenericSchema<unknown, Value>, path: string, body?: object): Promise<Answer<Value>> {
    const post = body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    try {
      const response = await fetch(this.#api + path, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
      const reply: unknown = await response.json();
      if (response.ok) return { kind: "answered", value: v.parse(schema, reply) };
      if (response.status >= 500 || response.status === TOO_MANY_REQUESTS) return { kind: "unreachable" };
      return { kind: "refused", error: v.parse(REFUSAL, reply).error };
    } catch {
      return { kind: "unreachable" };
    }
  }
}
