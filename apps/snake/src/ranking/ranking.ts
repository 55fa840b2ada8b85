import { type Board, DAILY, RANKED_MODES } from "@core/ranking-protocol/board";
import { RANKING_META } from "@core/ranking-protocol/page";
import { showNotice } from "@core/shell/notice";
import type { Saves } from "../saves.ts";
import { Outbox } from "./outbox.ts";
import { outcomeText } from "./outcome-text.ts";
import { Server } from "./server.ts";
import { TicketStock } from "./ticket-stock.ts";

export const TODAY: Board = { ...DAILY, day: "today" };
/** Between rounds. It doubles for as long as the server is away. */
const WAIT_MS = { least: 4000, most: 64_000 };

/** The game's side of the leaderboard. It works in the background, and play never waits for it. */
export class Ranking {
  readonly server: Server;
  readonly tickets: TicketStock;
  readonly outbox: Outbox;
  readonly #saves: Saves;
  #waitMs = WAIT_MS.least;
  #leftMs = 0;

  /** Undefined if the page names no leaderboard. */
  static ofPage(saves: Saves): Ranking | undefined {
    const api = document.querySelector<HTMLMetaElement>(`meta[name="${RANKING_META}"]`)?.content.trim();
    return api ? new Ranking(new Server(api), saves) : undefined;
  }

  private constructor(server: Server, saves: Saves) {
    this.server = server;
    this.tickets = new TicketStock(server);
    this.outbox = new Outbox(server, saves.report, (outcome) => showNotice(outcomeText(saves.words, outcome)));
    this.#saves = saves;
    addEventListener("online", () => this.catchUp());
    void this.catchUp();
  }

  pass(elapsedMs: number): void {
    this.#leftMs -= elapsedMs;
    if (this.#leftMs <= 0) void this.catchUp();
  }

  /** Fetches whatever tickets the title screen could need, and sends whatever scores are waiting. */
  async catchUp(): Promise<void> {
    const { difficulty } = this.#saves.settings;
    const boards = [...RANKED_MODES.map((mode) => ({ mode, difficulty })), TODAY];
    this.#leftMs = this.#waitMs;
    const done = await Promise.all([this.outbox.retry(), ...boards.map((board) => this.tickets.stock(board))]);
    this.#waitMs = done.every(Boolean) ? WAIT_MS.least : Math.min(2 * this.#waitMs, WAIT_MS.most);
  }
}
