import type { Picture, State } from "@core/fractions";
import { html } from "@core/shell/dom";
import { FittedText } from "@core/shell/fitted-text";
import { drawPicture } from "../pictures/picture.ts";
import { spoken } from "../speech.ts";
import { typeset } from "../typesetting.ts";
import { advice, pastAdvice, questionAt, verdict } from "../words.ts";
import { icon } from "./icon.ts";

const drawings = new WeakMap<Picture, SVGElement>();

function drawingOf(picture: Picture): SVGElement {
  const drawing = drawings.get(picture) ?? drawPicture(picture);
  drawings.set(picture, drawing);
  return drawing;
}

/** Draws the current question's picture ahead of time: the frame of an answer is the busiest of the game. */
export function prepareHint(state: State): void {
  const { picture } = questionAt(state, state.questionIndex);
  if (picture) setTimeout(() => drawingOf(picture), 100);
}

/** The latest answer, marked right or wrong, with its question's hint and picture. */
export class HintCard {
  readonly #place: HTMLElement;
  readonly #fitted: FittedText;

  constructor(place: HTMLElement) {
    this.#place = place;
    this.#fitted = new FittedText(place);
    this.hide();
  }

  /** `marksPast` is for a lesson, whose questions are alike enough for one's hint to pass for the next one's. */
  show(state: State, marksPast = false): void {
    const answer = state.answers.at(-1);
    if (!answer) {
      this.hide();
      return;
    }
    const { picture } = questionAt(state, answer.questionIndex);
    const isPast = marksPast && answer.questionIndex < state.questionIndex;
    const hint = isPast ? pastAdvice(state, answer) : advice(state, answer);
    const mark = html("p", "verdict", icon(answer.correct ? "right" : "wrong"), typeset(verdict(state, answer)));
    const card = html(
      "div",
      `card hint ${answer.correct ? "correct" : "mistaken"}${isPast ? " past" : ""}`,
      html("div", "words", mark, html("p", "text", typeset(hint))),
    );
    // Beside a question that is read from a figure, a second picture would be read in its place.
    if (picture && !(isPast && questionAt(state, state.questionIndex).figure))
      card.append(drawingOf(picture).cloneNode(true));
    card.setAttribute("role", "img");
    card.setAttribute("aria-label", spoken(`${verdict(state, answer)} ${hint}`));
    this.#place.hidden = false;
    this.#fitted.set(card);
  }

  hide(): void {
    this.#place.hidden = true;
  }
}
