import { type Context, disc } from "@core/shell/brush";
import type { JourneyState, Stage } from "@core/snake";
import { centreOf, type ElementPainter, type Frame } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";
import { halo, type Sprite, sprite, stamp } from "../sprite.ts";

/** The pairs differ in their number of arcs as well as in colour. */
const RINGS = [ring(COLOURS.cyan, 2), ring(COLOURS.pink, 5), ring(COLOURS.gold, 3), ring(COLOURS.white, 1)];

function ring(colour: string, arcs: number): { light: Sprite; whirl: Sprite } {
  const sweep = (2 * Math.PI) / arcs;
  const circle = (radius: number, lead: number): Path2D => {
    const whole = new Path2D();
    for (let arc = 0; arc < arcs; arc++) {
      const path = new Path2D();
      path.arc(0, 0, radius, lead + arc * sweep, lead + (arc + 1) * sweep - 0.6);
      whole.addPath(path);
    }
    return whole;
  };
  const [outer, inner] = [circle(0.66, 0), circle(0.354, sweep / 2)];
  const whirl = sprite(
    0.8,
    (context) => {
      stroke(context, outer, colour, 0.177);
      stroke(context, inner, colour, 0.094);
    },
    arcs,
  );
  return { light: halo(1.3, colour, "55"), whirl };
}

/** The snake dives into a well, under the turning ring. */
export const teleports: ElementPainter = {
  floor(context: Context, stage: Stage): void {
    for (const { x, y } of stage.rings.flat().map((cell) => centreOf(stage, cell)))
      shape(context, disc(x, y, 0.52), COLOURS.ink);
  },

  above(frame: Frame<JourneyState>): void {
    const { board } = frame.state;
    for (const [index, pair] of board.rings.entries()) {
      const look = RINGS[index % RINGS.length];
      if (!look) continue;
      for (const place of pair.map((cell) => centreOf(board, cell))) {
        stamp(frame, look.light, place);
        stamp(frame, look.whirl, place, frame.seconds * (index === 0 ? 2.4 : -1.6));
      }
    }
  },
};
