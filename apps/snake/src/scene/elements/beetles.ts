import { disc } from "@core/shell/brush";
import { shareOf } from "@core/shell/motion";
import type { JourneyState } from "@core/snake";
import { type ElementPainter, type Frame, gliding, turning } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";
import { halo, type Sprite, sprite, stamp } from "../sprite.ts";

const [LEFT_STEP, RIGHT_STEP] = [beetle(1), beetle(-1)];
const HALO = halo(1.1, COLOURS.pink, "55");

/** The arrow ahead of it shows the cell that it will bite next. */
function beetle(side: number): Sprite {
  return sprite(1.4, (context) => {
    stroke(context, "M-.22-1.05 0-1.27.22-1.05", COLOURS.pink, 0.12);
    context.scale(1.35 * side, 1.35);
    stroke(context, "M-.5-.26-.25-.08H.25L.52-.12M-.54.14H.25L.54.2M-.48.42-.25.28H.25L.44.52", COLOURS.steel);
    stroke(context, "M-.12-.4Q-.3-.56-.08-.66M.12-.4Q.3-.56.08-.66", COLOURS.white, 0.08);
    shape(context, disc(0, -0.26, 0.24), "#7040c0", COLOURS.ink);
    shape(context, "M0-.2C.5-.24.46.52 0 .52S-.5-.24 0-.2V.5", "#c47dff", COLOURS.ink);
    stroke(context, "M-.2 0Q-.26.1-.22.24", "#e0c8ff");
    for (const x of [-0.11, 0.11]) shape(context, disc(x, -0.34, 0.065), COLOURS.gold);
  });
}

export const beetles: ElementPainter = {
  above(frame: Frame<JourneyState>): void {
    const { state, previous, progress, seconds } = frame;
    const earlier = previous.room.beetles.length === state.room.beetles.length ? previous.room.beetles : [];
    for (const [index, now] of state.room.beetles.entries()) {
      const before = earlier[index] ?? now;
      const angle = turning(before.heading, now.heading, shareOf(progress, 0.4, 1));
      const place = gliding(frame, before.cell, now.cell);
      stamp(frame, HALO, place);
      stamp(frame, (seconds * 4 + index / 3) % 1 < 0.5 ? LEFT_STEP : RIGHT_STEP, place, angle);
    }
  },
};
