// A tick of moving is `jump`, `walk` and `fall`, in that order. A game may put rules of its own between them.
import { type Box, overlapsAcross, type Physics, TICKS_PER_SECOND, type World } from "./world.ts";

/** Something that runs and jumps. */
export interface Body {
  /** The top left corner, in pixels. */
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
  /** Pixels a second; right and down are positive. */
  vx: number;
  vy: number;
  facing: "left" | "right";
  /** Standing on the ground or on a platform. */
  grounded: boolean;
  /** Ticks left in which it can jump although it has walked off an edge. */
  lateJumpTicks: number;
  /** Ticks left in which a jump pressed in the air waits for it to land. */
  earlyJumpTicks: number;
}

/** What a body came down on in a tick: a trigger, by its index, or a ground or platform. */
export type Landing = number | "floor";

export function spawnBody({ start: { x, y, width, height } }: Pick<World, "start">): Body {
  return { x, y, width, height, vx: 0, vy: 0, facing: "right", grounded: false, lateJumpTicks: 0, earlyJumpTicks: 0 };
}

/** Standing on a ground, rather than on a platform. */
export function isOnGround(body: Body, { grounds }: World): boolean {
  return body.grounded && grounds.some((ground) => feet(body) === ground.y && overlapsAcross(body, ground));
}

export function hasFallenOut(body: Body, world: World): boolean {
  return body.y > world.height;
}

/** Takes off if a press and a footing fall within the grace of each other. Returns whether it did. */
export function jump(body: Body, { physics }: World, pressed: boolean): boolean {
  const wanted = pressed || body.earlyJumpTicks > 0;
  const able = canJump(body);
  body.earlyJumpTicks = pressed ? physics.jumpGraceTicks : Math.max(0, body.earlyJumpTicks - 1);
  body.lateJumpTicks = body.grounded ? physics.jumpGraceTicks : Math.max(0, body.lateJumpTicks - 1);
  if (!wanted || !able) return false;

  body.vy = -physics.jumpSpeed;
  body.grounded = false;
  body.earlyJumpTicks = 0;
  body.lateJumpTicks = 0;
  return true;
}

/**
 * Moves one tick sideways, as far as the world's edges and the grounds' sides allow. `direction` is -1, 0 or 1, and
 * `drift` is the pixels that whatever it stands on carries it.
 */
export function walk(body: Body, world: World, direction: number, drift = 0): void {
  body.vx = speedAfter(body.vx, direction, world.physics);
  if (direction !== 0) body.facing = direction < 0 ? "left" : "right";
  let leftmost = 0;
  let rightmost = world.width - body.width;
  for (const ground of world.grounds) {
    if (feet(body) <= ground.y) continue;
    if (body.x + body.width <= ground.x) rightmost = Math.min(rightmost, ground.x - body.width);
    else leftmost = Math.max(leftmost, Math.min(body.x, ground.x + ground.width));
  }
  body.x = Math.max(leftmost, Math.min(body.x + body.vx / TICKS_PER_SECOND + drift, rightmost));
}

/** The sideways speed one tick later. */
export function speedAfter(vx: number, direction: number, { walkSpeed, grip }: Physics): number {
  const goal = direction * walkSpeed;
  if (!grip) return goal;
  const most = (direction !== 0 && direction * vx >= 0 ? grip.gain : grip.loss) / TICKS_PER_SECOND;
  return vx + Math.max(-most, Math.min(goal - vx, most));
}

/**
 * Keeps a body on a platform that has just moved, and picks up one that it rose into. Returns the pixels that it
 * carries the body sideways, for `walk`.
 */
export function ride(body: Body, before: Box, after: Box): number {
  if (!overlapsAcross(body, before)) return 0;
  const isRiding = body.grounded && feet(body) === before.y;
  if (isRiding || (feet(body) <= before.y && feet(body) > after.y)) body.y = after.y - body.height;
  return isRiding ? after.x - before.x : 0;
}

/** Moves one tick under gravity, and returns what the body has just come down on. */
export function fall(body: Body, world: World, throughPlatforms = false): Landing | null {
  const from = feet(body);
  const gain = world.physics.gravity / TICKS_PER_SECOND;
  // Moving by the tick's mean speed traces the exact parabola, so a jump reaches its full height.
  body.y += (body.vy + gain / 2) / TICKS_PER_SECOND;
  body.vy = Math.min(body.vy + gain, world.physics.fallSpeed ?? Number.POSITIVE_INFINITY);

  const ground = firstCrossed(body, from, world.grounds);
  const floor = throughPlatforms ? ground : firstCrossed(body, from, world.platforms, ground);
  const trigger = firstCrossed(body, from, world.triggers);
  if (trigger && (!floor || trigger.y <= floor.y)) return world.triggers.indexOf(trigger);

  const wasAirborne = !body.grounded;
  body.grounded = floor !== undefined;
  if (floor === undefined) return null;

  body.y = floor.y - body.height;
  body.vy = 0;
  return wasAirborne ? "floor" : null;
}

/** The least `y` that a body's flight has had or can have before it next lands, counting a jump that it may still make. */
export function highestReach(body: Body, { physics: { gravity, jumpSpeed } }: World): number {
  return body.y - (body.vy * body.vy + (canJump(body) ? jumpSpeed * jumpSpeed : 0)) / (2 * gravity);
}

/** Of `highest` and the boxes whose tops the feet passed on their way down from `from`, the highest. */
function firstCrossed(body: Body, from: number, boxes: readonly Box[], highest?: Box): Box | undefined {
  let first = highest;
  for (const box of boxes) {
    if (from <= box.y && box.y <= feet(body) && overlapsAcross(body, box) && (!first || box.y < first.y)) first = box;
  }
  return first;
}

export function canJump(body: Body): boolean {
  return body.grounded || body.lateJumpTicks > 0;
}

export function feet(body: Body): number {
  return body.y + body.height;
}
