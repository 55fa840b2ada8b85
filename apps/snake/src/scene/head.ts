import { at, type Context, disc } from "@core/shell/brush";
import { remembering } from "@core/shell/layer";
import type { Snake } from "@core/snake";
import { fillDisc } from "./flesh.ts";
import { centreOf, type Point, type Sketch, snapped } from "./frame.ts";
import { COLOURS, type Skin, shape, stroke } from "./palette.ts";
import { sprite, stamp } from "./sprite.ts";

interface Head {
  readonly snake: Snake;
  readonly skin: Skin;
  readonly place: Point;
  readonly angle: number;
  readonly dead: boolean;
}

type Mood = "calm" | "hungry" | "dead";

const SKULL = "M0-.6C.34-.6.53-.28.53.06S.3.5 0 .5-.53.4-.53.06-.34-.6 0-.6Z";
const MOUTH = "M-.3-.42Q0-.74.3-.42 0-.16-.3-.42Z";
const FANGS = "M-.2-.36l.05-.16.08.2ZM.2-.36l-.05-.16-.08.2Z";
const EYE = { x: 0.27, y: -0.02, white: disc(0, 0, 0.21), pupil: 0.11 };
const SIDES = [-1, 1];
/** It opens its mouth for an item this many cells away. */
const APPETITE = 2.2;

const FACE_RADIUS = 0.66;

const TONGUE = sprite(1, (context) => stroke(context, "M0-.5V-.8l-.1-.13M0-.8l.1-.13", COLOURS.red, 0.09));
const SHIELD = sprite(0.86, (context) => shape(context, disc(0, 0, 0.8), `${COLOURS.cyan}33`, COLOURS.cyan));

/** All of a face that does not follow its gaze, by its skin, its mood and whether it blinks. */
const faceOf = remembering(({ body, edge = COLOURS.ink }: Skin) =>
  remembering((mood: Mood) =>
    remembering((isBlinking: boolean) =>
      sprite(FACE_RADIUS, (context) => {
        if (mood === "dead") context.scale(1.12, 0.9);
        shape(context, SKULL, body, edge);
        if (mood === "hungry") {
          shape(context, MOUTH, "#6b1024", edge);
          shape(context, FANGS, COLOURS.white);
        } else {
          for (const x of [-0.1, 0.1]) shape(context, disc(x, -0.42, 0.035), COLOURS.ink);
        }
        onEachEye(context, () => {
          if (isBlinking) stroke(context, "M-.17 0Q0-.16.17 0", COLOURS.ink);
          else shape(context, EYE.white, COLOURS.white, COLOURS.ink);
          if (mood === "dead") stroke(context, "M-.1-.1l.2.2m0-.2l-.2.2", COLOURS.ink);
        });
      }),
    ),
  ),
);

// What goes over the pupils: an opponent's frown, and in its own colour, the lids of a snake that is slowed.
const FROWN = sprite(FACE_RADIUS, (context) =>
  onEachEye(context, (side) => stroke(context, `M${-0.2 * side} 0L${0.2 * side} .22`, COLOURS.ink, 0.13)),
);
const lidsOf = remembering((colour: string) =>
  sprite(FACE_RADIUS, (context) =>
    onEachEye(context, () => shape(context, "M-.21 0A.21.21 0 0 0 .21 0Z", colour, COLOURS.ink)),
  ),
);

function onEachEye(context: Context, paint: (side: number) => void): void {
  for (const side of SIDES) at(context, side * EYE.x, EYE.y, () => paint(side));
}

/** The face watches the nearest item, gapes for it, blinks and flicks its tongue. */
export function paintHead(frame: Sketch, head: Head): void {
  const { seconds } = frame;
  const { snake, skin, place, angle, dead } = head;
  const { distance, bearing } = nearestItem(frame, place);
  const hungry = !dead && distance < APPETITE && Math.cos(bearing - angle) > 0.3;
  const beat = (seconds + (skin.fierce ? 1.1 : 0.5)) % 2.6;
  const blinking = !dead && beat > 2.5;

  if (snake.shield) stamp(frame, SHIELD, place, 0, 1.05 + 0.05 * Math.sin(seconds * 5));
  if (dead || (!hungry && beat < 0.35)) stamp(frame, TONGUE, place, angle);
  stamp(frame, faceOf(skin)(dead ? "dead" : hungry ? "hungry" : "calm")(blinking), place, angle);
  if (blinking) return;
  if (!dead) paintPupils(frame, head, bearing);
  if (skin.fierce) stamp(frame, FROWN, place, angle);
  if (snake.slowMs > 0 && !dead) stamp(frame, lidsOf(skin.light), place, angle);
}

function paintPupils({ context, viewport }: Sketch, { place, angle }: Head, gaze: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const x = snapped(viewport, place.x) - EYE.y * sin + 0.08 * Math.sin(gaze);
  const y = snapped(viewport, place.y) + EYE.y * cos - 0.08 * Math.cos(gaze);
  context.fillStyle = COLOURS.ink;
  for (const side of SIDES) fillDisc(context, { x: x + side * EYE.x * cos, y: y + side * EYE.x * sin }, EYE.pupil);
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
