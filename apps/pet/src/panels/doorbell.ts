import type { State } from "@core/pet";
import { html, setText } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { characterIcon } from "../cast/characters.ts";
import { cardOf, scriptOf } from "../words/callers.ts";
import { patienceText } from "../words/patience.ts";
import type { Voice } from "../words/voice.ts";
import { fetchPlace } from "./fetch-ahead.ts";

export interface DoorbellControls {
  openDilemma(): void;
  announce(message: string): void;
}

/** The button at the feet of whoever is waiting for an answer. */
export class Doorbell {
  readonly element: HTMLButtonElement;
  readonly #voice: Voice;
  readonly #announce: (message: string) => void;
  readonly #who = html("span", "visually-hidden");
  readonly #patience = html("small", "");
  /** While he is out the caller is not in the picture, and the button would seem to be that of whoever is. */
  readonly #face = html("span", "face");
  #faceOf?: string;
  #announced?: string;

  constructor(voice: Voice, { openDilemma, announce }: DoorbellControls) {
    this.#voice = voice;
    this.#announce = announce;
    const label = html("b", "", voice.labels.caller.answer);
    this.element = button("plain main doorbell", openDilemma, this.#face, label, " ", this.#who, " ", this.#patience);
    this.element.hidden = true;
  }

  show(state: State): void {
    const id = state.status === "playing" ? state.dilemma?.id : undefined;
    this.element.hidden = !id;
    if (!id) return;
    const unseen = state.conditions.includes("away") ? cardOf(state, id)?.character : undefined;
    if (unseen !== this.#faceOf) this.#face.replaceChildren(...(unseen ? [icon(characterIcon(unseen))] : []));
    this.#faceOf = unseen;
    const tale = this.#voice.story();
    const who = tale && scriptOf(state, id, tale)?.who;
    setText(this.#who, who ?? "");
    setText(this.#patience, patienceText(state, this.#voice));
    if (id === this.#announced) return;
    this.#announce(who ? tale.labels.wantsAWord(who) : this.#voice.labels.caller.knock);
    fetchPlace(cardOf(state, id)?.place);
    this.#announced = id;
  }
}
