import { derived } from "@core/kit";
import type { Context } from "@core/shell/brush";
import { paint, put } from "../art/drawing.ts";
import { around, type Extent, extentOf, grown, joined } from "../art/extent.ts";
import { INK, LINE, PINK, WHITE } from "../art/palette.ts";
import { stamp, variantOf } from "../art/stamps.ts";
import type { Build } from "./builds.ts";
import { EYES, HEAD, MOUTHS, NOSE } from "./features.ts";
import { SIDES, type Side, type Stance } from "./pose.ts";
import { blob, outline } from "./strokes.ts";

export const HEAD_ABOVE_NECK = 34;

const EAR = { points: 12, halfWidth: 15, pinkHalfWidth: 7 };
/** How far his face moves as he looks about. */
const GLANCE = { x: 9, y: 5 };
const SKULL = new Path2D(HEAD);
/** What holds his skull and any face. */
const BARE_HEAD: Extent = { left: -63, top: -50, right: 63, bottom: 52, shapes: 12 };

const headExtent = derived(({ marks, trimmings, headgear = [] }: Build) =>
  grown(joined([BARE_HEAD, ...[marks, trimmings, headgear].map(extentOf)]), LINE),
);

/** The origin is his neck. */
export function paintHead(context: Context, build: Build, stance: Stance): void {
  const { flush, turnedAway, bareheaded, eyes, mouth, lookX, lookY, lids, scowl, pupils } = stance;
  context.save();
  context.translate(0, stance.nod);
  context.rotate(stance.tilt);
  context.translate(0, -HEAD_ABOVE_NECK);
  for (const side of SIDES) paintEar(context, build, stance, side);
  const gaze = variantOf(15 * lookX, 11 * lookY, ...(eyes ? [] : [37 * lids, 9 * scowl, pupils]));
  stamp(
    context,
    build,
    `head ${flush} ${turnedAway} ${bareheaded} ${eyes} ${mouth} ${gaze}`,
    () => grown(headExtent(build), Math.ceil(GLANCE.x * Math.max(Math.abs(lookX), Math.abs(lookY)))),
    (own) => paintFace(own, build, stance),
  );
  if (!turnedAway) glance(context, stance);
  paint(context, stance.wears ?? []);
  context.restore();
}

function paintFace(context: Context, build: Build, stance: Stance): void {
  const skin = stance.flush ?? build.fur;
  context.fillStyle = skin;
  context.fill(SKULL);
  outline(context).stroke(SKULL);
  if (!stance.turnedAway) paint(context, build.marks);
  if (!stance.bareheaded) paint(context, build.headgear ?? []);
  if (stance.turnedAway) return;
  context.save();
  glance(context, stance);
  if (stance.eyes) paint(context, EYES[stance.eyes]);
  else for (const side of SIDES) paintEye(context, skin, stance, side);
  paint(context, [put(MOUTHS[stance.mouth ?? "smile"], 0, 20), put(NOSE), put(build.trimmings)]);
  context.restore();
}

function glance(context: Context, { lookX, lookY }: Stance): void {
  context.translate(GLANCE.x * lookX, GLANCE.y * lookY);
}

/** One eye is larger than the other, and that is most of his charm. */
function paintEye(context: Context, skin: string, { lids, scowl, pupils, lookX, lookY }: Stance, side: Side): void {
  const [x, y, rx, ry] = side < 0 ? [-17, -9, 14, 16] : [17, -11, 16, 18.5];
  blob(context, WHITE, x, y, rx, ry);
  context.beginPath();
  context.arc(x + lookX * 6 - side * 1.5, y + lookY * 6 + 1 + Math.min(lids, 0.7) * 7, pupils, 0, 2 * Math.PI);
  context.fillStyle = INK;
  context.fill();
  const [reach, top] = [Math.acos(1 - 2 * Math.max(0, Math.min(lids, 0.93))), -Math.PI / 2 - side * scowl * 0.5];
  if (lids > 0.14) {
    context.beginPath();
    context.ellipse(x, y, rx, ry, 0, top - reach, top + reach);
    context.closePath();
    context.fillStyle = skin;
    context.fill();
    outline(context).stroke();
  }
  if (Math.abs(scowl) < 0.25) return;
  context.beginPath();
  context.moveTo(x - side * 11, y - ry - 4 + scowl * 8);
  context.lineTo(x + side * 13, y - ry - 3 - scowl * 4);
  outline(context).lineWidth = 5;
  context.stroke();
}

interface Vertebra {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

function paintEar(context: Context, build: Build, stance: Stance, side: Side): void {
  const { fur, earLength, droop, parting } = build;
  const [lean, flop] = side < 0 ? [stance.leftEar, stance.leftFlop] : [stance.rightEar, stance.rightFlop];
  const outward = parting && !stance.bareheaded ? Math.max(lean, parting) : lean;
  const spine: Vertebra[] = [];
  for (let point = 0, x = side * 19, y = -32; point <= EAR.points; point++) {
    const angle = side * (outward + (flop + droop) * (point / EAR.points) ** 2 * 1.3);
    spine.push({ x, y, angle });
    x += (Math.sin(angle) * (earLength + 10)) / EAR.points;
    y -= (Math.cos(angle) * (earLength + 10)) / EAR.points;
  }
  stamp(
    context,
    build,
    `ear ${side} ${stance.turnedAway} ${variantOf(earLength * outward, (earLength * flop) / 2)}`,
    () => ({ ...joined(spine.map(({ x, y }) => around(x, y, EAR.halfWidth + LINE))), shapes: 4 }),
    (own) => {
      fillEar(own, spine, EAR.halfWidth, fur);
      outline(own).stroke();
      if (!stance.turnedAway) fillEar(own, spine.slice(2, -1), EAR.pinkHalfWidth, PINK);
    },
  );
}

function fillEar(context: Context, spine: readonly Vertebra[], halfWidth: number, colour: string): void {
  context.beginPath();
  for (const edge of SIDES) {
    for (let step = 0; step < spine.length; step++) {
      const index = edge < 0 ? step : spine.length - 1 - step;
      const { x = 0, y = 0, angle = 0 } = spine[index] ?? {};
      const half =
        edge * halfWidth * Math.sqrt(Math.abs(Math.sin(Math.PI * (0.1 + (0.9 * index) / (spine.length - 1)))));
      context.lineTo(x + Math.cos(angle) * half, y + Math.sin(angle) * half);
    }
  }
  context.fillStyle = colour;
  context.fill();
}
