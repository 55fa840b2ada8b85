// The bridge or rail itself, to scale. Each function paints along the x axis, from the hinge at the origin.
import type { Answer } from "@core/fractions/adventure";
import { at, type Context, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, PARTS } from "../../art/signs.ts";
import type { ProblemOf } from "../../art/site-painter.ts";

export type Planks = ProblemOf<"planks">;

export const THICKNESS = 22;
export const OLD_WOOD = "#b9a08c";
export const STEEL = { face: "#a9bfdc", lit: "#e3edfa", dark: "#5d7299" } as const;
/** Halves, quarters and eighths are one family of colours, and thirds and fifths have theirs. Red is kept for faults. */
const PLANK_COLOURS: Readonly<Record<number, string>> = {
  2: "#ff9f2e",
  4: "#ffd84a",
  8: "#fff6b8",
  3: "#3fa9f0",
  6: "#8fe3f5",
  9: "#c9d6ff",
  12: "#d9a8ff",
  5: "#58c96b",
  10: "#c6f29a",
};

export function colourOf(parts: number): string {
  return PLANK_COLOURS[parts] ?? "#f7c6e0";
}

export function pixelsOf({ unit }: Planks, lengths: readonly Planks["ready"][]): number {
  return lengths.reduce((sum, length) => sum + (length ? (unit * length.numerator) / length.denominator : 0), 0);
}

export function spanPixels(problem: Planks, answer: Answer): number {
  const sign = problem.saws ? -1 : 1;
  return answer.reduce((sum, parts) => sum + (sign * problem.unit) / parts, pixelsOf(problem, [problem.ready]));
}

export function paintPlank(context: Context, from: number, length: number, fill: string): void {
  shape(context, rounded(from, 0, length, THICKNESS, 3), fill, COLOURS.ink);
  if (length > 40) stroke(context, `M${from + 13} 7h${length * 0.3}m4 8H${from + length - 13}`, "rgb(22 38 74 / 0.2)");
  const nails = length > 28 ? [6, length - 6] : [length / 2];
  stroke(context, nails.map((x) => `M${from + x} 11h.1`).join(""), COLOURS.ink, 3);
}

export function paintOutline(context: Context, from: number, length: number, fill = "rgb(255 255 255 / 0.5)"): void {
  at(context, from, 0, () => {
    context.setLineDash([5, 5]);
    shape(context, rounded(0, 0, length, THICKNESS, 3), fill, COLOURS.ink);
  });
}

/** A rail has no marks, which would count its parts for her. */
function paintRail(context: Context, length: number): void {
  shape(context, rounded(0, 0, length, THICKNESS, 2), STEEL.dark, COLOURS.ink);
  for (const y of [0, THICKNESS - 7]) shape(context, rounded(0, y, length, 7, 2), STEEL.face, COLOURS.ink);
}

export function paintSpan(context: Context, problem: Planks, answer: Answer): void {
  if (problem.saws) {
    paintRail(context, spanPixels(problem, answer));
    return;
  }
  let from = pixelsOf(problem, [problem.ready]);
  if (from > 0) paintPlank(context, 0, from, OLD_WOOD);
  for (const parts of answer) {
    paintPlank(context, from, problem.unit / parts, colourOf(parts));
    from += problem.unit / parts;
  }
}

/** Where the planks of an answer go, or where its pieces were sawn off. */
export function paintOutlines(context: Context, problem: Planks, answer: Answer, isColoured: boolean): void {
  for (const [index, parts] of answer.entries()) {
    const from = spanPixels(problem, answer.slice(0, problem.saws ? index + 1 : index));
    paintOutline(context, from, problem.unit / parts, isColoured ? `${colourOf(parts)}99` : undefined);
  }
}

/** What is missing, as an empty red frame, or what sticks out, in solid red. Its `parts` can be counted. */
export function paintFault(context: Context, span: number, gap: number, parts: number): void {
  const outline = rounded(Math.min(span, gap), 0, Math.abs(span - gap), THICKNESS, 3);
  shape(context, outline, span < gap ? "#ffe3e5" : PARTS.fault);
  const part = Math.abs(span - gap) / parts;
  for (let index = 1; index < parts && part > 8; index++)
    stroke(context, `M${Math.min(span, gap) + index * part} 0v${THICKNESS}`, COLOURS.wrong);
  stroke(context, outline, COLOURS.wrong, 4);
}

/** A tape as long as the gap, in the parts that measure everything in the problem. */
export function paintTape(context: Context, problem: Planks): void {
  const [gap, part] = [pixelsOf(problem, problem.gap), problem.unit / problem.parts];
  const first = pixelsOf(problem, problem.gap.slice(0, 1));
  shape(context, rounded(0, 0, gap, 18, 2), PAPER);
  if (first < gap) shape(context, rounded(first, 0, gap - first, 18, 2), "#bfe6ff");
  const marks = Array.from({ length: Math.round(gap / part) }, (_, index) => `M${index * part} 0v18`);
  stroke(context, `${marks.join("")}M0 0H${gap}v18H0`, COLOURS.ink);
}
