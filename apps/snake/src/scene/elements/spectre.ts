import { at, disc } from "@core/shell/brush";
import type { JourneyState } from "@core/snake";
import { centreOf, type ElementPainter, type Frame, gliding, glow, sprite, stamp } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";

const SHROUD = "M-.5.5V-.1C-.5-.78.5-.78.5-.1V.5L.33.34.17.54 0 .34-.17.54-.33.34Z";
const EYES = [-0.19, 0.19];
/** Stunned steps left at which it starts to gather itself again. */
const WAKING_STEPS = 4;

const HUNTING = sprite(1.3, (context) => {
  glow(context, 1.3, COLOURS.violet, "77");
  shape(context, SHROUD, "#ece4ff", COLOURS.ink);
  shape(
    context,
    "M-.36-.3-.04-.16C-.04.08-.38.06-.36-.3M.36-.3.04-.16C.04.08.38.06.36-.3M-.12.22Q0 .02.12.22Z",
    COLOURS.ink,
  );
});
const STUNNED = sprite(0.8, (context) => {
  shape(context, SHROUD, "#8fa3d9", COLOURS.ink);
  for (const x of EYES) stroke(context, `M${x - 0.09}-.22l.18.18m0-.18l-.18.18`, COLOURS.ink);
  stroke(context, "M-.2.16q.1-.1.2 0t.2 0", COLOURS.ink);
});

export const spectre: ElementPainter = {
  above(frame: Frame<JourneyState>): void {
    const { context, state, previous, seconds } = frame;
    const now = state.room.spectre;
    if (!now) return;
    const { x, y } = gliding(frame, previous.room.spectre?.cell ?? now.cell, now.cell);
    const place = { x, y: y + 0.06 * Math.sin(seconds * 4) };
    if (now.stunnedSteps > 0) {
      stamp(frame, STUNNED, place, 0.2 * Math.sin(seconds * 6), 1, 0.55);
      stamp(frame, HUNTING, place, 0, 1, Math.max(0, 1 - now.stunnedSteps / WAKING_STEPS));
      for (const lead of [0, 2.1, 4.2]) {
        shape(
          context,
          disc(x + 0.45 * Math.cos(seconds * 5 + lead), y - 0.7 + 0.12 * Math.sin(seconds * 5 + lead), 0.08),
          COLOURS.gold,
        );
      }
      return;
    }
    stamp(frame, HUNTING, place);
    const prey = centreOf(state.board, state.snake.body[0]);
    const angle = Math.atan2(prey.y - y, prey.x - x);
    at(context, x + 0.045 * Math.cos(angle), place.y - 0.11 + 0.03 * Math.sin(angle), () => {
      for (const eye of EYES) shape(context, disc(eye * 1.1, 0, 0.06), COLOURS.red);
    });
  },
};
