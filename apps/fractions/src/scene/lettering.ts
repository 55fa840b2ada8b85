import { at, type Context } from "@core/shell/brush";
import { type Run, runsOf } from "../typesetting.ts";
import { write } from "./brush.ts";
import { COLOURS, FONT } from "./palette.ts";

/** A stacked fraction's digits, as a share of the text around it. */
const TERM = 0.76;
/** Text that would shrink by more than this breaks into two lines. */
const WRAP_BELOW = 0.62;

/** Writes an option centred on the origin, as large as fits, with its fractions stacked if that is wanted. */
export function writeOption(context: Context, text: string, size: number, maxWidth: number, stacked: boolean): void {
  const runs = stacked ? runsOf(text) : [text];
  const widths = runs.map((run) => widthOf(context, run, size));
  const total = widths.reduce((sum, width) => sum + width, 0);
  const fit = Math.min(1, maxWidth / total);
  if (fit < WRAP_BELOW && runs.length === 1 && text.includes(" ")) {
    for (const [index, line] of halves(text).entries())
      at(context, 0, (index - 0.5) * size * WRAP_BELOW, () => write(context, line, size * WRAP_BELOW, maxWidth));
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

/** Cuts at the space nearest the middle. */
function halves(text: string): string[] {
  const distance = (index: number): number => Math.abs(index - text.length / 2);
  const [cut = 0] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => distance(a) - distance(b));
  return [text.slice(0, cut), text.slice(cut + 1)];
}
