import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { WOOD } from "../../art/signs.ts";

export const COTTON = { top: "#fff", face: "#eef0ff", deep: "#dcdcfb", deeper: "#c9c4f3", line: "#7a72c4" };
export const RAINBOW = ["#ff8792", "#ffb865", "#ffe66e", "#8fe39a", "#7cc8f7", "#b79cf5"] as const;

/** One outline round many discs, each given as x, y and radius. */
function paintPuffs(context: Context, puffs: readonly (readonly number[])[], fill: string, line?: string): void {
  const discs = puffs.map(([x = 0, y = 0, radius = 0]) => disc(x, y, radius));
  if (line) for (const puff of discs) stroke(context, puff, line, 4);
  for (const puff of discs) shape(context, puff, fill);
}

export function paintRainbow(context: Context, radius: number, band: number): void {
  for (const [i, colour] of RAINBOW.entries()) {
    const own = radius - i * band;
    stroke(context, `M${-own} 0a${own} ${own} 0 0 1 ${2 * own} 0`, colour, band + 0.5);
  }
}

/** With the bottom of its basket at the origin. */
export function paintAirBalloon(context: Context, colour: string, line?: string): void {
  const bag = "M-9-24C-52-58-34-100 0-100S52-58 9-24Z";
  stroke(context, "M-8-24-6-10M8-24 6-10", line ?? colour);
  shape(context, rounded(-9, -12, 18, 12, 3), WOOD.face, line);
  shape(context, bag, colour);
  shape(context, "M-3-24C-20-58-16-100 0-100S20-58 3-24Z", "#fff");
  if (line) stroke(context, bag, line);
}

/** A pink ipê, whose crown is one more cloud. */
function paintIpe(context: Context, luck: number): void {
  const [crown, lit, line] = luck < 0.2 ? ["#ffa9d2", "#ffd3e8", "#b04d84"] : ["#ffd95e", "#fff0a8", "#b0841a"];
  shape(context, "M-9 3Q-2-30-8-62L-24-88l6-4L0-70 16-96l6 4L8-60Q4-30 10 3Z", "#a9809a", "#5e3f5c");
  const puffs = [
    [-38, -100, 23],
    [38, -102, 24],
    [-20, -128, 27],
    [18, -132, 28],
    [0, -104, 24],
  ];
  paintPuffs(context, puffs, crown, line);
  stroke(context, "M-34-134q4-11 16-12M8-146q9-6 19-1M-48-102q1-9 9-11M-4-108h.1M28-108h.1M14-120h.1", lit, 5);
}

function paintSmallRainbow(context: Context): void {
  paintRainbow(context, 58, 5);
  for (const x of [-46, 46]) {
    const puffs = [
      [x - 13, -6, 10],
      [x, -11, 14],
      [x + 14, -6, 10],
    ];
    paintPuffs(context, puffs, COTTON.top, COTTON.line);
  }
}

function paintBirdhouse(context: Context): void {
  shape(context, rounded(-4, -70, 8, 73, 2), WOOD.dark, WOOD.line);
  shape(context, "M-20-66V-98L0-116 20-98V-66Z", "#7fe0d0", COLOURS.ink);
  shape(context, "M-28-94 0-122 28-94l-5 5L0-111-23-89Z", "#ff6470", COLOURS.ink);
  shape(context, disc(0, -88, 8), COLOURS.ink);
  stroke(context, "M-26-66h52", WOOD.line, 4);
}

function paintPinwheel(context: Context): void {
  stroke(context, "M0 2V-78", COLOURS.ink, 3);
  at(context, 0, -80, () => {
    context.rotate(0.4);
    for (const colour of [RAINBOW[0], RAINBOW[2], RAINBOW[3], RAINBOW[4]]) {
      shape(context, "M0 0V-32Q18-24 15-12Z", colour, COLOURS.ink);
      context.rotate(Math.PI / 2);
    }
    shape(context, disc(0, 0, 4), "#fff", COLOURS.ink);
  });
}

function paintKite(context: Context): void {
  stroke(context, "M-14 2V-12Q20-50 22-122", COLOURS.ink, 1.5);
  stroke(context, "M22-112q16 10 8 22t10 22", "#ff6470", 3);
  shape(context, "M32-172 52-142 22-112 8-150Z", RAINBOW[2]);
  shape(context, "M32-172 52-142 27-146ZM22-112 8-150 27-146Z", "#ff6470");
  stroke(context, "M32-172 52-142 22-112 8-150Z", COLOURS.ink);
}

function paintDandelion(context: Context): void {
  stroke(context, "M0 2Q-3-8 0-14", COLOURS.leafLine);
  shape(context, disc(0, -17, 7), "#fff", COTTON.line);
  shape(context, disc(0, -17, 2.5), COLOURS.yellow);
}

export function paintStar(context: Context, fill: string, line?: string): void {
  shape(context, "M0-9Q1.5-1.5 9 0 1.5 1.5 0 9-1.5 1.5-9 0-1.5-1.5 0-9Z", fill, line);
}

function paintFeather(context: Context): void {
  shape(context, "M0 0C-10-8-4-22 8-24 12-14 9-4 0 0Z", "#6f9bff", "#14256b");
  stroke(context, "M-1 3 5-15", "#14256b", 1.5);
}

export function paintProp(context: Context, luck: number, room: boolean): void {
  if (!room) (luck < 0.7 ? paintDandelion : paintFeather)(context);
  else if (luck < 0.4) paintIpe(context, luck);
  else [paintSmallRainbow, paintBirdhouse, paintPinwheel, paintKite][Math.floor((luck - 0.4) / 0.15)]?.(context);
}
