import { byId } from "@core/shell/dom";
import type { Point } from "./scene/room.ts";
import { currentStage } from "./scene/stage.ts";

/** Where a pointer is in the picture of the room. */
export function pointOf({ clientX, clientY }: MouseEvent): Point {
  const [{ left, top, width }, stage] = [byId("canvas").getBoundingClientRect(), currentStage()];
  return { x: stage.x + ((clientX - left) * stage.width) / width, y: ((clientY - top) * stage.width) / width };
}
