// Numbers and marks in the world. Text of 24 pixels or more can be read on the smallest phone.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shape, stroke } from "../../scene/brush.ts";
import { COLOURS, FONT } from "../../scene/palette.ts";
import { type Run, runsOf } from "../../typesetting.ts";
import type { Stage } from "./stage.ts";

export const PAPER = "#fffaf0";
export const WOOD = { face: "#d9a066", lit: "#efc48d", dark: "#a86b38", line: "#5f3a1e" } as const;
/** The colours of a part that is taken, of its neighbour, and of a part that is missing or too much. */
export const PARTS = { taken: "#ffd84a", other: "#ffb42e", fault: "#ff6470" } as const;

/** Writes text centred on the origin, with its fractions stacked. `size` is that of every digit. */
export function writeNumber(context: Context, text: string, size: number, colour: string = COLOURS.ink): void {
  context.font = `600 ${size}px ${FONT}`;
  Object.assign(context, { textAlign: "center", fillStyle: colour });
  const widthOf = (run: Run): number =>
    typeof run === "string"
      ? context.measureText(run).width
      : Math.max(widthOf(run.top), widthOf(run.bottom)) + size * 0.3;
  const runs = runsOf(text);
  let left = -runs.reduce((sum, run) => sum + widthOf(run), 0) / 2;
  for (const run of runs) {
    const width = widthOf(run);
    if (typeof run === "string") {
      context.fillText(run, left + width / 2, size * 0.35);
    } else {
      context.fillText(run.top, left + width / 2, -size * 0.17);
      context.fillText(run.bottom, left + width / 2, size * 0.87);
      context.fill(rounded(left + size * 0.06, -size * 0.05, width - size * 0.12, size * 0.1, size));
    }
    left += width;
  }
}

/** About how large `writeNumber` makes a text, without measuring it. */
function sizeOfText(text: string, size: number): { width: number; height: number } {
  const runs = runsOf(text);
  const letters = (run: Run): number =>
    typeof run === "string"
      ? run.length - 0.5 * (run.match(/[ ,]/g)?.length ?? 0)
      : Math.max(run.top.length, run.bottom.length) + 0.5;
  const isStacked = runs.some((run) => typeof run !== "string");
  return { width: runs.reduce((sum, run) => sum + letters(run), 0) * size * 0.6, height: size * (isStacked ? 2 : 1) };
}

const tags = remembering((key: string) => {
  const [text, size, fill, ink] = JSON.parse(key) as [string, number, string, string];
  const inner = sizeOfText(text, size);
  const [width, height] = [inner.width + size * 0.55, inner.height + size * 0.35];
  return new Layer({ x: -width / 2 - 2, y: -height / 2 - 2, width: width + 4, height: height + 4 }, (context) => {
    if (fill) shape(context, rounded(-width / 2, -height / 2, width, height, size * 0.32), fill, COLOURS.ink);
    writeNumber(context, text, size, ink);
  });
});

interface TagStyle {
  readonly size?: number;
  /** Empty for no plate behind the text. */
  readonly fill?: string;
  readonly ink?: string;
}

/** A number or a few words on a plate, centred on a point. It is painted once, so it is cheap to show every frame. */
export function tag(stage: Stage, text: string, x: number, y: number, style: TagStyle = {}): void {
  const { size = 24, fill = PAPER, ink = COLOURS.ink } = style;
  stage.put(tags(JSON.stringify([text, size, fill, ink])), x, y);
}

/** A tick on green or a cross on red, so that colour is never the only signal. */
export function paintVerdict(context: Context, x: number, y: number, correct: boolean, size = 1): void {
  at(context, x, y, () => {
    context.scale(size, size);
    shape(context, disc(0, 0, 15), correct ? COLOURS.right : COLOURS.wrong, "#fff");
    stroke(context, correct ? "M-7 1l5 5 9-11" : "M-6-6 6 6M6-6-6 6", "#fff", 4);
  });
}

/** A bobbing arrow whose tip points down at a place. */
export function paintPointer({ context, seconds }: Stage, x: number, y: number): void {
  at(context, x, y - 6 - 6 * Math.sin(seconds * 6), () =>
    shape(context, "M0 0-17-20H-7V-38H7V-20H17Z", "#fff", COLOURS.ink),
  );
}

const KEYCAP = new Layer({ x: -14, y: -14, width: 28, height: 28 }, (context) => {
  shape(context, rounded(-12, -12, 24, 24, 6), "#fff", COLOURS.ink);
  stroke(context, "M0-6V6M-5 1l5 5 5-5", COLOURS.ink, 2.5);
});

/** Tells a player with a keyboard that the down arrow would do something here. */
export function paintKeyHint(stage: Stage, x: number, y: number): void {
  stage.put(KEYCAP, x, y);
}
