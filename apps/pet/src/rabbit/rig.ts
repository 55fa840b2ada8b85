// Draws any pose at any age. The origin is on the floor between his feet.
import type { Context } from "@core/shell/brush";
import { type Drawing, flat, line, oval, paint, put } from "../art/drawing.ts";
import { around, type Extent, extentOf, grown, joined } from "../art/extent.ts";
import { INK, LINE, PINK, WHITE } from "../art/palette.ts";
import { stamp, variantOf } from "../art/stamps.ts";
import type { Build } from "./builds.ts";
import { HEAD_ABOVE_NECK, paintHead } from "./head.ts";
import { AT_REST, SIDES, type Side, type Stance } from "./pose.ts";
import { blob, fillOval, limb } from "./strokes.ts";

/** Where his neck is when he lies down, at any age. */
const LYING_NECK = { x: -8, y: -44 };
const GUEST_SIZE = 0.85;
/** How far each reaches from its middle. A haunch takes in his tail. */
const [FOOT_REACH, HAUNCH_REACH, HAND_REACH] = [22, 16, 9];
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
  stampBody(context, build, stance);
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

function stampBody(context: Context, build: Build, stance: Stance): void {
  const { turnedAway, seated, lying, neckAt, lookX, leftFoot, rightFoot } = stance;
  const posture = `${turnedAway} ${seated} ${Math.sign(lying - 0.5)} ${neckAt} ${lookX > 0.2}`;
  const extent = (): Extent => {
    const { girth, body, front = [], back = [] } = build;
    const feet = SIDES.map((side) => around(...footOf(build, stance, side), FOOT_REACH));
    const all = joined([
      ...[body, front, back].map(extentOf),
      ...feet,
      ...SIDES.map((side) => around(side * girth, -16, HAUNCH_REACH)),
    ]);
    return grown({ ...all, shapes: all.shapes + 8 }, LINE);
  };
  stamp(context, build, `body ${posture} ${variantOf(leftFoot, rightFoot)}`, extent, (own) =>
    paintBody(own, build, stance),
  );
}

function footOf({ girth }: Build, { leftFoot, rightFoot, seated, lying }: Stance, side: Side): [number, number] {
  const lift = side < 0 ? leftFoot : rightFoot;
  return [side * (girth * 0.7 + lift / 2), (lying > 0.5 ? 8 : seated ? -12 : -6) - lift];
}

function paintBody(context: Context, build: Build, stance: Stance): void {
  const { fur, girth, body, front = [], back = [], shoes = fur } = build;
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
    context.translate(...footOf(build, stance, side));
    context.scale(side, 1);
    context.rotate(showsSole ? 0.35 : -Math.min(lift / 25, 0.7));
    blob(context, showsSole ? fur : shoes, 0, 0, showsSole ? 14 : 22, showsSole ? 20 : 9.5);
    paint(context, showsSole ? SOLE : TOES);
    context.restore();
  }
}

function paintArm(context: Context, build: Build, stance: Stance, side: Side): void {
  if (stance.turnedAway) return;
  const { fur, girth, height, sleeves = fur } = build;
  const [wide, low] = side < 0 ? [stance.leftX, stance.leftY] : [stance.rightX, stance.rightY];
  // Hands that hang beside him follow his girth and height. Those raised to his face do not.
  const hang = Math.max(0, Math.min(low / 30, 1));
  const [x, y] = [wide * (1 + hang * (girth / 33 - 1)), low > 0 ? (low * height) / 60 : low];
  const [shoulderX, shoulderY] = [side * girth * 0.72, 10 + height * 0.1];
  const [elbowX, elbowY] = [(shoulderX + x) / 2 + side * 12, (shoulderY + y) / 2 + (y < 10 ? 14 : 0)];
  const held = side < 0 ? stance.inLeft : stance.inRight;
  const paintIt = (own: Context): void => {
    limb(own, sleeves, shoulderX, shoulderY, elbowX, elbowY, x, y);
    if (held) paint(own, [put(held, x, y)]);
    blob(own, fur, x, y, HAND_REACH, HAND_REACH);
  };
  const extent = (): Extent => {
    const joints = [around(shoulderX, shoulderY, 0), around(elbowX, elbowY, 0), around(x, y, 0)];
    return grown({ ...joined(joints), shapes: 4 }, HAND_REACH + LINE);
  };
  if (held) paintIt(context);
  else stamp(context, build, `arm ${side} ${y < 10} ${variantOf(x, y)}`, extent, paintIt);
}
