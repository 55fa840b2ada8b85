import type { Board } from "@core/ranking-protocol/board";
import type { Entry, Standings } from "@core/ranking-protocol/replies";
import { showNotice } from "@core/shell/notice";
import { InputError, parseReplay } from "@core/snake";
import type { Answer, Server } from "../ranking/server.ts";
import { boardScreen } from "../screens/board.ts";
import type { App } from "./show.ts";

export interface Surroundings {
  /** Leaves the board. */
  back(): void;
  /** Brings back the show that the board was over, after a replay. */
  restore(): void;
  again?(): void;
  /** How the player's own run has fared. */
  news?(): string;
}

/** The leaderboard's screen, and what it has to fetch. */
export class BoardView {
  readonly #app: App;
  readonly #server: Server;
  readonly #around: Surroundings;
  #board: Board;
  #standings?: Answer<Standings>;
  #element?: HTMLElement;
  /** Counts requests, so that a slow answer cannot replace a later one. */
  #asked = 0;

  constructor(app: App, server: Server, board: Board, around: Surroundings) {
    this.#app = app;
    this.#server = server;
    this.#board = board;
    this.#around = around;
  }

  get isOpen(): boolean {
    return this.#element?.isConnected ?? false;
  }

  open(): void {
    this.#app.display.menus.open(() => this.#draw(), this.#around.back);
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    const standings = await this.#server.standings(this.#board);
    if (asked !== this.#asked) return;
    this.#standings = standings;
    if (this.isOpen) this.#app.display.menus.redraw();
  }

  #draw(): HTMLElement {
    const { back, again, news } = this.#around;
    const choose = (board: Board): void => {
      this.#board = board;
      this.#standings = undefined;
      void this.refresh();
    };
    const view = { board: this.#board, standings: this.#standings, news: news?.() };
    this.#element = boardScreen(this.#app.saves, view, { choose, watch: (entry) => this.#watch(entry), back, again });
    return this.#element;
  }

  async #watch({ id, name }: Entry): Promise<void> {
    const { words } = this.#app.saves;
    const answer = await this.#server.replay(id);
    if (!this.isOpen) return;
    if (answer.kind !== "answered") {
      const { withheld, gone, unreachable } = words.ranking;
      showNotice(answer.kind === "unreachable" ? unreachable : answer.error === "withheld" ? withheld : gone);
      return;
    }
    const close = (): void => {
      this.#around.restore();
      this.open();
    };
    try {
      this.#app.watch({ ...parseReplay(answer.value), name }, close);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      showNotice(words.ranking.newer);
    }
  }
}
