import { byId } from "@core/shell/dom";

/** The one card that is open over the game, if any. */
export class Screen {
  readonly #root = byId("screen");
  #draw?: () => HTMLElement;
  #opener: Element | null = null;

  constructor(clicked: () => void) {
    this.#root.addEventListener("click", ({ target }) => {
      const pressed = target instanceof Element ? target.closest("button") : null;
      if (pressed) clicked();
      if (pressed?.hasAttribute("aria-pressed")) this.redraw();
    });
  }

  get isOpen(): boolean {
    return this.#draw !== undefined;
  }

  open(draw: () => HTMLElement): void {
    if (!this.#draw) this.#opener = document.activeElement;
    this.#draw = draw;
    byId("game").inert = true;
    const heading = this.#render(draw).querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
  }

  /** Keeps the focus on the same button, or on the heading. */
  redraw(): void {
    const buttons: (Element | null)[] = [...this.#root.querySelectorAll("button")];
    const focused = buttons.indexOf(document.activeElement);
    if (!this.#draw) return;
    const wasOnHeading = document.activeElement === this.#root.querySelector("h1");
    if (wasOnHeading) this.open(this.#draw);
    else this.#render(this.#draw).querySelectorAll("button")[focused]?.focus();
  }

  close(): void {
    this.#draw = undefined;
    this.#root.replaceChildren();
    byId("app").dataset.card = "";
    byId("game").inert = false;
    if (!(this.#opener instanceof HTMLElement)) return;
    // A caller's button goes when the caller does.
    (this.#opener.hidden ? byId("buttons").querySelector("button") : this.#opener)?.focus();
    this.#opener = null;
  }

  #render(draw: () => HTMLElement): HTMLElement {
    const card = draw();
    this.#root.replaceChildren(card);
    byId("app").dataset.card = card.className;
    return card;
  }
}
