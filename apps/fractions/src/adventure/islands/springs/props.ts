import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { paintMushroom } from "../../art/mushroom.ts";

const LEAF = { face: "#3fb598", line: "#143f4a" };
const CAPS = ["#b98cff", "#5fe3e0", "#ffb86b"];

export function paintFirefly(context: Context, x: number, y: number): void {
  shape(context, disc(x, y, 8), "rgb(240 255 140 / 0.25)");
  shape(context, disc(x, y, 2.8), "#f4ff9c");
}

function paintCattails(context: Context): void {
  for (const [x, height] of [
    [-16, 96],
    [2, 132],
    [18, 78],
  ] as const) {
    stroke(context, `M${x / 2} 0Q${x / 2} ${-height / 2} ${x} ${-height - 12}`, LEAF.face, 4);
    shape(context, rounded(x - 6, -height, 12, 34, 6), "#a8683f", "#3d2016");
  }
  shape(context, "M-6 1Q-14-44-40-62-22-34-16 1ZM8 1Q16-36 42-48 24-26 18 1Z", LEAF.face, LEAF.line);
}

/** Toadstools lean and are never red, so that none is taken for the one to land on. */
function paintToadstool(context: Context, cap: string, size: number, stem: number): void {
  context.rotate(size > 1 ? 0.1 : -0.15);
  context.scale(size, size);
  at(context, 0, 2 - stem, () => paintMushroom(context, cap, stem));
}

function paintLantern(context: Context): void {
  stroke(context, "M0 2C-8-60-4-150 22-156q20-2 22 16", "#3d2a4d", 7);
  shape(context, disc(44, -116, 32), "rgb(240 255 140 / 0.16)");
  shape(context, rounded(31, -136, 26, 36, 9), "rgb(244 255 200 / 0.75)", LEAF.line);
  shape(context, rounded(34, -141, 20, 7, 2), "#a8683f", LEAF.line);
  for (const [x, y] of [
    [39, -122],
    [49, -111],
  ] as const)
    shape(context, disc(x, y, 3), "#e6c400");
}

export function paintProp(context: Context, luck: number, room: boolean): void {
  const cap = CAPS[Math.floor(luck * 97) % CAPS.length] ?? "";
  if (!room) {
    if (luck < 0.45) paintToadstool(context, cap, 0.42, 44);
    else shape(context, "M-10 1Q-12-14-20-18-6-18-3-6-2-20 4-24 7-14 5-5 10-15 19-14 11-8 10 1Z", LEAF.face, LEAF.line);
  } else if (luck < 0.45) {
    paintCattails(context);
    paintFirefly(context, 40 - luck * 160, -120 - luck * 60);
  } else if (luck < 0.8) {
    paintToadstool(context, cap, 1.3, 66 + ((luck * 500) % 30));
  } else {
    paintLantern(context);
  }
}
