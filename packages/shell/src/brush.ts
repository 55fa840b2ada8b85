export type Context = CanvasRenderingContext2D;

/** A string is an SVG path. */
type Outline = string | Path2D;

interface Pen {
  /** Fills a shape, and outlines it if given a colour for that. */
  shape(context: Context, outline: Outline, fill: string | CanvasGradient, line?: string): void;
  stroke(context: Context, outline: Outline, colour: string, width?: number): void;
}

/** Draws with a game's one line weight. */
export function pen(lineWidth: number): Pen {
  const toPath = (outline: Outline): Path2D => (typeof outline === "string" ? new Path2D(outline) : outline);
  const stroke: Pen["stroke"] = (context, outline, colour, width = lineWidth) => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineJoin = "round";
    context.lineCap = "round";
    context.stroke(toPath(outline));
  };
  const shape: Pen["shape"] = (context, outline, fill, line) => {
    const path = toPath(outline);
    context.fillStyle = fill;
    context.fill(path);
    if (line) stroke(context, path, line);
  };
  return { shape, stroke };
}

/** A rectangle with one radius, or four, clockwise from the top left. Radii that would overlap shrink together. */
export function rounded(x: number, y: number, width: number, height: number, radius: number | number[]): Path2D {
  const [a = 0, b = a, c = a, d = a] = typeof radius === "number" ? [radius] : radius;
  const fit = Math.min(1, Math.abs(width) / Math.max(a + b, c + d), Math.abs(height) / Math.max(a + d, b + c)) || 0;
  const [right, bottom] = [x + width, y + height];
  const path = new Path2D();
  path.moveTo(x + Math.sign(width) * a * fit, y);
  path.arcTo(right, y, right, bottom, b * fit);
  path.arcTo(right, bottom, x, bottom, c * fit);
  path.arcTo(x, bottom, x, y, d * fit);
  path.arcTo(x, y, right, y, a * fit);
  path.closePath();
  return path;
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** Runs `paint` with the origin moved, and puts every setting back afterwards. */
export function at(context: Context, x: number, y: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
}
