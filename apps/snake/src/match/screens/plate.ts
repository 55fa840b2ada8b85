import { html, setText } from "@core/shell/dom";
import { pop } from "@core/shell/motion";
import type { MatchSnake } from "@core/snake/match";
import type { Words } from "../../words/en.ts";
import type { Seat } from "../model/seats.ts";
import { portraitOf } from "../scene/portrait.ts";
import { matchWords, nameOf } from "../words.ts";
import { inSlot, pips } from "./parts.ts";

/** A seat's corner of the score: its snake, its name, its rounds and its length. */
export class Plate {
  readonly element: HTMLElement;
  readonly #words: Words;
  readonly #needed: number;
  readonly #pips = html("span", "");
  readonly #length = html("b", "");
  #wins?: number;

  constructor(words: Words, seat: Seat, roundsToWin: number) {
    this.#words = words;
    this.#needed = roundsToWin;
    const length = html("span", "length", html("small", "", matchWords(words).length), " ", this.#length);
    this.element = inSlot(
      seat.slot,
      html("div", "plate", portraitOf(seat.slot), html("bdi", "", nameOf(words, seat)), this.#pips, length),
    );
  }

  show({ wins, body, crash }: MatchSnake): void {
    setText(this.#length, String(body.length));
    this.element.classList.toggle("out", crash !== null);
    if (wins === this.#wins) return;
    this.#pips.replaceChildren(pips(this.#words, wins, this.#needed));
    if (wins - 1 === this.#wins) pop(this.#pips.querySelectorAll("i")[wins - 1] ?? this.#pips, 3);
    this.#wins = wins;
  }
}
