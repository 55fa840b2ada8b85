import { type Context, rounded } from "@core/shell/brush";
import type { Stage } from "@core/snake";
import { centreOf, type ElementPainter } from "../frame.ts";
import { COLOURS, shape } from "../palette.ts";

/** A chequered starting line, just ahead of the snake. */
export const start: ElementPainter = {
  floor(context: Context, stage: Stage): void {
    const { x, y } = centreOf(stage, stage.entry[0] ?? 0);
    for (let square = 0; square < 20; square++) {
      const [column, row] = [square % 10, Math.floor(square / 10)];
      if ((column + row) % 2 === 0)
        shape(context, rounded(x - 2.5 + column / 2, y - 1.5 + row / 2, 0.5, 0.5, 0), `${COLOURS.white}38`);
    }
  },
};
