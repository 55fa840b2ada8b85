import type { Receipt } from "@core/ranking-protocol/replies";
import { type Format, type StorageProblem, Store } from "@core/shell/store";
import * as v from "valibot";
import type { Answer, Server } from "./server.ts";

const UPLOAD = v.object({ ticket: v.string(), name: v.string(), replay: v.unknown(), expiresAt: v.number() });
type Upload = v.InferOutput<typeof UPLOAD>;

/** A ticket and a replay each name their rules. Neither is ever upgraded here: the server knows a retry by their being the same. */
export const UPLOADS: Format<Upload[]> = {
  key: "fliperama.snake.uploads",
  upgrades: [],
  schema: v.array(UPLOAD),
  initial: [],
};

export type Listener = (outcome: Answer<Receipt>) => void;

/** Scores on their way to the leaderboard. Each is stored before it is sent, and until the server has answered. */
export class Outbox {
  readonly #server: Server;
  readonly #uploads: Store<Upload[]>;
  readonly #sending = new Set<string>();
  readonly #listeners = new Map<string, Listener>();
  readonly #lateListener: Listener;

  /** `lateListener` hears the end of uploads left by an earlier visit. */
  constructor(server: Server, report: (problem: StorageProblem) => void, lateListener: Listener) {
    this.#server = server;
    this.#uploads = new Store(UPLOADS, report);
    this.#lateListener = lateListener;
  }

  /** `listener` hears of the first try, and of the one that ends the matter. */
  async send(upload: Upload, listener: Listener): Promise<void> {
    this.#uploads.update((uploads) => [...uploads, upload]);
    this.#listeners.set(upload.ticket, listener);
    if (!(await this.#deliver(upload))) listener({ kind: "unreachable" });
  }

  /** Resolves to whether every upload that it tried was settled. Two tabs may both send one: the server counts it once. */
  async retry(): Promise<boolean> {
    let isSettled = true;
    for (const upload of this.#uploads.value)
      if (!this.#sending.has(upload.ticket)) isSettled = (await this.#deliver(upload)) && isSettled;
    return isSettled;
  }

  async #deliver({ ticket, name, replay, expiresAt }: Upload): Promise<boolean> {
    this.#sending.add(ticket);
    const answer = await this.#server.submit(ticket, name, replay);
    this.#sending.delete(ticket);
    if (answer.kind === "unreachable" && Date.now() < expiresAt) return false;
    this.#uploads.update((uploads) => uploads.filter((upload) => upload.ticket !== ticket));
    const listener = this.#listeners.get(ticket) ?? this.#lateListener;
    this.#listeners.delete(ticket);
    listener(answer.kind === "unreachable" ? { kind: "refused", error: "ticket-expired" } : answer);
    return true;
  }
}
