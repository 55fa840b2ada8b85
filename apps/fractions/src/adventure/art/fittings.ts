// Things that work the same on every island, and so look the same: springs, belts, updrafts and the duckling.
import type { Box } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { shape, stroke } from "../../scene/brush.ts";
import { COLOURS } from "../../scene/palette.ts";
import { luckAt, type Stage } from "./stage.ts";

/** `stretch` is 1 at rest. */
export function paintSpring(context: Context, { x, y, width, height }: Box, stretch: number): void {
  const tall = 18 * stretch;
  at(context, x + width / 2, y + height, () => {
    const coil = `M-9-3L9 ${-tall * 0.35}-9 ${-tall * 0.65}L9 ${-tall}`;
    stroke(context, coil, COLOURS.ink, 7);
    stroke(context, coil, "#dfe7f5", 3);
    shape(context, rounded(-16, -5, 32, 5, 2), "#7590b8", COLOURS.ink);
    shape(context, rounded(-20, -tall - 10, 40, 11, 5), "#ff6470", COLOURS.ink);
    stroke(context, `M-12 ${-tall - 6}H4`, "#ffc2c7");
  });
}

export function paintBeltFrame(context: Context, { x, y, width }: Box): void {
  // A light rim, or it would be lost against a night sky.
  shape(context, rounded(x, y, width, 22, 11), "#c5d0ea", COLOURS.ink);
  shape(context, rounded(x + 3, y + 3, width - 6, 16, 8), "#3a4a72");
}

export function paintBeltArrows({ context, seconds }: Stage, { x, y, width }: Box, direction: number): void {
  const spacing = 30;
  const shift = (((seconds * 120 * direction) % spacing) + spacing) % spacing;
  context.beginPath();
  for (let tip = x + 12 + shift; tip < x + width - 12; tip += spacing) {
    context.moveTo(tip - 4 * direction, y + 5);
    context.lineTo(tip + 3 * direction, y + 11);
    context.lineTo(tip - 4 * direction, y + 17);
  }
  Object.assign(context, { strokeStyle: COLOURS.yellow, lineWidth: 3.5 });
  context.stroke();
}

export function paintUpdraft({ context, seconds }: Stage, { x, y, width, height }: Box): void {
  context.fillStyle = "rgb(255 255 255 / 0.28)";
  context.fillRect(x, y, width, height + 20);
  context.beginPath();
  for (let i = 0; i < height / 70; i++) {
    const top = y + height - ((seconds * 240 + i * 70 + luckAt(x) * 70) % height);
    context.moveTo(x + 8, top + 11);
    context.lineTo(x + width / 2, top);
    context.lineTo(x + width - 8, top + 11);
  }
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 4, lineCap: "round", lineJoin: "round" });
  context.stroke();
}

/** Facing right, with its feet at the origin. */
export function paintDuckling(context: Context): void {
  const line = "#a8760f";
  stroke(context, "M-4-4V0h4M4-4V0h4", "#e07d14", 2.5);
  shape(context, "M-6-17C-9-32 12-33 11-19 15-10 10-3 0-3S-14-9-14-17Q-10-14-6-17Z", "#ffe45e", line);
  stroke(context, "M1-29q-1-4 2-5M-6-11q3 4 7 1", line, 1.6);
  shape(context, "M10-23l8 2-8 4Z", "#ffa62b", "#a85611");
  shape(context, disc(5, -23, 2), COLOURS.ink);
}

export const DUCKLING = new Layer({ x: -18, y: -38, width: 40, height: 42 }, paintDuckling);
