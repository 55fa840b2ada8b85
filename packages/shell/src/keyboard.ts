import type { Controls } from "./controls.ts";

export interface KeyMap<Action> {
  /** By physical position (`KeyboardEvent.code`), so that WASD keeps its shape on any layout. */
  readonly positions: Readonly<Record<string, Action>>;
  /** By what is printed on the key, in lower case, for keys that the screen names: "r", "escape". */
  readonly labels: Readonly<Record<string, Action>>;
}

/** These keep every key. Nothing is typed into a slider or a read-only field, though a click leaves the focus there. */
const FIELDS = "input:not([type=range], [readonly]), textarea, select";

/** Reports each press of a mapped key, with the key's code. A key held down does not repeat. */
export function onKey<Action>(keys: KeyMap<Action>, pressed: (action: Action, code: string) => void): void {
  addEventListener("keydown", (event) => {
    if (belongsToBrowser(event)) return;
    const action = keys.positions[positionOf(event)] ?? keys.labels[event.key.toLowerCase()];
    if (action === undefined) return;
    event.preventDefault();
    if (!event.repeat) pressed(action, event.code);
  });
}

/** Feeds held keys to `controls`. `intercept` sees each press first, and returns true to keep it from the game. */
export function bindKeyboard<Action>(
  controls: Controls<Action>,
  keys: KeyMap<Action>,
  intercept: (action: Action) => boolean,
): void {
  onKey(keys, (action, code) => intercept(action) || controls.press(action, code));
  addEventListener("keyup", (event) => {
    // macOS reports no release for a key let go while Command was down.
    if (event.key === "Meta") controls.releaseAll();
    else controls.release(event.code);
  });
}

/** With NumLock off, a key of the keypad is the arrow, or the End or Home, that is printed under its digit. */
function positionOf({ code, key }: KeyboardEvent): string {
  return /^Numpad\d$/.test(code) && !/^\d$/.test(key) ? key : code;
}

function belongsToBrowser({ ctrlKey, metaKey, altKey, key, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches(FIELDS)) return true;
  return (key === " " || key === "Enter") && target.matches("button, a");
}
