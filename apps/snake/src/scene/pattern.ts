import type { Context } from "@core/shell/brush";
import { remembering } from "@core/shell/layer";
import { heading, isSame } from "./flesh.ts";
import { between, type Sketch } from "./frame.ts";
import type { Piece } from "./spine.ts";
import { sprite, stamp } from "./sprite.ts";

/** Paints the marks on a snake's back, in a colour. The runs go from its head to the tip of its tail. */
export type Pattern = (frame: Sketch, runs: readonly Piece[], colour: string) => void;

const MARK_RADIUS = 0.48;

/**
 * Repeats a mark every so many cells down a snake's back, drawn with the tail toward positive x. Where there are
 * several `variants` of it, they take turns.
 */
export function along(
  paint: (context: Context, colour: string, variant: number) => void,
  every = 1,
  variants = 1,
): Pattern {
  const marksIn = remembering((colour: string) =>
    Array.from({ length: variants }, (_, variant) => sprite(MARK_RADIUS, (context) => paint(context, colour, variant))),
  );
  return (frame, runs, colour) => {
    const marks = marksIn(colour);
    const length = runs.at(-1)?.end ?? 0;
    let count = 0;
    let place = 1;
    for (const run of runs) {
      const { from, to, start, end } = run;
      for (; place < Math.min(end, length - 0.5); count++, place += every) {
        const mark = marks[count % variants];
        // New segments are coiled on one cell.
        if (!mark || isSame(from, to)) continue;
        const size = place > length - 1.5 ? 0.7 : 1;
        stamp(frame, mark, between(from, to, (place - start) / (end - start)), heading(run), size);
      }
    }
  };
}
