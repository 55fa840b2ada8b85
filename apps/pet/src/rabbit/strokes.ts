// The shapes of him that change too freely to be drawings.
import type { Context } from "@core/shell/brush";
import { INK, LINE } from "../art/palette.ts";

export function limb(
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
export function blob(context: Context, fill: string, x: number, y: number, rx: number, ry: number): void {
  fillOval(context, INK, x, y, rx + LINE / 2, ry + LINE / 2);
  fillOval(context, fill, x, y, rx - LINE / 2, ry - LINE / 2);
}

export function fillOval(context: Context, fill: string, x: number, y: number, rx: number, ry: number): void {
  context.beginPath();
  context.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

export function outline(context: Context): Context {
  context.strokeStyle = INK;
  context.lineWidth = LINE;
  return context;
}
