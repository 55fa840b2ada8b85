import { at, type Context } from "@core/shell/brush";
import { type Run, runsOf } from "../typesetting.ts";
import { smallestSize, write } from "./brush.ts";
import { COLOURS, FONT } from "./palette.ts";

/** A stacked fraction's digits, as a share of the text around it. */
const TERM = 0.76;
/** Text that would shrink by more than this breaks into two lines. */
const WRAP_BELOW = 0.62;
/** The largest that two lines can be, as a share of the size for one. */
const TWO_LINES = 0.9;
/** Text at the smallest size is narrowed to this share of its width at most, and then cut short. */
const NARROWEST = 0.62;

/** Writes an option centred on the origin, as large as fits. Its fractions are stacked if that is wanted and legible. */
export function writeOption(context: Context, text: string, size: number, maxWidth: number, stacked: boolean): void {
  const runs = stacked ? runsOf(text) : [text];
  const widths = runs.map((run) => widthOf(context, run, size));
  const total = widths.reduce((sum, width) => sum + width, 0);
  const fit = Math.min(1, maxWidth / total);
  if (runs.every((run) => typeof run === "string") || size * TERM * fit < smallestSize(context)) {
    writeLines(context, text, size, maxWidth);
    return;
  }
  at(context, (-total * fit) / 2, 0, () => {
    context.scale(fit, fit);
    for (const [index, run] of runs.entries()) {
      const width = widths[index] ?? 0;
      at(context, width / 2, 0, () => writeRun(context, run, size, width));
      context.translate(width, 0);
    }
  });
}

function writeLines(context: Context, text: string, size: number, maxWidth: number): void {
  const smallest = smallestSize(context);
  const fitted = (line: string): number => size * Math.min(1, maxWidth / widthOf(context, line, size));
  const least = text.includes(" ") ? Math.max(smallest, size * WRAP_BELOW) : smallest * NARROWEST;
  const lines = fitted(text) < least && smallest <= size * TWO_LINES ? halves(text) : [text];
  const largest = lines.length > 1 ? size * WRAP_BELOW : size;
  const lineSize = Math.max(smallest, Math.min(largest, ...lines.map(fitted)));
  for (const [index, line] of lines.entries()) {
    // With an ordinary space, 1 1/2 would look like 11/2.
    const spaced = line.replace(/(\d) (?=\d+\/)/g, "$1\u2002");
    const shown = cutToFit(context, spaced, lineSize, maxWidth / NARROWEST);
    at(context, 0, (index - (lines.length - 1) / 2) * lineSize * 0.92, () => write(context, shown, lineSize, maxWidth));
  }
}

/** For an upright phone, whose pads are tiny. Its large buttons have the whole of each option. */
function cutToFit(context: Context, text: string, size: number, maxWidth: number): string {
  const letters = [...text];
  let shown = text;
  while (widthOf(context, shown, size) > maxWidth && letters.pop()) shown = `${letters.join("").trimEnd()}…`;
  return shown;
}

function widthOf(context: Context, run: Run, size: number): number {
  context.font = `600 ${size}px ${FONT}`;
  const measure = (text: string): number => context.measureText(text).width;
  return typeof run === "string" ? measure(run) : TERM * Math.max(measure(run.top), measure(run.bottom)) + size * 0.3;
}

function writeRun(context: Context, run: Run, size: number, width: number): void {
  if (typeof run === "string") {
    write(context, run, size, width);
    return;
  }
  at(context, 0, -size * 0.38, () => write(context, run.top, size * TERM, width));
  at(context, 0, size * 0.38, () => write(context, run.bottom, size * TERM, width));
  context.fillStyle = COLOURS.ink;
  context.fillRect(-width / 2 + 1, -size * 0.04, width - 2, size * 0.08);
}

/** Cuts at the space nearest the middle, or in the middle if there is none. */
function halves(text: string): string[] {
  const letters = [...text];
  const middle = Math.ceil(letters.length / 2);
  const spaces = letters.flatMap((letter, index) => (letter === " " ? [index] : []));
  const [cut = middle] = spaces.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [letters.slice(0, cut), letters.slice(cut)].map((half) => half.join("").trim());
}
