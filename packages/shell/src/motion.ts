const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the player has asked their system for no shaking, flashing or decorative movement. */
export function prefersCalm(): boolean {
  return REDUCED.matches;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `value` is from `start` to `end`, kept between 0 and 1. */
export function shareOf(value: number, start: number, end: number): number {
  return Math.max(0, Math.min((value - start) / (end - start), 1));
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Passes 1 and comes back, like something that pops into place. */
export function overshoot(share: number): number {
  return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;
}

/** Draws the eye to an element whose content has just changed. */
export function pop(element: Element, size = 1.3): void {
  if (!prefersCalm()) element.animate({ transform: [`scale(${size})`, "none"] }, { duration: 350, easing: "ease-out" });
}

/** Pops only when there was other text before, and `size` is given. */
export function popText(element: Element, text: string, size?: number): void {
  if (element.textContent === text) return;
  if (element.textContent && size) pop(element, size);
  element.textContent = text;
}
