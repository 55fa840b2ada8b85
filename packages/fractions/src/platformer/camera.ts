import type { Box, World } from "./world.ts";

/** The share of the remaining distance that the camera covers in a tick. */
const EASING = 0.15;
/** Pixels from its goal at which the camera stops easing and arrives. */
const ARRIVAL = 0.1;

export function maxCameraX({ width, viewWidth }: World): number {
  return Math.max(0, width - viewWidth);
}

/** The view's left edge with a body in the middle, or as near as the world's edges allow. */
export function centredOn(body: Box, world: World): number {
  return Math.max(0, Math.min(body.x + (body.width - world.viewWidth) / 2, maxCameraX(world)));
}

/** Where the camera is one tick later, as it eases toward having a body in the middle. */
export function follow(cameraX: number, body: Box, world: World): number {
  const goal = centredOn(body, world);
  return Math.abs(goal - cameraX) < ARRIVAL ? goal : cameraX + (goal - cameraX) * EASING;
}
