import { type Board, boardKey } from "@core/ranking-protocol/board";
import type { Entry, Standings } from "@core/ranking-protocol/replies";
import { InputError, parseReplay } from "@core/snake";
import { noteOnScreen } from "../notices.ts";
import type { RecordedRun } from "../race/pacer.ts";
import type { Ranking } from "../ranking/ranking.ts";
import type { Answer } from "../ranking/server.ts";
import { boardScreen } from "../screens/board.ts";
import { racePlan } from "./plan.ts";
import type { App } from "./show.ts";

/** Between tries of a board that is not answering. */
const RETRY_MS = 4000;
const DAYS = ["today", "yesterday"];

interface Surroundings {
  /** Leaves the board. */
  back(): void;
  /** Brings back the show that the board was over, after a replay. */
  restore(): void;
  again?(): void;
  /** How the player's own run has fared on the board that the view opened with. */
  news?(): string | undefined;
}

/** The leaderboard's screen, and what it has to fetch. */
export class BoardView {
  readonly #app: App;
  readonly #ranking: Ranking;
  readonly #around: Surroundings;
  /** The board that it opened with. After a daily run, it has the run's date. */
  readonly #own: Board;
  #board: Board;
  /** "today" or "yesterday", once it is known which a daily board is. */
  #day?: string;
  #standings?: Answer<Standings>;
  /** Counts requests, so that a slow answer cannot replace a later one. */
  #asked = 0;
  #retryInMs = Number.POSITIVE_INFINITY;
  readonly #draw = (): HTMLElement => this.#drawBoard();

  constructor(app: App, ranking: Ranking, board: Board, around: Surroundings) {
    this.#app = app;
    this.#ranking = ranking;
    this.#own = board;
    this.#board = board;
    this.#around = around;
  }

  get isOpen(): boolean {
    return this.#app.display.menus.isShowing(this.#draw);
  }

  get isOnOwnBoard(): boolean {
    return boardKey({ ...this.#board, day: this.#date ?? this.#board.day }) === boardKey(this.#own);
  }

  open(): void {
    this.#app.display.menus.open(this.#draw, this.#around.back, (elapsedMs) => {
      this.#retryInMs -= elapsedMs;
      if (this.#retryInMs <= 0) void this.refresh();
    });
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    this.#retryInMs = Number.POSITIVE_INFINITY;
    const { day, standings } = await this.#fetch(this.#board);
    if (asked !== this.#asked) return;
    const [wasAway, isAway] = [this.#standings, standings].map((answer) => answer && answer.kind !== "answered");
    if (isAway) this.#retryInMs = RETRY_MS;
    // A score that waits for the server need not wait out a long round.
    else if (wasAway) void this.#ranking.catchUp();
    this.#standings = standings;
    this.#day = day;
    if (this.isOpen && !(wasAway && isAway)) this.#app.display.menus.redraw();
  }

  /** Of the daily board that is showing. */
  get #date(): string | undefined {
    return this.#standings?.kind === "answered" ? this.#standings.value.day : undefined;
  }

  /** Only the server knows whether a date is today or yesterday. For an earlier one, today's board is shown. */
  async #fetch(board: Board): Promise<{ day: string | undefined; standings: Answer<Standings> }> {
    const { server } = this.#ranking;
    if (!board.day || DAYS.includes(board.day)) return { day: board.day, standings: await server.standings(board) };
    const today = await server.standings({ ...board, day: "today" });
    if (today.kind !== "answered") return { day: undefined, standings: today };
    if (today.value.day !== board.day) {
      const standings = await server.standings({ ...board, day: "yesterday" });
      if (standings.kind !== "answered" || standings.value.day === board.day) return { day: "yesterday", standings };
    }
    return { day: "today", standings: today };
  }

  #drawBoard(): HTMLElement {
    const { back, again, news } = this.#around;
    const choose = (board: Board): void => {
      this.#board = board;
      this.#day = board.day;
      this.#standings = undefined;
      void this.refresh();
    };
    const retry = (): void => {
      choose(this.#board);
      this.#app.display.menus.redraw();
      void this.#ranking.catchUp();
    };
    const view = {
      board: this.#board,
      day: this.#day,
      standings: this.#standings,
      news: this.isOnOwnBoard ? news?.() : undefined,
    };
    const close = (): void => {
      this.#around.restore();
      this.open();
    };
    const watch = (entry: Entry): Promise<void> => this.#fetchRun(entry, (run) => this.#app.watch(run, close));
    const race = (entry: Entry): Promise<void> => this.#fetchRun(entry, (run) => this.#app.play(racePlan(run)));
    return boardScreen(this.#app.saves, view, { choose, retry, watch, race, back, again });
  }

  async #fetchRun({ id, name }: Entry, use: (run: RecordedRun) => void): Promise<void> {
    const { words } = this.#app.saves;
    const answer = await this.#ranking.server.replay(id);
    if (!this.isOpen) return;
    if (answer.kind !== "answered") {
      const { withheld, gone, unreachable } = words.ranking;
      noteOnScreen(answer.kind === "unreachable" ? unreachable : answer.error === "withheld" ? withheld : gone);
      return;
    }
    try {
      use({ ...parseReplay(answer.value), name });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      noteOnScreen(words.ranking.newer);
    }
  }
}
