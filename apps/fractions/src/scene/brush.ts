import { type Context, pen } from "@core/shell/brush";
import { COLOURS, FONT, LINE } from "./palette.ts";

export const { shape, stroke } = pen(LINE);

/** In CSS pixels, as `--smallest` is for the words off the canvas. */
const SMALLEST_TEXT = 11;

/** The smallest size of text, in the context's present units, that can be read on this screen. */
export function smallestSize(context: Context): number {
  return (SMALLEST_TEXT * devicePixelRatio) / context.getTransform().d;
}

/** Enlarges all that is drawn next, if text of this size would otherwise be too small. */
export function enlargeFor(context: Context, size: number): void {
  const factor = Math.max(1, smallestSize(context) / size);
  context.scale(factor, factor);
}

/** Writes centred on the origin, narrowing the text to `maxWidth`. With a `fill`, the ink becomes an outline. */
export function write(context: Context, text: string, size: number, maxWidth: number, fill?: string): void {
  context.font = `600 ${size}px ${FONT}`;
  context.textAlign = "center";
  const baseline = size * 0.35;
  if (fill) {
    Object.assign(context, { strokeStyle: COLOURS.ink, lineWidth: 3 * LINE, lineJoin: "round" });
    context.strokeText(text, 0, baseline, maxWidth);
  }
  context.fillStyle = fill ?? COLOURS.ink;
  context.fillText(text, 0, baseline, maxWidth);
}
