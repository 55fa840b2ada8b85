import { html, setText } from "@core/shell/dom";
import { pop } from "@core/shell/motion";
import type { State } from "@core/snake";
import type { Pacer } from "../race/pacer.ts";
import { standingOf } from "../race/standing.ts";
import type { Words } from "../words/en.ts";
import { leadText, pacerName, whereabouts } from "../words/race-text.ts";

/** Beside the player's score: the other run's at the same game time, where it is, and who is ahead. */
export class RacePanel {
  readonly element: HTMLElement;
  readonly #words: Words;
  readonly #pacer: Pacer;
  readonly #score = html("b", "");
  readonly #lead = html("b", "");
  readonly #where = html("small", "");
  /** Only a change of place is spoken, and not every apple. */
  readonly #spoken = html("span", "visually-hidden");

  constructor(words: Words, pacer: Pacer) {
    this.#words = words;
    this.#pacer = pacer;
    this.#spoken.setAttribute("role", "status");
    this.element = html(
      "div",
      "race-panel",
      html("p", "figure pacer", html("small", "", html("bdi", "", pacerName(words, pacer.run))), this.#score),
      html("p", "lead", this.#lead, this.#where, this.#spoken),
    );
  }

  show(state: State): void {
    const words = this.#words;
    const standing = standingOf(state, this.#pacer);
    setText(this.#score, standing.other.score.toLocaleString(words.tag));
    setText(this.#lead, leadText(words, standing));
    setText(this.#where, whereabouts(words, state, standing, this.#pacer.final));
    if (this.#lead.className === standing.place) return;
    if (this.#lead.className) pop(this.#lead, 1.25);
    this.#lead.className = standing.place;
    this.#spoken.textContent = this.#lead.textContent;
  }
}
