import type { Duck } from "./duck.ts";
import { WORLD } from "./world.ts";

export const MAX_CAMERA_X: number = WORLD.width - WORLD.viewWidth;
/** The share of the remaining distance that the camera covers in a tick. */
const EASING = 0.15;
/** Pixels from its goal at which the camera stops easing and arrives. */
const ARRIVAL = 0.1;

/** Where the camera is one tick later, as it eases toward having the duck in the middle. */
export function follow(cameraX: number, duck: Duck): number {
  const goal = Math.max(0, Math.min(duck.x + (duck.width - WORLD.viewWidth) / 2, MAX_CAMERA_X));
  return Math.abs(goal - cameraX) < ARRIVAL ? goal : cameraX + (goal - cameraX) * EASING;
}
