// The platformer's body among the answer pads.
import { type Body, fall, isOnGround, jump, spawnBody, walk } from "../platformer/body.ts";
import { overlapsAcross, type World } from "../platformer/world.ts";
import { PAD_INDEXES, type PadIndex } from "../questions/question.ts";

export interface Duck extends Body {
  /** The pad that the current jump began in front of, for as long as the duck has stayed over it. */
  launchPad: PadIndex | null;
}

export function spawnDuck(world: World): Duck {
  return Object.assign(spawnBody(world), { launchPad: null });
}

/** The pad that a jump straight up from the ground would land on. */
export function padInFront(duck: Duck, world: World): PadIndex | null {
  return isOnGround(duck, world) ? padInLine(duck, world) : null;
}

/** Returns whether the duck took off. */
export function jumpDuck(duck: Duck, world: World, pressed: boolean): boolean {
  const pad = pressed || duck.earlyJumpTicks > 0 ? padInFront(duck, world) : null;
  const jumped = jump(duck, world, pressed);
  if (jumped) duck.launchPad = pad;
  return jumped;
}

/** Walks and falls for one tick, and returns what the duck has just come down on. */
export function moveDuck(duck: Duck, world: World, direction: number): PadIndex | "floor" | null {
  walk(duck, world, direction);
  if (duck.launchPad !== null && duck.launchPad !== padInLine(duck, world)) duck.launchPad = null;
  // A platform that hangs over a pad would catch most jumps meant for it.
  const landing = fall(duck, world, duck.launchPad !== null);
  if (typeof landing === "number") return landing as PadIndex;
  if (duck.grounded) duck.launchPad = null;
  return landing;
}

function padInLine(duck: Duck, { triggers }: World): PadIndex | null {
  return PAD_INDEXES[triggers.findIndex((pad) => overlapsAcross(duck, pad))] ?? null;
}
