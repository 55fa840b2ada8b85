import { type Direction, directionOf } from "./direction.ts";

export type PadAction = Direction | "confirm" | "back" | "pause";

/** By index in the standard layout. */
const BUTTONS: readonly (readonly [number, PadAction])[] = [
  [0, "confirm"],
  [1, "back"],
  [9, "pause"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];
/** Of the stick's full travel. */
const DEAD_ZONE = 0.55;

/** Gamepads have no events for presses. Call the returned function every frame, and it reports each new one. */
export function watchGamepads(pressed: (action: PadAction) => void): () => void {
  let held = new Set<PadAction>();
  return () => {
    // Only a secure page has the method, and a classroom's server is not one.
    const pads = navigator.getGamepads?.() ?? [];
    const down = new Set(pads.flatMap((pad) => (pad ? actionsOf(pad) : [])));
    for (const action of down) if (!held.has(action)) pressed(action);
    held = down;
  };
}

function actionsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): PadAction[] {
  const actions = BUTTONS.filter(([index]) => buttons[index]?.pressed).map(([, action]) => action);
  return Math.hypot(x, y) > DEAD_ZONE ? [...actions, directionOf(x, y)] : actions;
}
