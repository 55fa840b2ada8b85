import type { Direction } from "./direction.ts";

const AXES: Record<Direction, readonly [number, number]> = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
/** A button straight ahead beats a nearer one off to the side. */
const SIDEWAYS_COST = 2.5;

/** Moves the focus to the nearest button that way, for arrow keys and gamepads. From nowhere, it takes the first. */
export function moveFocus(menu: HTMLElement, direction: Direction): void {
  const buttons = [...menu.querySelectorAll("button")];
  const current = buttons.find((button) => button === document.activeElement);
  const cost = (button: Element): number => (current ? costOf(current, button, direction) : 0);
  const [next] = buttons.filter((button) => Number.isFinite(cost(button))).sort((a, b) => cost(a) - cost(b));
  // After a gamepad press the browser would not show the focus ring by itself.
  document.documentElement.toggleAttribute("data-steered", true);
  next?.focus();
}

/** Presses the focused button of a menu, or its first. */
export function pressFocused(menu: HTMLElement): void {
  (menu.querySelector<HTMLElement>("button:focus") ?? menu.querySelector("button"))?.click();
}

function costOf(from: Element, to: Element, direction: Direction): number {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const gap = (start: number, end: number, otherStart: number, otherEnd: number): number =>
    Math.max(0, otherStart - end + 1) || Math.min(0, otherEnd - start - 1);
  const [x, y] = [gap(a.left, a.right, b.left, b.right), gap(a.top, a.bottom, b.top, b.bottom)];
  const [alongX, alongY] = AXES[direction];
  const forward = x * alongX + y * alongY;
  return forward > 0 ? forward + SIDEWAYS_COST * Math.abs(x * alongY + y * alongX) : Number.POSITIVE_INFINITY;
}
