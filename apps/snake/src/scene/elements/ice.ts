import { type Context, rounded } from "@core/shell/brush";
import type { Stage } from "@core/snake";
import { blob } from "../blob.ts";
import { centreOf, type ElementPainter } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";

export const ice: ElementPainter = {
  floor(context: Context, stage: Stage): void {
    const sheet = blob(stage, stage.ice, 0.3);
    stroke(context, sheet, "#d8f6ff", 0.14);
    shape(context, sheet, "#79bfe8");
    const [squares, glints] = [new Path2D(), new Path2D()];
    for (const cell of stage.ice) {
      const { x, y } = centreOf(stage, cell);
      if ((x + y) % 2 === 0) squares.addPath(rounded(x - 0.5, y - 0.5, 1, 1, 0.2));
      if ((cell * 7 + y * 6) % 5 === 0) glints.addPath(new Path2D(`M${x - 0.28} ${y + 0.14}l.42-.42m-.14.56l.28-.28`));
    }
    shape(context, squares, "#86c9ee");
    stroke(context, glints, `${COLOURS.white}cc`);
  },
};
