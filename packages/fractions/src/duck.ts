import { overlapsAcross, type PadIndex, padInLine, TICKS_PER_SECOND, WORLD } from "./world.ts";

export const DUCK_WIDTH = 36;
export const DUCK_HEIGHT = 44;
const START = { x: 90, y: 390 };
/** Pixels a second. */
export const WALK_SPEED = 220;
/** Pixels a second, upward. */
export const JUMP_SPEED = 470;
/** Pixels a second, gained each second. */
const GRAVITY = 1100;
/** How early before landing, or how late after an edge, a jump still counts: a tenth of a second. */
export const JUMP_GRACE_TICKS = 6;

export interface Duck {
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
  /** Ticks left in which the duck can jump although it has walked off an edge. */
  lateJumpTicks: number;
  /** Ticks left in which a jump pressed in the air waits for the duck to land. */
  earlyJumpTicks: number;
  /** The pad that the current jump began in front of, for as long as the duck has stayed over it. */
  launchPad: PadIndex | null;
}

/** What the duck came down on in a tick. */
export type Landing = PadIndex | "floor";

export function spawnDuck(): Duck {
  return {
    x: START.x,
    y: START.y,
    width: DUCK_WIDTH,
    height: DUCK_HEIGHT,
    vx: 0,
    vy: 0,
    facing: "right",
    grounded: false,
    lateJumpTicks: 0,
    earlyJumpTicks: 0,
    launchPad: null,
  };
}

export function isOnGround(duck: Duck): boolean {
  return duck.grounded && feet(duck) === WORLD.ground.y;
}

export function hasFallenOut(duck: Duck): boolean {
  return duck.y > WORLD.height;
}

/** Takes off if a press and a footing fall within the grace of each other. Returns whether it did. */
export function jump(duck: Duck, pressed: boolean): boolean {
  const wanted = pressed || duck.earlyJumpTicks > 0;
  const able = duck.grounded || duck.lateJumpTicks > 0;
  duck.earlyJumpTicks = pressed ? JUMP_GRACE_TICKS : Math.max(0, duck.earlyJumpTicks - 1);
  duck.lateJumpTicks = duck.grounded ? JUMP_GRACE_TICKS : Math.max(0, duck.lateJumpTicks - 1);
  if (!wanted || !able) return false;

  duck.launchPad = isOnGround(duck) ? padInLine(duck) : null;
  duck.vy = -JUMP_SPEED;
  duck.grounded = false;
  duck.earlyJumpTicks = 0;
  duck.lateJumpTicks = 0;
  return true;
}

/** Moves one tick sideways. `direction` is -1, 0 or 1. */
export function walk(duck: Duck, direction: number): void {
  duck.vx = direction * WALK_SPEED;
  if (direction !== 0) duck.facing = direction < 0 ? "left" : "right";
  // Down in the pit, the end of the ground is a wall.
  const leftmost = feet(duck) > WORLD.ground.y ? Math.min(duck.x, WORLD.ground.width) : 0;
  duck.x = Math.max(leftmost, Math.min(duck.x + duck.vx / TICKS_PER_SECOND, WORLD.width - duck.width));
  if (duck.launchPad !== padInLine(duck)) duck.launchPad = null;
}

/** Moves one tick under gravity. Everything catches the duck from above only. */
export function fall(duck: Duck): Landing | null {
  const from = feet(duck);
  const gain = GRAVITY / TICKS_PER_SECOND;
  // Moving by the tick's mean speed traces the exact parabola, so a jump peaks at the full 100 pixels.
  duck.y += (duck.vy + gain / 2) / TICKS_PER_SECOND;
  duck.vy += gain;
  const crosses = (top: number): boolean => from <= top && top <= feet(duck);

  const pad = padInLine(duck);
  if (pad !== null && crosses(WORLD.pads[pad].y)) return pad;

  // A platform hangs over the middle pad and would catch most jumps meant for it.
  const floors = duck.launchPad === null ? FLOORS : [WORLD.ground];
  const floor = floors.find((surface) => overlapsAcross(duck, surface) && crosses(surface.y));
  const wasAirborne = !duck.grounded;
  duck.grounded = floor !== undefined;
  if (floor === undefined) return null;

  duck.y = floor.y - duck.height;
  duck.vy = 0;
  duck.launchPad = null;
  return wasAirborne ? "floor" : null;
}

const FLOORS = [...WORLD.platforms, WORLD.ground];

function feet(duck: Duck): number {
  return duck.y + duck.height;
}
