import { hasFallenOut, isOnGround } from "../platformer/body.ts";
import type { PadIndex } from "../questions/question.ts";
import { moveDuck, padInFront } from "./duck.ts";
import { withPadsOf } from "./pads.ts";
import { ensureState, rulesetOf, type State } from "./state.ts";

/** How long before the duck walks off a platform the pad below becomes its target: a third of a second. */
const EDGE_WARNING_TICKS = 20;

/**
 * The pad that the duck is about to answer with, so that a client can light it up.
 * On the ground, that is the pad a jump straight up would land on. Elsewhere, it is
 * the one the duck comes down on if the player keeps the current direction.
 */
export function targetPad(state: State): PadIndex | null {
  // Without a height, the flight below would never end.
  ensureState(Number.isFinite(state?.duck?.y + state?.duck?.vy));
  if (state.status !== "playing") return null;
  const world = withPadsOf(state, rulesetOf(state).world);
  if (isOnGround(state.duck, world)) return padInFront(state.duck, world);

  const duck = { ...state.duck };
  const direction = Math.sign(duck.vx);
  for (let ticks = 0; !hasFallenOut(duck, world) && (!duck.grounded || ticks < EDGE_WARNING_TICKS); ticks++) {
    const landing = moveDuck(duck, world, direction);
    if (landing !== null) return landing === "floor" ? null : landing;
  }
  return null;
}
