import type { Direction } from "@core/shell/direction";
import { html } from "@core/shell/dom";
import { type PadAction, watchGamepads } from "@core/shell/gamepad";
import { type KeyMap, onKey } from "@core/shell/keyboard";
import { moveFocus } from "@core/shell/menu";
import { named } from "@core/shell/widgets";

const KEYS: KeyMap<PadAction> = {
  positions: {
    ArrowLeft: "left",
    KeyA: "left",
    ArrowRight: "right",
    KeyD: "right",
    ArrowUp: "up",
    KeyW: "up",
    ArrowDown: "down",
    KeyS: "down",
    Enter: "confirm",
    Space: "confirm",
  },
  labels: { escape: "back" },
};

export interface Screen {
  readonly element: HTMLElement;
  /** Puts the focus where the screen starts. */
  focus(): void;
  /** What Enter does while no button has the focus. */
  confirm?(): void;
  back?(): void;
  /** Without it, arrows move the focus to the nearest button. */
  steer?(direction: Direction): void;
}

/** A screen that lies over the map or a level. Its heading takes the focus, so a key meant as a jump presses nothing. */
export function popup(className: string, title: string, ...content: Node[]): Screen {
  const heading = Object.assign(html("h2", "", title), { tabIndex: -1 });
  const element = named(html("div", `popup ${className}`, html("div", "popup-card", heading, ...content)), title);
  element.setAttribute("role", "dialog");
  return { element, focus: () => heading.focus({ preventScroll: true }) };
}

/** Shows one popup at a time over the map or a level, and gives the keys and gamepads to whatever is on top. */
export class Screens {
  readonly #host: HTMLElement;
  #map: Screen | undefined;
  #popup: Screen | undefined;

  /** `hum` is called every frame that the map is open. */
  constructor(host: HTMLElement, hum: () => void) {
    this.#host = host;
    onKey(KEYS, (action) => this.#press(action));
    const poll = watchGamepads((action) => this.#press(action));
    const frame = (): void => {
      poll();
      if (this.#map) hum();
      requestAnimationFrame(frame);
    };
    frame();
  }

  get hasPopup(): boolean {
    return this.#popup !== undefined;
  }

  /** Undefined while a level is played. */
  setMap(map: Screen | undefined): void {
    this.#map?.element.remove();
    this.#map = map;
    if (map) this.#host.prepend(map.element);
    this.show(undefined);
  }

  show(shown: Screen | undefined): void {
    this.#popup?.element.remove();
    this.#popup = shown;
    for (const below of this.#host.children) below.toggleAttribute("inert", shown !== undefined);
    if (shown) this.#host.append(shown.element);
    this.#top()?.focus();
  }

  #top(): Screen | undefined {
    return document.querySelector("dialog[open]") ? undefined : (this.#popup ?? this.#map);
  }

  #press(action: PadAction): void {
    const screen = this.#top();
    if (!screen) return;
    const focused = screen.element.querySelector<HTMLElement>("button:focus");
    if (action === "back" || action === "pause") screen.back?.();
    else if (action !== "confirm") screen.steer ? screen.steer(action) : moveFocus(screen.element, action);
    else if (focused) focused.click();
    else screen.confirm?.();
  }
}
