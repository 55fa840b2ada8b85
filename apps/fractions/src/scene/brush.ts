import { COLOURS, FONT, LINE } from "./palette.ts";

export type Context = CanvasRenderingContext2D;

/** Fills a shape, and outlines it if given a colour for that. A string is an SVG path. */
export function shape(context: Context, outline: string | Path2D, fill: string, line?: string): void {
  const path = typeof outline === "string" ? new Path2D(outline) : outline;
  context.fillStyle = fill;
  context.fill(path);
  if (line) stroke(context, path, line);
}

export function stroke(context: Context, path: Path2D, colour: string, width = LINE): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineJoin = "round";
  context.lineCap = "round";
  context.stroke(path);
}

export function rounded(x: number, y: number, width: number, height: number, radius: number | number[]): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function disc(x: number, y: number, radius: number): Path2D {
  return rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

/** Runs `paint` with the origin moved, and puts every setting back afterwards. */
export function at(context: Context, x: number, y: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
}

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
