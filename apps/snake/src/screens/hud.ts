import { byId, html } from "@core/shell/dom";
import { popText } from "@core/shell/motion";
import { POWER_MS, type State } from "@core/snake";
import type { Pacer } from "../race/pacer.ts";
import { itemIcon } from "../scene/item-icon.ts";
import { isOnSmallBoard } from "../small-board.ts";
import type { Words } from "../words/en.ts";
import { stageTitle } from "../words/stage-title.ts";
import { RacePanel } from "./race-panel.ts";
import { figure } from "./widgets.ts";

/** The figure beside the score: the record, a friend's score, or where a replay ends. */
export interface Mark {
  readonly kind: "best" | "toBeat" | "replay";
  readonly score: number;
  /** Whose it is, to show in place of its kind. */
  readonly name?: string;
  /** To show in place of its score. */
  readonly text?: string;
  /** The run being raced, whose standing takes the figure's place. */
  readonly pacer?: Pacer;
  /** Whether someone else is at the controls, so that nothing may say "you". */
  readonly isOthers?: boolean;
  /** To show in place of the score and all beside it. */
  readonly scores?: { readonly elements: readonly HTMLElement[]; show(state: State): void };
  /** To name the stages by. */
  titleOf?(state: State): ReturnType<typeof stageTitle>;
}

const POWERS = ["shield", "slow", "ghost", "double"] as const;

/** The panels round the board. */
export class Hud {
  readonly #isOthers?: boolean;
  readonly #mark: Mark;
  readonly #words: Words;
  readonly #numbers: Intl.NumberFormat;
  readonly #score = html("span", "");
  readonly #stage = html("small", "");
  readonly #name = html("b", "");
  readonly #tip = html("span", "tip");
  readonly #apples = html("b", "");
  readonly #powers;
  readonly #race?: RacePanel;

  constructor(words: Words, state: State, mark: Mark) {
    this.#isOthers = mark.isOthers;
    this.#mark = mark;
    this.#words = words;
    this.#numbers = new Intl.NumberFormat(words.tag);
    this.#powers = POWERS.map((power) => {
      const bar = html("i", "");
      return { power, bar, chip: html("p", "power", itemIcon(power), html("span", "", words.items[power][0]), bar) };
    });
    this.#race = mark.pacer && new RacePanel(words, mark.pacer);
    byId("scores").replaceChildren(
      html("h1", "visually-hidden", `${words.modes[state.mode][0]}, ${words.difficulties[state.difficulty]}`),
      ...(mark.scores?.elements ?? [
        figure(words.score, this.#score),
        this.#race?.element ??
          figure(
            mark.kind === "toBeat"
              ? `${words.toBeat} · ${words.difficulties[state.difficulty]}`
              : (mark.name ?? words[mark.kind]),
            mark.text ? html("span", "wordy", mark.text) : this.#numbers.format(mark.score),
          ),
      ]),
    );
    byId("status").replaceChildren(
      html("p", "stage", this.#stage, this.#name, this.#tip),
      html("p", "apples", itemIcon("apple"), html("span", "visually-hidden", words.apples), this.#apples),
      html("div", "powers", ...this.#powers.map(({ chip }) => chip)),
    );
  }

  show(state: State): void {
    const { snake, opponent, goal, board } = state;
    const { heading, name, tip } = this.#mark.titleOf?.(state) ?? stageTitle(this.#words, state, this.#isOthers);
    const duel = `${this.#isOthers ? this.#words.player : this.#words.you} ${snake.apples} × ${opponent?.apples} ${this.#words.cpu}`;
    const tally = isOnSmallBoard(state)
      ? `${snake.body.length}/${board.width * board.height}`
      : `${snake.apples}/${goal}`;
    popText(this.#score, this.#numbers.format(state.score), 1.2);
    popText(this.#apples, state.mode === "versus" ? duel : tally, 1.25);
    popText(this.#stage, heading, 1.25);
    popText(this.#name, name);
    popText(this.#tip, tip);
    (this.#mark.scores ?? this.#race)?.show(state);
    for (const { power, bar, chip } of this.#powers) {
      const left = power === "shield" ? Number(snake.shield) : snake[`${power}Ms`] / POWER_MS[power];
      if (chip.hidden !== (left === 0)) chip.hidden = left === 0;
      if (left > 0) bar.style.scale = `${left} 1`;
    }
  }
}
