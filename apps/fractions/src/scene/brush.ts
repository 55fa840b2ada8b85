import { type Context, pen } from "@core/shell/brush";
import { COLOURS, FONT, LINE } from "./palette.ts";

export const { shape, stroke } = pen(LINE);

/** Writes centred on the origin, shrinking the text to `maxWidth`. With a `fill`, the ink becomes an outline. */
export function write(context: Context, text: string, size: number, maxWidth: number, fill?: string): void {
  context.font = `600 ${size}px ${FONT}`;
  const fitted = size * Math.min(1, maxWidth / context.measureText(text).width);
  if (fitted < size) context.font = `600 ${fitted}px ${FONT}`;
  context.textAlign = "center";
  const baseline = fitted * 0.35;
  if (fill) {
    Object.assign(context, { strokeStyle: COLOURS.ink, lineWidth: 3 * LINE, lineJoin: "round" });
    context.strokeText(text, 0, baseline);
  }
  context.fillStyle = fill ?? COLOURS.ink;
  context.fillText(text, 0, baseline);
}
