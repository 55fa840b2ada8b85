import type { Input } from "@core/fractions/adventure";
import type { Controls, Sample } from "@core/shell/controls";
import { actionsOf, type PadAction } from "@core/shell/gamepad";
import type { KeyMap } from "@core/shell/keyboard";
import { MOVEMENT_KEYS } from "../../input.ts";

export type Action = "left" | "right" | "jump" | "action" | "skip" | "pause" | "mute" | { readonly use: string };

export const KEYS: KeyMap<Action> = {
  positions: {
    ...MOVEMENT_KEYS,
    ArrowDown: "action",
    KeyS: "action",
    Enter: "action",
  },
  labels: { m: "mute", p: "pause", escape: "pause" },
};

/** A stick that leans a little down must not answer, so only a button acts. */
const PAD: Partial<Record<PadAction, Action>> = { left: "left", right: "right", confirm: "jump", back: "action" };

export function toInput({ held, pressed }: Sample<Action>): Input {
  const use = pressed.find((action) => typeof action === "object")?.use;
  return {
    left: held.has("left"),
    right: held.has("right"),
    jump: held.has("jump"),
    action: held.has("action"),
    skip: pressed.includes("skip"),
    use,
  };
}

/** Returns a function to call every frame, which holds and releases actions as a gamepad's buttons are. */
export function holdGamepads(controls: Controls<Action>): (isPlaying: boolean) => void {
  let held = new Set<PadAction>();
  return (isPlaying) => {
    const down = new Set((navigator.getGamepads?.() ?? []).flatMap((pad) => (pad ? actionsOf(pad) : [])));
    for (const button of down) {
      const action = PAD[button];
      if (action && isPlaying && !held.has(button)) controls.press(action, `pad ${button}`);
    }
    for (const button of held) if (!down.has(button)) controls.release(`pad ${button}`);
    held = down;
  };
}
