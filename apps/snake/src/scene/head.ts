import { at, type Context, disc } from "@core/shell/brush";
import type { Snake } from "@core/snake";
import { centreOf, type Point, type Sketch } from "./frame.ts";
import { COLOURS, type Skin, shape, stroke } from "./palette.ts";

interface Head {
  readonly snake: Snake;
  readonly skin: Skin;
  readonly edge: string;
  readonly place: Point;
  readonly angle: number;
  readonly dead: boolean;
}

const SKULL = new Path2D("M0-.6C.34-.6.53-.28.53.06S.3.5 0 .5-.53.4-.53.06-.34-.6 0-.6Z");
const TONGUE = new Path2D("M0 0V-.3l-.1-.13M0-.3l.1-.13");
const MOUTH = new Path2D("M-.3-.42Q0-.74.3-.42 0-.16-.3-.42Z");
const FANGS = new Path2D("M-.2-.36l.05-.16.08.2ZM.2-.36l-.05-.16-.08.2Z");
const EYE = {
  x: 0.27,
  y: -0.02,
  white: disc(0, 0, 0.21),
  pupil: disc(0, 0, 0.11),
  cross: new Path2D("M-.1-.1l.2.2m0-.2l-.2.2"),
};
/** It opens its mouth for an item this many cells away. */
const APPETITE = 2.2;

/** The face watches the nearest item, gapes for it, blinks and flicks its tongue. */
export function paintHead(frame: Sketch, head: Head): void {
  const { context, seconds } = frame;
  const { snake, skin, edge, place, angle, dead } = head;
  const { distance, bearing } = nearestItem(frame, place);
  const hungry = !dead && distance < APPETITE && Math.cos(bearing - angle) > 0.3;
  const beat = (seconds + (skin.fierce ? 1.1 : 0.5)) % 2.6;

  at(context, place.x, place.y, () => {
    if (snake.shield)
      shape(context, disc(0, 0, 0.84 + 0.04 * Math.sin(seconds * 5)), `${COLOURS.cyan}33`, COLOURS.cyan);
    context.rotate(angle);
    if (dead) context.scale(1.12, 0.9);
    if (dead || (!hungry && beat < 0.35)) at(context, 0, -0.5, () => stroke(context, TONGUE, COLOURS.red, 0.09));
    shape(context, SKULL, skin.body, edge);
    if (hungry) {
      shape(context, MOUTH, "#6b1024", edge);
      shape(context, FANGS, COLOURS.white);
    } else {
      for (const x of [-0.1, 0.1]) shape(context, disc(x, -0.42, 0.035), COLOURS.ink);
    }
    for (const side of [-1, 1]) {
      at(context, side * EYE.x, EYE.y, () => paintEye(context, head, side, bearing - angle, beat > 2.5));
    }
  });
}

function paintEye(context: Context, { snake, skin, dead }: Head, side: number, gaze: number, blinking: boolean): void {
  if (blinking && !dead) {
    stroke(context, "M-.17 0Q0-.16.17 0", COLOURS.ink);
    return;
  }
  shape(context, EYE.white, COLOURS.white, COLOURS.ink);
  if (dead) stroke(context, EYE.cross, COLOURS.ink);
  else at(context, 0.08 * Math.sin(gaze), -0.08 * Math.cos(gaze), () => shape(context, EYE.pupil, COLOURS.ink));
  if (skin.fierce) stroke(context, `M${-0.2 * side} 0L${0.2 * side} .22`, COLOURS.ink, 0.13);
  // Slow makes it drowsy.
  if (snake.slowMs > 0 && !dead) shape(context, "M-.21 0A.21.21 0 0 0 .21 0Z", skin.light, COLOURS.ink);
}

/** With nothing to eat, it looks up the board, to where the portal is. */
function nearestItem({ state: { board, items } }: Sketch, from: Point): { distance: number; bearing: number } {
  let nearest = { distance: Number.POSITIVE_INFINITY, bearing: 0 };
  for (const { cell } of items) {
    const { x, y } = centreOf(board, cell);
    const distance = Math.hypot(x - from.x, y - from.y);
    if (distance < nearest.distance) nearest = { distance, bearing: Math.atan2(x - from.x, from.y - y) };
  }
  return nearest;
}
