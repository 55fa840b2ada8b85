import type { Receipt } from "@core/ranking-protocol/replies";
import { showNotice } from "@core/shell/notice";
import type { Replay } from "@core/snake";
import { outcomeText } from "../ranking/outcome-text.ts";
import type { Ranking } from "../ranking/ranking.ts";
import type { Answer } from "../ranking/server.ts";
import type { Ticket } from "../ranking/ticket-stock.ts";
import { nameScreen, rankingRow } from "../screens/nickname.ts";
import { BoardView } from "./board-view.ts";
import type { App } from "./show.ts";

/** A finished run that had a ticket, from the offer to save it to its place on the board. */
export class Submission {
  readonly #app: App;
  readonly #ranking: Ranking;
  readonly #ticket: Ticket;
  readonly #replay: Replay;
  readonly #showResult: () => void;
  readonly #view: BoardView;
  #isSent = false;
  #outcome?: Answer<Receipt>;

  constructor(
    app: App,
    ranking: Ranking,
    ticket: Ticket,
    replay: Replay,
    { showResult, again }: Record<"showResult" | "again", () => void>,
  ) {
    this.#app = app;
    this.#ranking = ranking;
    this.#ticket = ticket;
    this.#replay = replay;
    this.#showResult = showResult;
    this.#view = new BoardView(app, ranking.server, ticket.board, {
      back: showResult,
      restore: showResult,
      again,
      news: (): string => outcomeText(app.saves.words, this.#outcome),
    });
  }

  /** Its part of the result screen. */
  row(): HTMLElement {
    const { saves, display } = this.#app;
    return rankingRow(saves, this.#isSent, {
      save: (name) => this.#save(name),
      rename: () =>
        display.menus.open(() => nameScreen(saves, (name) => this.#save(name), this.#showResult), this.#showResult),
      showBoard: () => this.#view.open(),
    });
  }

  #save(name: string): void {
    const { signed, expiresAt } = this.#ticket;
    this.#app.saves.change({ name });
    this.#isSent = true;
    this.#outcome = undefined;
    this.#view.open();
    void this.#ranking.outbox.send({ ticket: signed, name, replay: this.#replay, expiresAt }, (outcome) =>
      this.#hear(outcome),
    );
  }

  #hear(outcome: Answer<Receipt>): void {
    const { saves, display } = this.#app;
    this.#outcome = outcome;
    // The run is still here, so it can be offered again, perhaps under another name.
    this.#isSent = outcome.kind !== "refused";
    if (!this.#view.isOpen) {
      showNotice(outcomeText(saves.words, outcome));
      return;
    }
    display.announce(outcomeText(saves.words, outcome));
    display.menus.redraw();
    void this.#view.refresh();
  }
}
