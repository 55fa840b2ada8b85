import { byId, html, setText } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { gamepad } from "../art/things.ts";

interface Look {
  readonly label: string;
  /** The letter that presses it. */
  readonly key: string;
  readonly isQuiet: boolean;
  readonly isLoading: boolean;
}

/** The button on the floor of the room that opens a minigame, and its key. */
export class OfferButton {
  readonly #label = html("span", "");
  readonly #key = html("kbd", "");
  readonly #button = button("offer plain", undefined, icon(gamepad), this.#label, this.#key);
  #shown?: string;

  constructor(pressed: (byTouch: boolean) => void) {
    let byTouch = false;
    this.#button.hidden = true;
    this.#key.setAttribute("aria-hidden", "true");
    this.#button.addEventListener("pointerdown", ({ pointerType }) => {
      byTouch = pointerType !== "mouse";
    });
    this.#button.addEventListener("click", ({ detail }) => pressed(byTouch && detail > 0));
    addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (this.#button.hidden || ctrlKey || metaKey || altKey || byId("game").inert) return;
      if (key.toUpperCase() === this.#key.textContent) pressed(false);
    });
    byId("room").append(this.#button);
  }

  get hasFocus(): boolean {
    return document.activeElement === this.#button;
  }

  /** With no look, it is hidden. */
  show(look?: Look): void {
    const shown = JSON.stringify(look);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#button.hidden = !look;
    if (!look) return;
    setText(this.#label, look.label);
    setText(this.#key, look.key);
    this.#label.className = look.isQuiet ? "visually-hidden" : "";
    this.#button.title = look.isQuiet ? look.label : "";
    this.#button.classList.toggle("main", !look.isQuiet);
    this.#button.setAttribute("aria-keyshortcuts", look.key);
    this.#button.setAttribute("aria-busy", String(look.isLoading));
  }
}
