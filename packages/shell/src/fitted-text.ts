import { afterLayout } from "./dom.ts";

const SHRINK_STEP = 0.92;
const SMALLEST_FIT = 0.25;

/**
 * A box whose text shrinks until it fits, and fits again after a resize.
 * Its CSS must limit its size, and multiply its font size by `var(--fit, 1)`.
 */
export class FittedText {
  readonly #box: HTMLElement;

  constructor(box: HTMLElement) {
    this.#box = box;
    // The body, and not the window, because a notice takes room from it too.
    new ResizeObserver(() => this.#fit()).observe(document.body);
  }

  set(text: Node): void {
    if (!text.isEqualNode(this.#box.firstChild)) this.#box.replaceChildren(text);
    // Most texts fit at full size, and then this frame's own layout is the only one.
    this.#box.style.setProperty("--fit", "1");
    afterLayout(() => this.#fit());
  }

  #fit(): void {
    const box = this.#box;
    for (let fit = 1; fit >= SMALLEST_FIT; fit *= SHRINK_STEP) {
      box.style.setProperty("--fit", String(fit));
      // The four sizes are rounded, so a box that fits can seem one pixel short.
      if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return;
    }
  }
}
