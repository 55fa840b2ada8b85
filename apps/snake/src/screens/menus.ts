import { byId } from "@core/shell/dom";
import { moveFocus, pressFocused } from "@core/shell/menu";
import { holdNotices } from "@core/shell/notice";
import { type Action, isDirection } from "../input.ts";
import { dropScreenNote } from "../notices.ts";
import type { Saves } from "../saves.ts";

/** CSS pixels that one press of up or down scrolls a long page by. */
const SCROLL_STEP = 160;

/** The one menu that is open over the game, if any, and how keys and gamepads move through it. */
export class Menus {
  readonly #root = byId("screen");
  readonly #saves: Saves;
  #draw?: () => HTMLElement;
  #back?: () => void;
  #pass?: (elapsedMs: number) => void;

  constructor(saves: Saves, clicked: () => void) {
    this.#saves = saves;
    this.#root.addEventListener("click", ({ target }) => {
      const pressed = target instanceof Element ? target.closest("button") : null;
      if (pressed) clicked();
      if (pressed?.hasAttribute("aria-pressed")) this.redraw();
    });
  }

  get isOpen(): boolean {
    return this.#draw !== undefined;
  }

  has(selector: string): boolean {
    return this.#root.querySelector(selector) !== null;
  }

  isShowing(draw: () => HTMLElement): boolean {
    return this.#draw === draw;
  }

  /**
   * `back` is what Esc and the gamepad's second button do, and in the pause menu, the pause key too.
   * `pass` is called every frame for as long as this menu is open.
   */
  open(draw: () => HTMLElement, back?: () => void, pass?: (elapsedMs: number) => void): void {
    dropScreenNote();
    // A run holds them from its first move, and every way out of it is a menu.
    holdNotices(false);
    this.#pass = pass;
    this.#draw = draw;
    this.#back = back;
    this.#render(0);
    this.#root.querySelector<HTMLElement>("input:not([hidden], [readonly])")?.focus();
  }

  /** Draws the menu again after a setting has changed, keeping the focus and the scrolling where they were. */
  redraw(): void {
    const buttons: (Element | null)[] = [...this.#root.querySelectorAll("button")];
    const top = this.#root.querySelector(".scroll")?.scrollTop;
    this.#render(buttons.indexOf(document.activeElement));
    this.#root.querySelector(".scroll")?.scrollTo({ top });
  }

  pass(elapsedMs: number): void {
    if (this.isOpen) this.#pass?.(elapsedMs);
  }

  close(): void {
    dropScreenNote();
    this.#draw = undefined;
    this.#root.replaceChildren();
    byId("app").classList.remove("with-card");
    byId("game").inert = false;
  }

  act(action: Action): void {
    if (action === "confirm") pressFocused(this.#root);
    else if (isDirection(action)) moveFocus(this.#root, action);
    else if (action === "back" || this.has(".card.pause")) this.#back?.();
    if (action === "up" || action === "down")
      this.#root.querySelector(".help .scroll")?.scrollBy(0, action === "up" ? -SCROLL_STEP : SCROLL_STEP);
  }

  #render(focused: number): void {
    if (!this.#draw) return;
    document.documentElement.lang = this.#saves.words.tag;
    byId("game").inert = true;
    this.#root.replaceChildren(this.#draw());
    byId("app").classList.toggle("with-card", this.has(".card"));
    this.#root.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }
}
