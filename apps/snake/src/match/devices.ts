import { byId } from "@core/shell/dom";
import { forgetPress, isDoublePress } from "@core/shell/double-press";
import { actionsOf, type PadAction } from "@core/shell/gamepad";
import { type KeyMap, onKey } from "@core/shell/keyboard";
import { onSwipe } from "@core/shell/swipe";
import { DIRECTIONS } from "@core/snake";
import { isDirection } from "../input.ts";
import { type Device, KEY_SETS, type KeySet } from "./model/seats.ts";
import type { Shape } from "./model/tape.ts";

export interface Press {
  readonly action: PadAction;
  /** Missing for what belongs to everyone: Enter, Space, Esc, P and a tap. */
  readonly device?: Device;
  /** Whether this is the press by which a gamepad has made itself known. */
  readonly isWaking?: boolean;
  /** Where a swipe began, in shares of the screen's length and breadth. */
  readonly from?: readonly [along: number, across: number];
}

/** Up, right, down and left. */
const POSITIONS: Record<KeySet, readonly string[]> = {
  wasd: ["KeyW", "KeyD", "KeyS", "KeyA"],
  arrows: ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
  ijkl: ["KeyI", "KeyL", "KeyK", "KeyJ"],
};

const KEYS: KeyMap<Press> = {
  positions: {
    ...Object.fromEntries(
      KEY_SETS.flatMap((device) => DIRECTIONS.map((action, index) => [POSITIONS[device][index], { action, device }])),
    ),
    Space: { action: "confirm" },
  },
  labels: { enter: { action: "confirm" }, escape: { action: "back" }, p: { action: "pause" } },
};

const UPRIGHT = matchMedia("not all and (min-aspect-ratio: 1 / 1)");

export function shapeOfScreen(): Shape {
  return UPRIGHT.matches ? "tall" : "wide";
}

/** Every set of keys, gamepad and finger, each told apart from the others. */
export class Devices {
  readonly #heard: (press: Press) => void;
  /** What is down on each gamepad that is plugged in. */
  #held = new Map<Device, ReadonlySet<PadAction>>();

  constructor(heard: (press: Press) => void) {
    this.#heard = heard;
    onKey(KEYS, heard);
    onSwipe(
      byId("game"),
      (action, { x, y }) => {
        const [across, down] = [x / innerWidth, y / innerHeight];
        heard({ action, device: "touch", from: UPRIGHT.matches ? [down, across] : [across, down] });
      },
      () => heard({ action: "confirm" }),
    );
  }

  isPluggedIn(pad: Device): boolean {
    return this.#held.has(pad);
  }

  /** Call it every frame. With `isQuiet`, it only notes what is down, such as the press that opened the screen. */
  pollGamepads(isQuiet = false): void {
    const before = this.#held;
    const pads = [...(navigator.getGamepads?.() ?? [])];
    this.#held = new Map(
      pads.flatMap((pad, index) => (pad ? [[`pad-${index}`, new Set(actionsOf(pad))] as const] : [])),
    );
    if (isQuiet) return;
    for (const [device, actions] of this.#held) {
      for (const action of actions) {
        if (before.get(device)?.has(action)) continue;
        if (isDirection(action)) forgetPress();
        else if (isDoublePress(`${device} ${action}`, performance.now())) continue;
        this.#heard({ action, device, isWaking: !before.has(device) });
      }
    }
  }
}
