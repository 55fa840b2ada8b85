import { at, type Context } from "@core/shell/brush";
import { remembering } from "@core/shell/layer";
import { heading, isSame } from "./flesh.ts";
import { between, type Sketch } from "./frame.ts";
import type { Piece } from "./spine.ts";
import { type Sprite, sprite, stamp } from "./sprite.ts";

/** Paints the marks on a snake's back, in a colour. The runs go from its head to the tip of its tail. */
export type Pattern = (frame: Sketch, runs: readonly Piece[], colour: string) => void;

const MARK_RADIUS = 0.48;
/** Marks that lie in a row are one sprite, up to this many, since a copy costs more to ask for than to make. */
const LONGEST_ROW = 4;

/**
 * Repeats a mark every so many cells down a snake's back, drawn with the tail toward positive x. Where there are
 * several `variants` of it, they take turns.
 */
export function along(
  paint: (context: Context, colour: string, variant: number) => void,
  every = 1,
  variants = 1,
): Pattern {
  const rowOf = (colour: string, first: number, count: number): Sprite => {
    const reach = ((count - 1) * every) / 2;
    const paintRow = (context: Context): void => {
      for (let mark = 0; mark < count; mark++)
        at(context, mark * every - reach, 0, () => paint(context, colour, (first + mark) % variants));
    };
    return sprite(MARK_RADIUS, paintRow, 1, reach);
  };
  const rowsIn = remembering((colour: string) =>
    remembering((first: number) => remembering((count: number) => rowOf(colour, first, count))),
  );
  return (frame, runs, colour) => {
    const rows = rowsIn(colour);
    const length = runs.at(-1)?.end ?? 0;
    let done = 0;
    for (const run of runs) {
      const { from, to, start, end } = run;
      const limit = Math.min(end, length - 0.5);
      for (let place = 1 + done * every; place < limit; place = 1 + done * every) {
        const isOnTail = place >= length - 1.5;
        const count = isOnTail ? 1 : Math.min(LONGEST_ROW, Math.ceil((limit - place) / every));
        const middle = between(from, to, (place + ((count - 1) * every) / 2 - start) / (end - start));
        // New segments are coiled on one cell.
        if (!isSame(from, to)) stamp(frame, rows(done % variants)(count), middle, heading(run), isOnTail ? 0.7 : 1);
        done += count;
      }
    }
  };
}
