import { type GameEvent, messages, type State } from "@core/pet";
import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import type { Voice } from "../words/voice.ts";
import { chips } from "./chips.ts";
import { incidentPicture } from "./incident-picture.ts";

/** It goes by itself after this long, unless its button has the focus. */
const SHOWN_MS = 12_000;
/** A tap this soon was meant for whatever was there before. */
const DEAF_MS = 400;

type Incident = Extract<GameEvent, { type: "incident" }>;

/** An incident as a comic panel over the room. It stops nothing and covers no button. In an emergency it is only its caption. */
export class IncidentPanel {
  readonly element = html("div", "incident");
  readonly #voice: Voice;
  readonly #cannotShow: () => void;
  /** Where the focus goes when the panel does. */
  readonly #successor: HTMLElement;

  #shownMs = 0;

  constructor(voice: Voice, successor: HTMLElement, cannotShow: () => void) {
    this.#voice = voice;
    this.#successor = successor;
    this.#cannotShow = cannotShow;
    this.element.hidden = true;
    this.element.addEventListener("click", () => {
      if (this.#shownMs >= DEAF_MS) this.close();
    });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  /** Returns its words, for a screen reader. */
  open(state: State, { id, luck, changes }: Incident, text: string): string {
    const { words, labels, clock } = this.#voice;
    const caption = html("p", `${luck}-luck`, html("span", "", text), chips(changes, words));
    this.element.replaceChildren(
      incidentPicture(state, id, clock.secondOfDay / 3600, this.#cannotShow),
      caption,
      named(button("plain", undefined, "×"), labels.close),
    );
    this.element.hidden = false;
    this.#shownMs = 0;

    return caption.textContent ?? text;
  }

  close(): void {
    if (!this.isOpen) return;
    if (this.#hasFocus) this.#successor.focus();
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  show(state: State): void {
    if (this.isOpen)
      this.element.classList.toggle(
        "brief",
        messages(state).some(({ urgent }) => urgent),
      );
  }

  pass(elapsedMs: number): void {
    this.#shownMs += elapsedMs;
    if (this.isOpen && this.#shownMs > SHOWN_MS && !this.#hasFocus) this.close();
  }

  get #hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }
}
