// What lies at the end of a number line, and under it.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { WOOD } from "../../art/signs.ts";

const GOLD = { face: "#ffd84a", line: "#9a6b08" };
const WHALE = { back: "#5b7fe0", belly: "#dbe8ff", line: "#23357a" };

export const GATE_HEIGHT = 230;
export const LOCK_Y = -70;

export function paintKey(context: Context): void {
  shape(context, "M-4-4H26V12H20V5H15V10H9V4H-4Z", GOLD.face, GOLD.line);
  shape(context, disc(-13, 0, 13), GOLD.face, GOLD.line);
  shape(context, disc(-15, 0, 4.5), "#fffaf0", GOLD.line);
}

/** With the foot of its left side at the origin. */
export const GATE = new Layer({ x: -14, y: -GATE_HEIGHT - 4, width: 68, height: GATE_HEIGHT + 6 }, (context) => {
  for (const [i, x] of [0, 13, 26].entries())
    shape(
      context,
      `M${x} 0V${-GATE_HEIGHT + 14 + (i % 2) * 8}l6.5-14 6.5 14V0Z`,
      i % 2 ? WOOD.dark : WOOD.face,
      WOOD.line,
    );
  for (const y of [-186, -128, -26]) shape(context, rounded(-3, y, 45, 10, 4), "#f2dca6", WOOD.line);
  at(context, 19, LOCK_Y, () => {
    stroke(context, "M-10-10v-8a10 10 0 0 1 20 0v8", COLOURS.ink, 8);
    stroke(context, "M-10-10v-8a10 10 0 0 1 20 0v8", "#dfe7f5", 4);
    shape(context, rounded(-19, -13, 38, 32, 7), GOLD.face, GOLD.line);
    shape(context, "M-3 10l1-7a5 5 0 1 1 4 0l1 7Z", COLOURS.ink);
  });
});

/** Its blowhole is at the origin. */
export function paintWhale(context: Context, isAwake: boolean): void {
  const body =
    "M8 0C40 2 52 24 46 44 36 66-40 66-58 34L-66 12Q-84 12-86-4-74-6-68 0-64-10-52-10-50 4-56 10-46 24-36 16-22-2 8 0Z";
  shape(context, body, WHALE.back);
  shape(context, "M46 44C36 66-26 64-46 47-16 54 20 38 47 39Z", WHALE.belly);
  stroke(context, body, WHALE.line);
  shape(context, "M-6 40q-4 16-18 16 0-12 6-17", WHALE.back, WHALE.line);
  stroke(context, "M20 36q12 7 26 1", WHALE.line);
  if (!isAwake) {
    stroke(context, "M14 24q6 6 12 0", WHALE.line, 2.5);
    return;
  }
  shape(context, disc(20, 24, 6.5), "#fff", WHALE.line);
  shape(context, disc(21, 22, 3.2), COLOURS.ink);
}

/** All that a wrong place has to offer. */
export function paintBoot(context: Context): void {
  shape(context, "M-12-18H4V-2C18-2 20 4 20 12H-12Z", "#7c8a5a", "#39421f");
  stroke(context, "M-12 12H20M-2-12h5M-2-7h5", "#39421f", 3);
}
