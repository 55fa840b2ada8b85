import type { Controls } from "./controls.ts";
import { html } from "./dom.ts";

/** Holds `action` for as long as any finger is on `button`. The button has the class "held" meanwhile. */
export function bindHoldButton<Action>(controls: Controls<Action>, button: HTMLElement, action: Action): void {
  const fingers = new Set<number>();
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    fingers.add(event.pointerId);
    button.classList.add("held");
    controls.press(action, `pointer ${event.pointerId}`);
  });
  // On the window, because the finger may have slid off the button, or an overlay may have covered it.
  for (const ending of ["pointerup", "pointercancel"] as const) {
    addEventListener(ending, (event) => {
      if (!fingers.delete(event.pointerId)) return;
      button.classList.toggle("held", fingers.size > 0);
      controls.release(`pointer ${event.pointerId}`);
    });
  }
  // A keyboard or a screen reader clicks with no pointer.
  button.addEventListener("click", (event) => event.detail === 0 && controls.tap(action));
  // The click that follows a touch could land on whatever has appeared under the finger since.
  button.addEventListener("touchend", prevent);
  keepFocus(button);
}

/** Hears a press the moment a finger lands, for a button on which waiting for it to lift would be too slow. */
export function onPress(button: HTMLElement, listener: () => void): void {
  button.addEventListener("pointerdown", (event) => event.button === 0 && listener());
  // A keyboard or a screen reader clicks with no pointer.
  button.addEventListener("click", (event) => event.detail === 0 && listener());
  button.addEventListener("touchend", prevent);
  keepFocus(button);
}

/** Like a click listener, but it also hears a tap made while another finger is down, which browsers do not click for. */
export function onTap(target: HTMLElement, listener: () => void): void {
  target.addEventListener("click", listener);
  target.addEventListener("touchend", (event) => {
    // A touch that turned into a scroll cannot be cancelled, and is no tap.
    if (!event.cancelable) return;
    event.preventDefault();
    const lifted = [...event.changedTouches];
    if (lifted.some(({ clientX, clientY }) => target.contains(document.elementFromPoint(clientX, clientY)))) listener();
  });
  keepFocus(target);
}

/** Keeps `data-touch` on the root element while the device has a touch screen, and long presses from opening menus. */
export function watchTouch(): void {
  const mark = (): boolean => document.documentElement.toggleAttribute("data-touch", true);
  if (matchMedia("(any-pointer: coarse)").matches) mark();
  addEventListener("touchstart", mark, { once: true, passive: true });
  addEventListener("contextmenu", (event) => event.target instanceof HTMLButtonElement && event.preventDefault());
}

/** A button that took the focus when clicked would be pressed again by the Space meant for the game. */
function keepFocus(target: HTMLElement): void {
  target.addEventListener("mousedown", prevent);
}

function prevent(event: Event): void {
  event.preventDefault();
}

/** A button that hears a tap while another finger is down, and leaves the focus where it was. */
export function tapButton(className: string, press: () => void, ...content: (Node | string)[]): HTMLButtonElement {
  const element = html("button", className, ...content);
  onTap(element, press);
  return element;
}
