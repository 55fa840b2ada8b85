import { type Board, boardKey, UNNAMED_RULES } from "@core/ranking-protocol/board";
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
import { NEWEST_RULES } from "../newest-rules.ts";

const TIMEOUT_MS = 15_000;
/** On top of that, for a long run on a poor line: two kilobytes a second. */
const MS_PER_CHARACTER = 0.5;
/** Request Timeout and Too Many Requests. */
const TRY_AGAIN = [408, 429];

/** A refusal is final. Anything else that goes wrong, such as a proxy's error page, may come right later. */
export type Answer<Value> =
  | { readonly kind: "answered"; readonly value: Value }
  | { readonly kind: "refused"; readonly error: string }
  | { readonly kind: "unreachable" };

/** The leaderboard's routes, for the newest rules. None of them rejects. */
export class Server {
  readonly #api: string;
  /** By request, when its Retry-After runs out. Until then it is not sent. */
  readonly #notBefore = new Map<string, number>();

  constructor(api: string) {
    this.#api = api.replace(/\/?$/, "/");
  }

  issue({ mode, difficulty, day }: Board): Promise<Answer<Issued>> {
    return this.#ask(ofOurRules(ISSUED), "runs", { mode, difficulty, daily: day !== undefined, rules: NEWEST_RULES });
  }

  submit(ticket: string, name: string, replay: unknown): Promise<Answer<Receipt>> {
    return this.#ask(RECEIPT, "scores", { ticket, name, replay });
  }

  standings({ day, ...board }: Board): Promise<Answer<Standings>> {
    const query = new URLSearchParams({ ...(day && { day }), rules: String(NEWEST_RULES) });
    return this.#ask(ofOurRules(STANDINGS), `scores/${boardKey(board)}?${query}`);
  }

  replay(id: number): Promise<Answer<unknown>> {
    return this.#ask(v.unknown(), `replays/${id}`);
  }

  async #ask<Value>(schema: v.GenericSchema<unknown, Value>, path: string, body?: object): Promise<Answer<Value>> {
    const sent = JSON.stringify(body) ?? "";
    if (performance.now() < (this.#notBefore.get(path + sent) ?? 0)) return { kind: "unreachable" };
    const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: sent };
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS + Math.ceil(MS_PER_CHARACTER * sent.length));
      const response = await fetch(this.#api + path, { ...post, signal });
      const waitSeconds = Number(response.headers.get("Retry-After"));
      if (waitSeconds > 0) this.#notBefore.set(path + sent, performance.now() + 1000 * waitSeconds);
      return answerOf(schema, response.status, await response.json());
    } catch {
      return { kind: "unreachable" };
    }
  }
}

export function answerOf<Value>(
  schema: v.GenericSchema<unknown, Value>,
  status: number,
  reply: unknown,
): Answer<Value> {
  const hundreds = Math.floor(status / 100);
  const answer = v.safeParse(schema, reply);
  if (hundreds === 2 && answer.success) return { kind: "answered", value: answer.output };
  // An honest run is too fast only if the server's clock has been set back, and then only for a while.
  if (hundreds === 4 && !TRY_AGAIN.includes(status) && v.is(REFUSAL, reply) && reply.error !== "too-fast")
    return { kind: "refused", error: reply.error };
  return { kind: "unreachable" };
}

/** An older server answers with the boards of the only rules it knows, which must not pass for ours. */
function ofOurRules<Reply extends { rules?: number }>(
  schema: v.GenericSchema<unknown, Reply>,
): v.GenericSchema<unknown, Reply> {
  return v.pipe(
    schema,
    v.check(({ rules = UNNAMED_RULES }) => rules === NEWEST_RULES),
  );
}
