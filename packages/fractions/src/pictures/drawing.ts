// What every kind of picture is made of, in the picture's own units.
import type { Fraction } from "../questions/fraction.ts";
import type { Picture } from "../questions/picture.ts";

/** One SVG element. Its `class` says what it is: a `part` (also `taken`, `pale` or `thin`), `frame`, `bar-line` or `way`. */
export interface Shape {
  readonly tag: "circle" | "path" | "rect" | "text";
  readonly attributes: Readonly<Record<string, string | number>>;
  /** Empty, except in a `text`. */
  readonly text: string;
}

export function element(tag: Shape["tag"], attributes: Shape["attributes"], text = ""): Shape {
  return { tag, attributes, text };
}

/** Shapes in the order of painting, within a box whose top left corner is at 0, 0. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: Shape[];
}

/** A question's figure is `bare`: its numbers are for the child to read off. */
export type Painter = (picture: Picture, bare: boolean) => Drawing;

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function wholesIn({ numerator, denominator }: Fraction): number {
  return Math.max(1, Math.ceil(numerator / denominator));
}

/** One piece of a whole, from and to a share of it. */
export interface Piece {
  readonly from: number;
  readonly to: number;
  readonly class: string;
}

/** The pieces of a fraction's first, second or later whole. The last `joined` parts make one piece. */
export function piecesOf({ numerator, denominator }: Fraction, whole: number, joined = 1): Piece[] {
  const count = denominator - joined + 1;
  return times(count, (part) => ({
    from: part / denominator,
    to: part === count - 1 ? 1 : (part + 1) / denominator,
    class: `part${whole * denominator + part < numerator ? " taken" : ""}${denominator > 16 ? " thin" : ""}`,
  }));
}

export function sign(which: Picture["signs"][number] | undefined, x: number, y: number): Shape[] {
  return which ? [element("text", { x, y: y + 8, "font-size": 25 }, which === "-" ? "−" : which)] : [];
}

/** A stacked fraction with its bar at `y`, or a whole number. */
export function numeral({ numerator, denominator }: Fraction, x: number, y: number): Shape[] {
  if (denominator === 1) return [element("text", { x, y: y + 8, "font-size": 26 }, String(numerator))];
  const reach = 4 + 5 * String(Math.max(numerator, denominator)).length;
  return [
    element("text", { x, y: y - 4 }, String(numerator)),
    element("path", { d: `M${x - reach} ${y}h${2 * reach}`, class: "bar-line" }),
    element("text", { x, y: y + 18 }, String(denominator)),
  ];
}
