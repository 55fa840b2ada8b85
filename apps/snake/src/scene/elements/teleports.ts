import { disc } from "@core/shell/brush";
import type { Layer } from "@core/shell/layer";
import type { JourneyState } from "@core/snake";
import { centreOf, type ElementPainter, type Frame, glow, sprite, stamp } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";

/** The pairs differ in their number of arcs as well as in colour. */
const RINGS = [ring(COLOURS.cyan, 2), ring(COLOURS.pink, 5), ring(COLOURS.gold, 3), ring(COLOURS.white, 1)];
const WELL = sprite(0.6, (context) => shape(context, disc(0, 0, 0.52), COLOURS.ink));

function ring(colour: string, arcs: number): Layer {
  return sprite(1.3, (context) => {
    context.scale(1.18, 1.18);
    glow(context, 1.1, colour, "55");
    const sweep = (2 * Math.PI) / arcs;
    for (let arc = 0; arc < arcs; arc++) {
      for (const [radius, lead, width] of [
        [0.56, 0, 0.15],
        [0.3, sweep / 2, 0.08],
      ] as const) {
        const path = new Path2D();
        path.arc(0, 0, radius, lead + arc * sweep, lead + (arc + 1) * sweep - 0.6);
        stroke(context, path, colour, width);
      }
    }
  });
}

/** The snake dives into a well, under the turning ring. */
export const teleports: ElementPainter = {
  below(frame: Frame<JourneyState>): void {
    for (const cell of frame.state.board.rings.flat()) stamp(frame, WELL, centreOf(frame.state.board, cell));
  },

  above(frame: Frame<JourneyState>): void {
    const { board } = frame.state;
    for (const [index, pair] of board.rings.entries()) {
      const layer = RINGS[index % RINGS.length];
      for (const cell of pair)
        if (layer) stamp(frame, layer, centreOf(board, cell), frame.seconds * (index === 0 ? 2.4 : -1.6));
    }
  },
};
