import type { Context } from "@core/shell/brush";
import { remembering, type Surface } from "@core/shell/layer";
import type { Spine } from "./spine.ts";
import { sprite } from "./sprite.ts";

/** Paints the marks on a snake's back, in a colour. */
export type Pattern = (surface: Surface, spine: Spine, colour: string) => void;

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
  return (surface, spine, colour) => {
    const marks = marksIn(colour);
    for (let count = 0, place = 1; place < spine.length - 0.5; count++, place += every) {
      const [from, to] = [spine.pointAt(place), spine.pointAt(place + 0.01)];
      // New segments are coiled on one cell.
      if (from.x === to.x && from.y === to.y) continue;
      const quarters = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 2));
      const size = place > spine.length - 1.5 ? 0.7 : 1;
      marks[count % variants]?.pose(size, (quarters * Math.PI) / 2).copy(surface, from.x, from.y);
    }
  };
}
