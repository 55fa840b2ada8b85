// The shelf of buckets that the duck has ordered, and the handles that order water.
import type { Control } from "@core/fractions/adventure";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, WOOD, writeNumber } from "../../art/signs.ts";
import type { Stage } from "../../art/stage.ts";
import { WATER } from "./tank.ts";

/** Ten to a row, in two fives, from the top down. */
export const SHELF = { x: 70, y: -232, width: 300, height: 146 };
const SLOT = { width: 27, height: 33 };

function paintBucket(context: Context): void {
  stroke(context, "M-9-8a9 10 0 0 1 18 0", COLOURS.ink, 1.6);
  shape(context, "M-11-8H11L8 11H-8Z", "#c9d4e6", COLOURS.ink);
  shape(context, rounded(-11, -10, 22, 6, 3), WATER, COLOURS.ink);
}

export const BUCKET = new Layer({ x: -14, y: -20, width: 28, height: 34 }, paintBucket);

const shelfOf = remembering((key: string) => {
  const [count = 0, places = 0] = key.split(" ").map(Number);
  const { x, y, width, height } = SHELF;
  return new Layer({ x: x - 4, y: y - 4, width: width + 8, height: -y + 6 }, (context) => {
    for (const post of [x + 6, x + width - 14]) shape(context, rounded(post, y, 8, -y, 2), WOOD.dark, WOOD.line);
    shape(context, rounded(x, y, width, height, 10), PAPER, WOOD.line);
    for (let index = 0; index < Math.max(count, places); index++) {
      context.globalAlpha = index < count ? 1 : 0.2;
      const [column, row] = [index % 10, Math.floor(index / 10)];
      at(context, x + 23 + column * SLOT.width + (column >= 5 ? 11 : 0), y + 26 + row * SLOT.height, () =>
        paintBucket(context),
      );
    }
  });
});

/** Faint buckets fill the `places` that have none yet. */
export function paintShelf(stage: Stage, count: number, places: number): void {
  stage.put(shelfOf(`${count} ${places}`));
}

const BLUE = "#9fe0ff";
const PINK = "#ffc2c7";

function paintKnob(context: Context, colour: string, paintFace: () => void): void {
  shape(context, rounded(-6, -18, 12, 19, 2), "#7590b8", COLOURS.ink);
  shape(context, disc(0, -38, 24), colour, COLOURS.ink);
  at(context, 0, -38, paintFace);
}

function paintBell(context: Context): void {
  stroke(context, "M-14 0V-56H6v8", WOOD.line, 5);
  shape(context, "M-8-26q3-4 3-12a10 12 0 0 1 20 0q0 8 3 12Z", COLOURS.yellow, COLOURS.ink);
  shape(context, disc(5, -23, 3.5), COLOURS.ink);
}

function paintTipped(context: Context): void {
  stroke(context, "M-6 2q-8 2-8 14", "#1f7fcc", 4);
  context.translate(4, -3);
  context.rotate(-1.9);
  paintBucket(context);
}

/** A gauge's handles have arrows, since "+1" could be read as one whole. */
const HANDLES: Readonly<Record<string, (context: Context) => void>> = {
  "marks fill": (context) =>
    paintKnob(context, BLUE, () => stroke(context, "M0 12V-12M-10-2 0-12 10-2", COLOURS.ink, 5)),
  "marks drain": (context) =>
    paintKnob(context, PINK, () => stroke(context, "M0-12V12M-10 2 0 12 10 2", COLOURS.ink, 5)),
  "marks try": paintBell,
  "buckets fill": (context) => paintKnob(context, BLUE, () => writeNumber(context, "+1", 26)),
  "buckets fill-five": (context) => paintKnob(context, BLUE, () => writeNumber(context, "+5", 26)),
  "buckets drain": (context) => paintKnob(context, PINK, () => writeNumber(context, "-1", 26)),
  "buckets try": (context) => paintKnob(context, COLOURS.yellow, () => paintTipped(context)),
};

const handleOf = remembering(
  (key: string) => new Layer({ x: -30, y: -66, width: 60, height: 70 }, (context) => HANDLES[key]?.(context)),
);

/** A gauge's stand on the raft, which is at the height `raft`. */
export function paintHandles(stage: Stage, controls: readonly Control[], inBuckets: boolean, raft: number): void {
  for (const { id, area } of controls)
    if (area)
      stage.put(handleOf(`${inBuckets ? "buckets" : "marks"} ${id}`), area.x + area.width / 2, inBuckets ? 0 : raft);
}
