// Draws any pose at any age. The origin is on the floor between his feet.
import type { Context } from "@core/shell/brush";
import { type Drawing, flat, line, oval, paint, put } from "../art/drawing.ts";
import { INK, LINE, PINK, WHITE } from "../art/palette.ts";
import type { Build } from "./builds.ts";
import { EYES, HEAD, MOUTHS, NOSE } from "./features.ts";
import { AT_REST, type Joints, type Pose } from "./pose.ts";

/** Every joint is given. */
export type Stance = Pose & Joints;

const HEAD_ABOVE_NECK = 34;
/** Where his neck is when he lies down, at any age. */
const LYING_NECK = { x: -8, y: -44 };
const GUEST_SIZE = 0.85;
const EAR_POINTS = 12;
const SIDES = [-1, 1] as const;
const SKULL = new Path2D(HEAD);
const TOES: Drawing = [line("M8-1V7M16-1V5", INK, 2)];
const SOLE: Drawing = [flat(PINK, oval(0, 5, 7, 8) + oval(-7, -8, 3) + oval(0, -12, 3) + oval(7, -8, 3))];

export function paintRabbit(context: Context, build: Build, stance: Stance, paintGuest = paintFigure): void {
  paintShadow(context, build, stance);
  for (const [other, pose] of stance.company ?? []) {
    const theirs = { ...AT_REST, ...pose };
    context.save();
    context.scale(GUEST_SIZE, GUEST_SIZE);
    paintShadow(context, other, theirs);
    paintGuest(context, other, theirs);
    context.restore();
  }
  paintFigure(context, build, stance);
}

function paintShadow(context: Context, { girth }: Build, { x, y, lying }: Stance): void {
  fillOval(context, `${INK}30`, x, 0, girth + 24 + 40 * lying + y / 3, 9);
}

/** A rabbit and his props, without his shadow or his company. */
export function paintFigure(context: Context, build: Build, stance: Stance): void {
  paint(context, stance.behind ?? []);
  const { x, y, lying, lean, squash } = stance;
  const [neck, turn] = [neckOf(build, stance), lean - (lying * Math.PI) / 2];
  context.save();
  context.translate(x + lying * (LYING_NECK.x + build.height), y + lying * LYING_NECK.y + build.height - neck);
  context.rotate(turn);
  context.scale(1 + squash * 0.7, 1 - squash);
  paintBody(context, build, stance);
  context.translate(0, -build.height);
  paintHead(context, build, stance);
  paint(context, stance.carries ?? []);
  for (const side of SIDES) paintArm(context, build, stance, side);
  context.restore();
  paint(context, stance.before ?? []);
  const head = headOf(build, stance);
  if (stance.signs) paint(context, [put(stance.signs, head.x, head.y)]);
}

/** The centre of his head. */
export function headOf(build: Build, stance: Stance): { x: number; y: number } {
  const { x, y, lying, lean, squash, nod } = stance;
  const reach = (build.height + HEAD_ABOVE_NECK - nod) * (1 - squash);
  const turn = lean - (lying * Math.PI) / 2;
  return {
    x: x + lying * (LYING_NECK.x + build.height) + reach * Math.sin(turn),
    y: y + lying * LYING_NECK.y + build.height - neckOf(build, stance) - reach * Math.cos(turn),
  };
}

function neckOf({ height }: Build, { neckAt }: Stance): number {
  return neckAt ?? height;
}

function paintBody(
  context: Context,
  { fur, girth, body, front = [], back = [], shoes = fur }: Build,
  stance: Stance,
): void {
  const { turnedAway, seated, lying, neckAt } = stance;
  if (!turnedAway && lying < 0.5 && neckAt === undefined) paint(context, back);
  if (!turnedAway) blob(context, WHITE, girth * (stance.lookX > 0.2 ? -1 : 1), -20, 11, 11);
  if (stance.leftFoot > 12)
    limb(context, fur, -girth / 2, -14, -girth, -12, -girth * 0.7 - stance.leftFoot / 2, -6 - stance.leftFoot);
  if (stance.rightFoot > 12)
    limb(context, fur, girth / 2, -14, girth, -12, girth * 0.7 + stance.rightFoot / 2, -6 - stance.rightFoot);
  paint(context, body);
  if (turnedAway) blob(context, WHITE, 0, -18, 13, 13);
  else paint(context, front);
  if (turnedAway || neckAt !== undefined) return;
  for (const side of SIDES) {
    const lift = side < 0 ? stance.leftFoot : stance.rightFoot;
    const showsSole = seated || lying > 0.5;
    context.save();
    context.translate(side * (girth * 0.7 + lift / 2), (lying > 0.5 ? 8 : showsSole ? -12 : -6) - lift);
    context.scale(side, 1);
    context.rotate(showsSole ? 0.35 : -Math.min(lift / 25, 0.7));
    blob(context, showsSole ? fur : shoes, 0, 0, showsSole ? 14 : 22, showsSole ? 20 : 9.5);
    paint(context, showsSole ? SOLE : TOES);
    context.restore();
  }
}

function paintArm(context: Context, { fur, girth, height, sleeves = fur }: Build, stance: Stance, side: -1 | 1): void {
  if (stance.turnedAway) return;
  const [wide, low] = side < 0 ? [stance.leftX, stance.leftY] : [stance.rightX, stance.rightY];
  // Hands that hang beside him follow his girth and height. Those raised to his face do not.
  const hang = Math.max(0, Math.min(low / 30, 1));
  const [x, y] = [wide * (1 + hang * (girth / 33 - 1)), low > 0 ? (low * height) / 60 : low];
  const [shoulderX, shoulderY] = [side * girth * 0.72, 10 + height * 0.1];
  limb(
    context,
    sleeves,
    shoulderX,
    shoulderY,
    (shoulderX + x) / 2 + side * 12,
    (shoulderY + y) / 2 + (y < 10 ? 14 : 0),
    x,
    y,
  );
  const held = side < 0 ? stance.inLeft : stance.inRight;
  if (held) paint(context, [put(held, x, y)]);
  blob(context, fur, x, y, 9, 9);
}

function paintHead(context: Context, build: Build, stance: Stance): void {
  const skin = stance.flush ?? build.fur;
  context.save();
  context.translate(0, stance.nod);
  context.rotate(stance.tilt);
  context.translate(0, -HEAD_ABOVE_NECK);
  for (const side of SIDES) paintEar(context, build, stance, side);
  context.fillStyle = skin;
  context.fill(SKULL);
  outline(context).stroke(SKULL);
  if (!stance.turnedAway) paint(context, build.marks);
  if (!stance.bareheaded) paint(context, build.headgear ?? []);
  if (!stance.turnedAway) {
    context.translate(stance.lookX * 9, stance.lookY * 5);
    if (stance.eyes) paint(context, EYES[stance.eyes]);
    else for (const side of SIDES) paintEye(context, skin, stance, side);
    paint(context, [put(MOUTHS[stance.mouth ?? "smile"], 0, 20), ...NOSE, ...build.trimmings]);
  }
  paint(context, stance.wears ?? []);
  context.restore();
}

/** One eye is larger than the other, and that is most of his charm. */
function paintEye(context: Context, skin: string, { lids, scowl, pupils, lookX, lookY }: Stance, side: -1 | 1): void {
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

function paintEar(context: Context, { fur, earLength, droop, parting }: Build, stance: Stance, side: -1 | 1): void {
  const [lean, flop] = side < 0 ? [stance.leftEar, stance.leftFlop] : [stance.rightEar, stance.rightFlop];
  const outward = parting && !stance.bareheaded ? Math.max(lean, parting) : lean;
  const spine: { x: number; y: number; angle: number }[] = [];
  for (let point = 0, x = side * 19, y = -32; point <= EAR_POINTS; point++) {
    const angle = side * (outward + (flop + droop) * (point / EAR_POINTS) ** 2 * 1.3);
    spine.push({ x, y, angle });
    x += (Math.sin(angle) * (earLength + 10)) / EAR_POINTS;
    y -= (Math.cos(angle) * (earLength + 10)) / EAR_POINTS;
  }
  const trace = (points: typeof spine, width: number): void => {
    context.beginPath();
    for (const edge of SIDES) {
      for (let step = 0; step < points.length; step++) {
        const index = edge < 0 ? step : points.length - 1 - step;
        const { x = 0, y = 0, angle = 0 } = points[index] ?? {};
        const half =
          edge * width * Math.sqrt(Math.abs(Math.sin(Math.PI * (0.1 + (0.9 * index) / (points.length - 1)))));
        context.lineTo(x + Math.cos(angle) * half, y + Math.sin(angle) * half);
      }
    }
  };
  trace(spine, 15);
  context.fillStyle = fur;
  context.fill();
  outline(context).stroke();
  if (stance.turnedAway) return;
  trace(spine.slice(2, -1), 7);
  context.fillStyle = PINK;
  context.fill();
}

function limb(
  context: Context,
  fur: string,
  ...[x, y, ...curve]: [number, number, number, number, number, number]
): void {
  context.beginPath();
  context.moveTo(x, y);
  context.quadraticCurveTo(...curve);
  outline(context).lineWidth = 9 + 2 * LINE;
  context.stroke();
  context.strokeStyle = fur;
  context.lineWidth = 9;
  context.stroke();
}

/** Its outline is a larger oval of ink under it, which halves its cost beside a stroke. */
function blob(context: Context, fill: string, x: number, y: number, rx: number, ry: number): void {
  fillOval(context, INK, x, y, rx + LINE / 2, ry + LINE / 2);
  fillOval(context, fill, x, y, rx - LINE / 2, ry - LINE / 2);
}

function fillOval(context: Context, fill: string, x: number, y: number, rx: number, ry: number): void {
  context.beginPath();
  context.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

function outline(context: Context): Context {
  context.strokeStyle = INK;
  context.lineWidth = LINE;
  return context;
}
