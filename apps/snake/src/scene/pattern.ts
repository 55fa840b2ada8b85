import type { Context } from "@core/shell/brush";
import type { Figure } from "./snake.ts";

export type Pattern = NonNullable<Figure["pattern"]>;

/** Repeats a mark every so many cells down a snake's back, drawn with the tail toward positive x. */
export function along(paint: (context: Context, mark: string, count: number) => void, every = 1): Pattern {
  return (context, spine, { mark }) => {
    for (let place = 1; place < spine.length - 0.5; place += every) {
      const [from, to] = [spine.pointAt(place), spine.pointAt(place + 0.01)];
      // New segments are coiled on one cell.
      if (from.x === to.x && from.y === to.y) continue;
      const size = place > spine.length - 1.5 ? 0.7 : 1;
      context.save();
      context.translate(from.x, from.y);
      context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
      context.scale(size, size);
      paint(context, mark, Math.round((place - 1) / every));
      context.restore();
    }
  };
}
