import type { Receipt } from "@core/ranking-protocol/replies";
import { type Format, type StorageProblem, Store } from "@core/shell/store";
import * as v from "valibot";
import type { Answer, Server } from "./server.ts";

const UPLOAD = v.object({ ticket: v.string(), name: v.string(), replay: v.unknown(), expiresAt: v.number() });
export type Upload = v.InferOutput<typeof UPLOAD>;

/** A ticket and a replay each name their rules. Neither is ever upgraded here: the server knows a retry by their being the same. */
export const UPLOADS: Format<Upload[]> = {
  key: "fliperama.snake.uploads",
  upgrades: [],
  schema: v.array(UPLOAD),
  initial: [],
};

/** How a score has fared. One that waits to be sent again `isStored` if it will outlast the page. */
export type Outcome =
  | Exclude<Answer<Receipt>, { kind: "unreachable" }>
  | { readonly kind: "sending" }
  | { readonly kind: "waiting"; readonly isStored: boolean };

type Listener = (outcome: Outcome, ticket: string) => void;

/** Scores on their way to the leaderboard. Each is stored before it is sent, and until the server has answered. */
export class Outbox {
  readonly #server: Server;
  readonly #uploads: Store<Upload[]>;
  readonly #sending = new Set<string>();
  /** This page's own, by ticket. Should another tab deliver one, the server gives its receipt again. */
  readonly #own = new Map<string, { upload: Upload; listener: Listener }>();
  readonly #lateListener: Listener;

  /** `lateListener` hears the end of uploads left by an earlier visit or another tab. */
  constructor(server: Server, report: (problem: StorageProblem) => void, lateListener: Listener) {
    this.#server = server;
    this.#uploads = new Store(UPLOADS, report);
    this.#lateListener = lateListener;
  }

  /** Takes in what other tabs queue from now on, since they may close before it is sent. */
  watch(): void {
    this.#uploads.watch();
  }

  /** `listener` hears of the first try, and of the one that ends the matter. */
  async send(upload: Upload, listener: Listener): Promise<void> {
    const isStored = this.#uploads.update((uploads) => [...uploads, upload]);
    this.#own.set(upload.ticket, { upload, listener });
    if (!(await this.#deliver(upload))) listener({ kind: "waiting", isStored }, upload.ticket);
  }

  /** Resolves to whether every upload that it tried was settled. Two tabs may both send one: the server counts it once. */
  async retry(): Promise<boolean> {
    let isSettled = true;
    const own = [...this.#own.values()].map(({ upload }) => upload);
    for (const upload of [...own, ...this.#uploads.value.filter(({ ticket }) => !this.#own.has(ticket))])
      if (this.#isDue(upload.ticket)) isSettled = (await this.#deliver(upload)) && isSettled;
    return isSettled;
  }

  /** Another round or another tab may have got to it while an earlier upload was on its way. */
  #isDue(ticket: string): boolean {
    const isQueued = this.#own.has(ticket) || this.#uploads.value.some((upload) => upload.ticket === ticket);
    return isQueued && !this.#sending.has(ticket);
  }

  async #deliver({ ticket, name, replay, expiresAt }: Upload): Promise<boolean> {
    this.#sending.add(ticket);
    const answer = await this.#server.submit(ticket, name, replay);
    this.#sending.delete(ticket);
    if (answer.kind === "unreachable" && Date.now() < expiresAt) return false;
    this.#uploads.update((uploads) => uploads.filter((upload) => upload.ticket !== ticket));
    const listener = this.#own.get(ticket)?.listener ?? this.#lateListener;
    this.#own.delete(ticket);
    listener(answer.kind === "unreachable" ? { kind: "refused", error: "ticket-expired" } : answer, ticket);
    return true;
  }
}
