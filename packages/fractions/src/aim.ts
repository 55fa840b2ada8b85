import { fall, hasFallenOut, isOnGround, walk } from "./duck.ts";
import type { State } from "./state.ts";
import { type PadIndex, padInLine } from "./world.ts";

/** How long before the duck walks off a platform the pad below becomes its target: a third of a second. */
const EDGE_WARNING_TICKS = 20;

/**
 * The pad that the duck is about to answer with, so that a client can light it up.
 * On the ground, that is the pad a jump straight up would land on. Elsewhere, it is
 * the one the duck comes down on if the player keeps the current direction.
 */
export function targetPad(state: State): PadIndex | null {
  if (state.status !== "playing") return null;
  if (isOnGround(state.duck)) return padInLine(state.duck);

  const duck = { ...state.duck };
  const direction = Math.sign(duck.vx);
  for (let ticks = 0; !hasFallenOut(duck) && (!duck.grounded || ticks < EDGE_WARNING_TICKS); ticks++) {
    walk(duck, direction);
    const landing = fall(duck);
    if (landing !== null) return landing === "floor" ? null : landing;
  }
  return null;
}
