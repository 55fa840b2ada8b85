import { byId } from "@core/shell/dom";
import { type PadAction, watchGamepads } from "@core/shell/gamepad";
import { type KeyMap, onKey } from "@core/shell/keyboard";
import { onSwipe } from "@core/shell/swipe";
import { watchTouch } from "@core/shell/touch";
import { DIRECTIONS, type Direction } from "@core/snake";

export type Action = PadAction | "mute";

const KEYS: KeyMap<Action> = {
  positions: {
    ArrowUp: "up",
    KeyW: "up",
    ArrowRight: "right",
    KeyD: "right",
    ArrowDown: "down",
    KeyS: "down",
    ArrowLeft: "left",
    KeyA: "left",
    Space: "confirm",
  },
  labels: { enter: "confirm", escape: "back", p: "pause", m: "mute" },
};

export function isDirection(action: Action): action is Direction {
  return DIRECTIONS.some((direction) => direction === action);
}

/** Sends keys and gamepads to `act`, and a swipe or a tap to `touch`. Returns the function that polls the gamepads. */
export function bindInput(act: (action: Action) => void, touch: (action: Action) => void): () => void {
  watchTouch();
  onKey(KEYS, act);
  onSwipe(byId("game"), touch, () => touch("confirm"));
  return watchGamepads(act);
}
