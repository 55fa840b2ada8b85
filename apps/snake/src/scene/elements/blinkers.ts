import { type Context, disc, rounded } from "@core/shell/brush";
import { easeOut } from "@core/shell/motion";
import { type JourneyState, phaseAt, type Stage } from "@core/snake";
import { centreOf, type ElementPainter, type Frame } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";
import { sprite, stamp } from "../sprite.ts";

const GROUPS = [
  { colour: COLOURS.pink, side: "#a3307f", emblem: disc(0, -0.08, 0.17) },
  { colour: COLOURS.blue, side: "#2b55ad", emblem: new Path2D("M0-.3.22-.08 0 .14-.22-.08Z") },
].map(({ colour, side, emblem }) => ({
  colour,
  block: sprite(0.5, (context) => {
    shape(context, rounded(-0.48, -0.48, 0.96, 0.96, 0.18), side);
    shape(context, rounded(-0.48, -0.48, 0.96, 0.78, 0.18), colour);
    shape(context, emblem, `${COLOURS.white}dd`);
  }),
}));

/** An empty socket while off, a square that grows to fill it as a warning, and then a block. */
export const blinkers: ElementPainter = {
  floor(context: Context, stage: Stage): void {
    context.setLineDash([0.12, 0.16]);
    for (const [index, { cells }] of stage.blinkers.entries()) {
      for (const { x, y } of cells.map((cell) => centreOf(stage, cell))) {
        stroke(context, rounded(x - 0.4, y - 0.4, 0.8, 0.8, 0.16), `${GROUPS[index]?.colour}cc`, 0.08);
      }
    }
    context.setLineDash([]);
  },

  below(frame: Frame<JourneyState>): void {
    const { context, state, progress } = frame;
    const { board, room } = state;
    for (const [index, pulse] of board.blinkers.entries()) {
      const { name, age } = phaseAt(pulse, room.step);
      const group = GROUPS[index];
      const points = pulse.cells.map((cell) => centreOf(board, cell));
      if (!group || (name === "off" && age > 0)) continue;
      if (name === "on") {
        for (const point of points) stamp(frame, group.block, point);
        continue;
      }
      const side = name === "warn" ? 0.2 + (0.62 * (age + progress)) / pulse.warn : 0.9 * (1 - easeOut(progress));
      context.fillStyle = `${group.colour}77`;
      for (const { x, y } of points) context.fillRect(x - side / 2, y - side / 2, side, side);
    }
  },
};
