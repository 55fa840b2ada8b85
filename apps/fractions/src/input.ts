import type { Input, PadIndex } from "@core/fractions";
import type { Sample } from "@core/shell/controls";
import type { KeyMap } from "@core/shell/keyboard";

/** A number picks that pad. */
export type Action = "left" | "right" | "jump" | "restart" | "pause" | "mute" | PadIndex;

/** The same on the questions' island and in the adventure. */
export const MOVEMENT_KEYS = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "jump",
  KeyW: "jump",
  Space: "jump",
} as const;

export const KEYS: KeyMap<Action> = {
  positions: {
    ...MOVEMENT_KEYS,
    Digit1: 0,
    Digit2: 1,
    Digit3: 2,
    Numpad1: 0,
    Numpad2: 1,
    Numpad3: 2,
  },
  labels: { r: "restart", m: "mute", p: "pause", escape: "pause" },
};

/** A jump needs a fresh press: a key still held after an answer must not send the duck hopping onto the next pad. */
export function toInput({ held, pressed }: Sample<Action>): Input {
  return {
    left: held.has("left"),
    right: held.has("right"),
    jump: pressed.includes("jump"),
    restart: pressed.includes("restart"),
    pick: pressed.find((action) => typeof action === "number"),
  };
}
