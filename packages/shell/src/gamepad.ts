import { type Direction, directionOf } from "./direction.ts";
import { forgetPress, isDoublePress } from "./double-press.ts";

export type PadAction = Direction | "confirm" | "back" | "pause";

type Buttons = readonly (readonly [number, PadAction])[];

/** By index in the standard layout, which most other pads share for these three. */
const BUTTONS: Buttons = [
  [0, "confirm"],
  [1, "back"],
  [9, "pause"],
];
const STANDARD_D_PAD: Buttons = [
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];
/** A pad that the browser does not know has its D-pad on two axes in Linux, and elsewhere on one, the hat. */
const AXES = { stick: 0, dPad: 6, hat: 9 };
/** A hat goes clockwise from -1 to 1 in eight positions, diagonals included, and rests above 1. */
const HAT: readonly (readonly [number, Direction])[] = [
  [-1, "up"],
  [-3 / 7, "right"],
  [1 / 7, "down"],
  [5 / 7, "left"],
];
const HAT_TOLERANCE = 0.05;
/** Of the stick's full travel. */
const DEAD_ZONE = 0.55;

/** Gamepads have no events for presses. Call the returned function every frame, and it reports each new one. */
export function watchGamepads(pressed: (action: PadAction) => void): () => void {
  let held = new Set<PadAction>();
  const report = (action: PadAction): void => {
    if (!BUTTONS.some(([, button]) => button === action)) forgetPress();
    else if (isDoublePress(action, performance.now())) return;
    pressed(action);
  };
  return () => {
    // Only a secure page has the method, and a classroom's server is not one.
    const pads = navigator.getGamepads?.() ?? [];
    const down = new Set(pads.flatMap((pad) => (pad ? actionsOf(pad) : [])));
    for (const action of down) if (!held.has(action)) report(action);
    held = down;
  };
}

/** What is held down on a pad. */
export function actionsOf({ mapping, buttons, axes }: Gamepad): PadAction[] {
  const heldOf = (table: Buttons): PadAction[] =>
    table.filter(([index]) => buttons[index]?.pressed).map(([, action]) => action);
  const leanOf = (firstAxis: number): Direction[] => {
    const [x = 0, y = 0] = axes.slice(firstAxis);
    return Math.hypot(x, y) > DEAD_ZONE ? [directionOf(x, y)] : [];
  };
  const dPad = mapping === "standard" ? heldOf(STANDARD_D_PAD) : [...leanOf(AXES.dPad), ...hatOf(axes[AXES.hat])];
  return [...heldOf(BUTTONS), ...dPad, ...leanOf(AXES.stick)];
}

function hatOf(value = 0): Direction[] {
  return HAT.filter(([position]) => Math.abs(value - position) < HAT_TOLERANCE).map(([, direction]) => direction);
}
