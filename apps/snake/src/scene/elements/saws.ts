import { type Context, disc } from "@core/shell/brush";
import { type JourneyState, type Stage, sawCellAt } from "@core/snake";
import { centreOf, type ElementPainter, type Frame, gliding } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";
import { halo, sprite, stamp } from "../sprite.ts";

const TEETH = 10;
/** In radians a second. It turns by a quarter of a tooth at a time, about once a frame, and so needs few pictures. */
const SPIN = { speed: 9, step: Math.PI / TEETH / 2 };
/** Its teeth overhang its cell, but stop well short of the middle of the next, where a snake passes safely. */
const RIM = new Path2D();
for (let tooth = 0; tooth < TEETH; tooth++) {
  const angle = (tooth * 2 * Math.PI) / TEETH;
  RIM.lineTo(0.84 * Math.cos(angle), 0.84 * Math.sin(angle));
  RIM.lineTo(0.56 * Math.cos(angle + 0.1), 0.56 * Math.sin(angle + 0.1));
}
RIM.closePath();

const HALO = halo(1.2, COLOURS.steel, "66");
const BLADE = sprite(
  0.9,
  (context) => {
    shape(context, RIM, COLOURS.white, COLOURS.ink);
    shape(context, disc(0, 0, 0.46), "#93a2c0");
    stroke(context, "M0-.35A.35.35 0 0 1 .35 0M0 .35A.35.35 0 0 1-.35 0", COLOURS.white, 0.08);
    shape(context, disc(0, 0, 0.18), COLOURS.ink);
  },
  2,
);

/** The rail, edged in yellow and black, is the warning. */
export const saws: ElementPainter = {
  floor(context: Context, stage: Stage): void {
    for (const { path, circuit } of stage.saws) {
      const rail = new Path2D();
      for (const { x, y } of path.map((cell) => centreOf(stage, cell))) rail.lineTo(x, y);
      if (circuit) rail.closePath();
      stroke(context, rail, COLOURS.ink, 0.6);
      context.setLineDash([0.25, 0.25]);
      context.lineCap = "butt";
      context.lineWidth = 0.5;
      context.strokeStyle = `${COLOURS.gold}cc`;
      context.stroke(rail);
      context.setLineDash([]);
      stroke(context, rail, COLOURS.ink, 0.3);
      stroke(context, rail, COLOURS.slate);
    }
  },

  above(frame: Frame<JourneyState>): void {
    const { state, previous, seconds } = frame;
    for (const saw of state.board.saws) {
      const place = gliding(frame, sawCellAt(saw, previous.room.step), sawCellAt(saw, state.room.step));
      stamp(frame, HALO, place);
      stamp(frame, BLADE, place, -SPIN.step * Math.round((seconds * SPIN.speed) / SPIN.step));
    }
  },
};
