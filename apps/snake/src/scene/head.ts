import { at, type Context, disc } from "@core/shell/brush";
import { remembering } from "@core/shell/layer";
import type { Snake } from "@core/snake";
import { fillDisc } from "./flesh.ts";
import { centreOf, type Point, type Sketch, snapped } from "./frame.ts";
import { COLOURS, type Skin, shape, stroke } from "./palette.ts";
import { isRightAngle, type Sprite, sprite, stamp } from "./sprite.ts";

interface Head {
  readonly snake: Snake;
  readonly skin: Skin;
  readonly edge: string;
  readonly place: Point;
  readonly angle: number;
  readonly dead: boolean;
  /** Whether its colour changes with every frame, so that its pictures are not worth keeping. */
  readonly isFading: boolean;
}

const SKULL = new Path2D("M0-.6C.34-.6.53-.28.53.06S.3.5 0 .5-.53.4-.53.06-.34-.6 0-.6Z");
const TONGUE = new Path2D("M0-.5V-.8l-.1-.13M0-.8l.1-.13");
const MOUTH = new Path2D("M-.3-.42Q0-.74.3-.42 0-.16-.3-.42Z");
const FANGS = new Path2D("M-.2-.36l.05-.16.08.2ZM.2-.36l-.05-.16-.08.2Z");
const EYE = { x: 0.27, y: -0.02, white: disc(0, 0, 0.21), pupil: 0.11 };
const SIDES = [-1, 1];
/** It opens its mouth for an item this many cells away. */
const APPETITE = 2.2;

const FACE_RADIUS = 0.72;

const SHIELD = sprite(0.86, (context) => shape(context, disc(0, 0, 0.8), `${COLOURS.cyan}33`, COLOURS.cyan));

/** All of a face that does not follow its gaze, by its colour, its outline's colour, its mouth and its eyes. */
const faceOf = remembering((key: string) => {
  const [body = "", edge = "", mouth, eyes] = key.split("|");
  return sprite(FACE_RADIUS, (context) => {
    shape(context, SKULL, body, edge);
    if (mouth === "open") {
      shape(context, MOUTH, "#6b1024", edge);
      shape(context, FANGS, COLOURS.white);
    } else {
      for (const x of [-0.1, 0.1]) shape(context, disc(x, -0.42, 0.035), COLOURS.ink);
    }
    for (const side of SIDES) {
      at(context, side * EYE.x, EYE.y, () => {
        if (eyes === "open") shape(context, EYE.white, COLOURS.white, COLOURS.ink);
        else stroke(context, "M-.17 0Q0-.16.17 0", COLOURS.ink);
      });
    }
  });
});

/** What goes over the pupils: an opponent's frown, and in their colour, the lids of a snake that is slowed. */
const browsOf = remembering((key: string) => {
  const [frown, lids] = key.split("|");
  return sprite(FACE_RADIUS, (context) => {
    for (const side of SIDES) {
      at(context, side * EYE.x, EYE.y, () => {
        if (frown) stroke(context, `M${-0.2 * side} 0L${0.2 * side} .22`, COLOURS.ink, 0.13);
        if (lids) shape(context, "M-.21 0A.21.21 0 0 0 .21 0Z", lids, COLOURS.ink);
      });
    }
  });
});

/** The face watches the nearest item, gapes for it, blinks and flicks its tongue. */
export function paintHead(frame: Sketch, head: Head): void {
  const { context, viewport, seconds } = frame;
  const { snake, skin, edge, place, angle, dead } = head;
  const { distance, bearing } = nearestItem(frame, place);
  const hungry = !dead && distance < APPETITE && Math.cos(bearing - angle) > 0.3;
  const beat = (seconds + (skin.fierce ? 1.1 : 0.5)) % 2.6;
  const blinking = !dead && beat > 2.5;
  const face = faceOf([skin.body, edge, hungry ? "open" : "shut", blinking ? "shut" : "open"].join("|"));
  const isCopied = isRightAngle(angle) && !dead && !head.isFading;
  // A copy lands on whole pixels, and the pupils must land with it.
  const snap = (centre: number): number => (isCopied ? snapped(viewport, centre - FACE_RADIUS) + FACE_RADIUS : centre);
  const [x, y] = [snap(place.x), snap(place.y)];
  const onHead = (paint: () => void): void =>
    at(context, x, y, () => {
      context.rotate(angle);
      if (dead) context.scale(1.12, 0.9);
      paint();
    });
  const show = (part: Sprite): void =>
    isCopied ? stamp(frame, part, { x, y }, angle) : onHead(() => part.paint(context));

  if (snake.shield) stamp(frame, SHIELD, { x, y }, 0, 1.05 + 0.05 * Math.sin(seconds * 5));
  if (dead || (!hungry && beat < 0.35)) onHead(() => stroke(context, TONGUE, COLOURS.red, 0.09));
  show(face);
  if (blinking) return;
  onHead(() => paintPupils(context, dead, bearing - angle));
  const lids = snake.slowMs > 0 && !dead ? skin.light : "";
  if (skin.fierce || lids) show(browsOf(`${skin.fierce ? "frown" : ""}|${lids}`));
}

function paintPupils(context: Context, dead: boolean, gaze: number): void {
  context.fillStyle = COLOURS.ink;
  for (const x of [-EYE.x, EYE.x]) {
    if (dead) stroke(context, `M${x - 0.1} ${EYE.y - 0.1}l.2.2m0-.2l-.2.2`, COLOURS.ink);
    else fillDisc(context, { x: x + 0.08 * Math.sin(gaze), y: EYE.y - 0.08 * Math.cos(gaze) }, EYE.pupil);
  }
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
