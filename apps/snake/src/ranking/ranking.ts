import { type Board, DAILY, RANKED_MODES } from "@core/ranking-protocol/board";
import { RANKING_META } from "@core/ranking-protocol/page";
import type { KeptRuns } from "../kept/kept-runs.ts";
import type { Saves } from "../saves.ts";
import { Outbox, type Outcome, type Upload } from "./outbox.ts";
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
  readonly #outbox: Outbox;
  readonly #saves: Saves;
  readonly #runs: KeptRuns;
  /** What the player has yet to be told, by ticket. */
  readonly #news = new Map<string, Outcome>();
  #waitMs = WAIT_MS.least;
  #leftMs = 0;

  /** Undefined if the page names no leaderboard. */
  static ofPage(saves: Saves, runs: KeptRuns): Ranking | undefined {
    const api = document.querySelector<HTMLMetaElement>(`meta[name="${RANKING_META}"]`)?.content.trim();
    return api ? new Ranking(new Server(api), saves, runs) : undefined;
  }

  private constructor(server: Server, saves: Saves, runs: KeptRuns) {
    this.server = server;
    this.tickets = new TicketStock(server);
    this.#outbox = new Outbox(server, saves.report, (outcome, ticket) => this.#hear(outcome, ticket, false));
    this.#outbox.watch();
    this.#runs = runs;
    this.#saves = saves;
    addEventListener("online", () => this.catchUp());
    void this.catchUp();
  }

  /** `tell` hears how the score fares, and returns whether it could tell the player. If not, it becomes news. */
  send(upload: Upload, tell: (outcome: Outcome) => boolean): Promise<void> {
    const sending = this.#outbox.send(upload, (outcome, ticket) => this.#hear(outcome, ticket, tell(outcome)));
    this.#runs.setSent(upload.ticket, true);
    return sending;
  }

  /** What became of scores while the player was elsewhere, once. Empty if there is nothing to say. */
  takeNews(): string {
    const texts = [...this.#news.values()].map((outcome) => outcomeText(this.#saves.words, outcome));
    this.#news.clear();
    return [...new Set(texts)].join(" ");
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
    const done = await Promise.all([this.#outbox.retry(), ...boards.map((board) => this.tickets.stock(board))]);
    this.#waitMs = done.every(Boolean) ? WAIT_MS.least : Math.min(2 * this.#waitMs, WAIT_MS.most);
  }

  #hear(outcome: Outcome, ticket: string, isTold: boolean): void {
    if (outcome.kind === "refused") this.#runs.setSent(ticket, false);
    if (isTold) this.#news.delete(ticket);
    else this.#news.set(ticket, outcome);
  }
}
