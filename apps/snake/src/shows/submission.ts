import { html } from "@core/shell/dom";
import type { Replay } from "@core/snake";
import { noteOnScreen } from "../notices.ts";
import { onDemand } from "../on-demand.ts";
import type { Outcome } from "../ranking/outbox.ts";
import { outcomeText } from "../ranking/outcome-text.ts";
import type { Ranking } from "../ranking/ranking.ts";
import type { Ticket } from "../ranking/ticket-stock.ts";
import { rankingRow } from "../screens/ranking-row.ts";
import type { BoardView } from "./board-view.ts";
import type { App } from "./show.ts";

/** The run's result screen. */
interface Result {
  showResult(): void;
  isShowing(): boolean;
  again(): void;
}

/** A finished run that had a ticket, from the offer to save it to its place on the board. */
export class Submission {
  readonly #app: App;
  readonly #ranking: Ranking;
  readonly #ticket: Ticket;
  readonly #replay: Replay;
  readonly #result: Result;
  #view?: BoardView;
  /** Undefined unless the run was sent from this screen. */
  #outcome?: Outcome;

  constructor(app: App, ranking: Ranking, ticket: Ticket, replay: Replay, result: Result) {
    this.#app = app;
    this.#ranking = ranking;
    this.#ticket = ticket;
    this.#replay = replay;
    this.#result = result;
  }

  /** Its part of the result screen. */
  row(): HTMLElement {
    const { saves, display } = this.#app;
    const { showResult } = this.#result;
    if (!this.#isSent && Date.now() >= this.#ticket.expiresAt)
      return html("p", "hint", saves.words.ranking.unranked.expired);
    return rankingRow(saves, this.#isSent, {
      save: (name) => this.#save(name),
      rename: () =>
        onDemand(saves, import("../screens/nickname.ts"), ({ nameScreen }) =>
          display.menus.open(() => nameScreen(saves, (name) => this.#save(name), showResult), showResult),
        ),
      showBoard: () => this.#openBoard(),
    });
  }

  /** From here, in an earlier visit, or by another tab. */
  get #isSent(): boolean {
    return this.#outcome ? this.#outcome.kind !== "refused" : this.#app.runs.isSent(this.#ticket.signed);
  }

  #save(name: string): void {
    const { signed, expiresAt } = this.#ticket;
    if (!this.#isSent) {
      this.#app.saves.change({ name });
      this.#outcome = { kind: "sending" };
      void this.#ranking.send({ ticket: signed, name, replay: this.#replay, expiresAt }, (outcome) =>
        this.#hear(outcome, name),
      );
    }
    this.#openBoard();
  }

  #openBoard(): void {
    const app = this.#app;
    const { showResult, again } = this.#result;
    const news = (): string | undefined => this.#outcome && outcomeText(app.saves.words, this.#outcome);
    void onDemand(app.saves, import("./board-view.ts"), ({ BoardView }) => {
      this.#view ??= new BoardView(app, this.#ranking, this.#ticket.board, {
        back: showResult,
        restore: showResult,
        again,
        news,
      });
      this.#view.open();
    });
  }

  /** Returns whether the player was told, which they are only while looking at this run. */
  #hear(outcome: Outcome, name: string): boolean {
    const { saves, display } = this.#app;
    const text = outcomeText(saves.words, outcome);
    this.#outcome = outcome;
    // So that it is not offered again.
    if (outcome.kind === "refused" && outcome.error === "blocked-name" && saves.settings.name === name)
      saves.change({ name: "" });
    if (this.#result.isShowing()) {
      // A refused run is offered again, perhaps for another name.
      if (outcome.kind === "refused") display.menus.redraw();
      noteOnScreen(text);
      return true;
    }
    if (!this.#view?.isOpen) return false;
    display.announce(text);
    display.menus.redraw();
    void this.#view.refresh();
    return this.#view.isOnOwnBoard;
  }
}
