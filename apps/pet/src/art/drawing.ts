// Making drawings, and putting them on a canvas or in the page.
import type { Context } from "@core/shell/brush";
import { svg } from "@core/shell/dom";
import { type Extent, extentOf, grown } from "./extent.ts";
import { INK, LINE } from "./palette.ts";
import type { Drawing, Part, Shape } from "./part.ts";
import { stamp } from "./stamps.ts";

export type { Drawing, Part };

export function inked(fill: string, d: string): Part {
  return { d, fill, stroke: INK, width: undefined, path: undefined };
}

export function flat(fill: string, d: string): Part {
  return { d, fill, stroke: undefined, width: undefined, path: undefined };
}

export function line(d: string, stroke = INK, width?: number): Part {
  return { d, fill: undefined, stroke, width, path: undefined };
}

/** An outlined stroke, such as a handle or a hose. */
export function tube(colour: string, d: string, width: number): Part {
  return put([line(d, INK, width + 2 * LINE), line(d, colour, width)]);
}

export function put(drawing: Drawing, x = 0, y = 0, size = 1, turn = 0): Part {
  return { drawing, x, y, size, turn };
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

export function box(x: number, y: number, width: number, height: number, radius = 3): string {
  const corner = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}Z`;
}

/** Small things get a thinner line than the rest, or they would be all ink. */
function thinned(weight: number, size: number): number {
  return weight / (Math.abs(size) < 1 ? Math.sqrt(Math.abs(size)) : Math.abs(size));
}

export function paint(context: Context, drawing: Drawing, weight = LINE): void {
  if (drawing.length === 0) return;
  const extent = (): Extent => grown(extentOf(drawing), Math.ceil(weight) / 2 + 1);
  stamp(context, drawing, String(Math.round(4 * weight)), extent, (own) => paintParts(own, drawing, weight));
}

function paintParts(context: Context, drawing: Drawing, weight: number): void {
  for (const part of drawing) {
    if ("d" in part) paintShape(context, part, weight);
    else if (part.size !== 0) {
      context.save();
      const [cos, sin, size] = [Math.cos(part.turn), Math.sin(part.turn), Math.abs(part.size)];
      context.transform(cos * part.size, sin * part.size, -sin * size, cos * size, part.x, part.y);
      paint(context, part.drawing, thinned(weight, size));
      context.restore();
    }
  }
}

function paintShape(context: Context, shape: Shape, weight: number): void {
  shape.path ??= new Path2D(shape.d);
  if (shape.fill) {
    context.fillStyle = shape.fill;
    context.fill(shape.path);
  }
  if (!shape.stroke) return;
  context.strokeStyle = shape.stroke;
  context.lineWidth = shape.width ?? weight;
  context.stroke(shape.path);
}

/** Hides all below a line. It is put on a whole device pixel, since a soft edge slows everything that is painted within it. */
export function clipBelow(context: Context, y: number): void {
  const transform = context.getTransform();
  context.resetTransform();
  context.beginPath();
  context.rect(0, 0, context.canvas.width, Math.max(0, Math.round(transform.f + y * transform.d)));
  context.clip();
  context.setTransform(transform);
}

/** Every line is round. Call it once for each frame or layer. */
export function ready(context: Context): Context {
  context.lineJoin = "round";
  context.lineCap = "round";
  return context;
}

/** A drawing that reaches 32 each way from the origin, as a decoration for the page. */
export function icon(drawing: Drawing): SVGElement {
  return svg("svg", { class: "icon", viewBox: "-34 -34 68 68", "aria-hidden": "true" }, ...toSvg(drawing, LINE));
}

function toSvg(drawing: Drawing, weight: number): SVGElement[] {
  return drawing.map((part) => {
    if ("d" in part)
      return svg("path", {
        d: part.d,
        fill: part.fill ?? "none",
        stroke: part.stroke ?? "none",
        "stroke-width": part.width ?? weight,
      });
    const transform = `translate(${part.x} ${part.y}) rotate(${(part.turn * 180) / Math.PI}) scale(${part.size} ${Math.abs(part.size)})`;
    return svg("g", { transform }, ...toSvg(part.drawing, thinned(weight, part.size)));
  });
}
