// What every kind of picture is made of, in the picture's own units.
import type { Fraction, Picture } from "@core/fractions";
import { svg } from "@core/shell/dom";

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: SVGElement[];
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

export function sign(which: Picture["signs"][number] | undefined, x: number, y: number): SVGElement[] {
  return which ? [svg("text", { x, y: y + 8, "font-size": 25 }, which === "-" ? "−" : which)] : [];
}

/** A stacked fraction with its bar at `y`, or a whole number. */
export function numeral({ numerator, denominator }: Fraction, x: number, y: number): SVGElement[] {
  if (denominator === 1) return [svg("text", { x, y: y + 8, "font-size": 26 }, String(numerator))];
  const reach = 4 + 5 * String(Math.max(numerator, denominator)).length;
  return [
    svg("text", { x, y: y - 4 }, String(numerator)),
    svg("path", { d: `M${x - reach} ${y}h${2 * reach}`, class: "bar-line" }),
    svg("text", { x, y: y + 18 }, String(denominator)),
  ];
}
