import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";

export const COPPER = { face: "#e8935a", lit: "#ffc79c", line: "#6b3216" };
const IRON = "#44597f";

function paintPipe(context: Context, path: string): void {
  stroke(context, path, COPPER.line, 18);
  stroke(context, path, COPPER.face, 14);
  at(context, -2, -2, () => stroke(context, path, COPPER.lit, 3));
}

function paintPipework(context: Context): void {
  paintPipe(context, "M-34 0V-78q0-16 16-16H20q16 0 16 16V0");
  for (const x of [-34, 36]) shape(context, rounded(x - 12, -30, 24, 9, 2), COPPER.lit, COPPER.line);
  stroke(context, "M0-102v-10", COPPER.line, 5);
  shape(context, disc(0, -126, 17), "#fffaf0", COPPER.line);
  stroke(context, "M0-126l8-9", COLOURS.wrong, 2.5);
}

function paintWaterTower(context: Context): void {
  stroke(context, "M-34 0-24-120M34 0 24-120M-32-20 27-80M32-20-27-80M-27-80H27", IRON, 4);
  shape(context, rounded(-40, -184, 80, 66, [4, 4, 14, 14]), "#8fd0e8", COLOURS.ink);
  stroke(context, "M-40-166H40M-40-138H40", "#5aa5c9", 3);
  shape(context, "M-47-184 0-212 47-184Z", "#e0685a", COLOURS.ink);
}

function paintLamp(context: Context): void {
  stroke(context, "M0 0V-128", IRON, 6);
  shape(context, rounded(-9, -16, 18, 17, 3), IRON);
  shape(context, "M-8-128-14-156H14L8-128Z", "#fff3b8", IRON);
  shape(context, "M-19-156 0-172 19-156Z", IRON);
}

function paintFlowers(context: Context): void {
  for (const [x, y] of [
    [-8, -21],
    [0, -25],
    [8, -20],
  ] as const)
    shape(context, disc(x, y, 5), x ? "#ff7aa8" : "#ffd84a", "#a83a62");
  shape(context, "M-11-15H11L8 1H-8Z", "#e0685a", COPPER.line);
}

export function paintProp(context: Context, luck: number, room: boolean): void {
  if (room) [paintPipework, paintWaterTower, paintLamp, paintPipework][Math.floor(luck * 4)]?.(context);
  else if (luck < 0.5) paintFlowers(context);
  else if (luck < 0.8) shape(context, "M-6 1V-12h-4q0-8 10-8t10 8H6V1Z", IRON, COLOURS.ink);
}
