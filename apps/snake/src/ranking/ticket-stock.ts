import { type Board, boardKey } from "@core/ranking-protocol/board";
import type { Server } from "./server.ts";

/** A run starts only on a ticket with this long left. A daily one therefore gives way to the next day's at midnight. */
const LEAST_LEFT_MS = 3_600_000;
/** An older one is swapped, so that a failed upload has most of a day in which to be retried. */
const RENEW_AFTER_MS = 3_600_000;

export interface Ticket {
  readonly signed: string;
  readonly seed: number;
  /** With the date, if it is a daily one. */
  readonly board: Board;
  /** By this device's clock, which need not agree with the server's. */
  readonly expiresAt: number;
}

/** Tickets fetched ahead, one for each board, so that starting a run never waits. */
export class TicketStock {
  readonly #server: Server;
  readonly #held = new Map<string, { ticket: Ticket; fetchedAt: number }>();
  readonly #asking = new Map<string, Promise<boolean>>();

  constructor(server: Server) {
    this.#server = server;
  }

  /** Resolves to whether there is now a ticket for the board, or false if it could not be renewed. */
  stock(board: Board): Promise<boolean> {
    const key = boardKey(board);
    const fetchedAt = this.#held.get(key)?.fetchedAt ?? 0;
    if (this.has(board) && Date.now() < fetchedAt + RENEW_AFTER_MS) return Promise.resolve(true);
    const asking = this.#asking.get(key) ?? this.#fetch(board).finally(() => this.#asking.delete(key));
    this.#asking.set(key, asking);
    return asking;
  }

  has(board: Board): boolean {
    return (this.#held.get(boardKey(board))?.ticket.expiresAt ?? 0) - Date.now() >= LEAST_LEFT_MS;
  }

  take(board: Board): Ticket | undefined {
    const ticket = this.has(board) ? this.#held.get(boardKey(board))?.ticket : undefined;
    this.#held.delete(boardKey(board));
    void this.stock(board);
    return ticket;
  }

  async #fetch(board: Board): Promise<boolean> {
    const answer = await this.#server.issue(board);
    if (answer.kind !== "answered") return false;
    const { ticket: signed, seed, day, issuedAt, expiresAt } = answer.value;
    const fetchedAt = Date.now();
    const ticket = {
      signed,
      seed,
      board: { ...board, day },
      expiresAt: fetchedAt + Date.parse(expiresAt) - Date.parse(issuedAt),
    };
    this.#held.set(boardKey(board), { ticket, fetchedAt });
    return true;
  }
}
