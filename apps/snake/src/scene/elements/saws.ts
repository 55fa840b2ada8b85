import { type Context, disc } from "@core/shell/brush";
import { type JourneyState, type Stage, sawCellAt } from "@core/snake";
import { centreOf, type ElementPainter, type Frame, gliding, sprite, stamp } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";

const TEETH = 9;
const BLADE = sprite(0.7, (context) => {
  const teeth = new Path2D();
  for (let tooth = 0; tooth < TEETH; tooth++) {
    const angle = (tooth * 2 * Math.PI) / TEETH;
    for (const radius of [0.62, 0.42]) teeth.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
  }
  teeth.closePath();
  shape(context, teeth, COLOURS.white, COLOURS.ink);
  shape(context, disc(0, 0, 0.32), "#a9b6d0");
  shape(context, disc(0, 0, 0.16), COLOURS.red, COLOURS.ink);
});

/** The rail, edged in yellow, is the warning. */
export const saws: ElementPainter = {
  floor(context: Context, stage: Stage): void {
    for (const { path, circuit } of stage.saws) {
      const rail = new Path2D();
      for (const { x, y } of path.map((cell) => centreOf(stage, cell))) rail.lineTo(x, y);
      if (circuit) rail.closePath();
      stroke(context, rail, `${COLOURS.gold}77`, 0.4);
      stroke(context, rail, COLOURS.ink, 0.28);
      stroke(context, rail, COLOURS.slate);
    }
  },

  above(frame: Frame<JourneyState>): void {
    const { state, previous, seconds } = frame;
    for (const saw of state.board.saws) {
      stamp(
        frame,
        BLADE,
        gliding(frame, sawCellAt(saw, previous.room.step), sawCellAt(saw, state.room.step)),
        -seconds * 9,
      );
    }
  },
};
