import { at, disc } from "@core/shell/brush";
import type { JourneyState } from "@core/snake";
import { centreOf, type ElementPainter, type Frame, gliding } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";
import { halo, sprite, stamp } from "../sprite.ts";

const SHROUD = "M-.5.5V-.1C-.5-.78.5-.78.5-.1V.5L.33.34.17.54 0 .34-.17.54-.33.34Z";
const EYES = [-0.19, 0.19];
/** Stunned steps left at which it starts to gather itself again. */
const WAKING_STEPS = 4;

/** Larger than its cell, so that it is never taken for the Ghost power-up. */
const SIZE = 1.45;

const AURA = halo(2, "#d9b8ff", "aa");
const HUNTING = sprite(1.2, (context) => {
  context.scale(SIZE, SIZE);
  shape(context, "M-.45-.05-.78-.3-.7.08-.45.28H.45L.7.08.78-.3.45-.05Z", COLOURS.white, COLOURS.ink);
  shape(context, SHROUD, COLOURS.white, COLOURS.ink);
  shape(
    context,
    "M-.36-.3-.04-.16C-.04.08-.38.06-.36-.3M.36-.3.04-.16C.04.08.38.06.36-.3M-.2.26-.12.1-.05.18 0 .1.05.18.12.1.2.26Z",
    COLOURS.ink,
  );
});
const STUNNED = sprite(1, (context) => {
  context.scale(1.2, 1.2);
  shape(context, SHROUD, "#8fb4ff", COLOURS.ink);
  for (const x of EYES) stroke(context, `M${x - 0.09}-.22l.18.18m0-.18l-.18.18`, COLOURS.ink);
  stroke(context, "M-.2.16q.1-.1.2 0t.2 0", COLOURS.ink);
});

/** Its aura lies on the floor, where it cannot wash out a snake. */
export const spectre: ElementPainter = {
  below(frame: Frame<JourneyState>): void {
    const [before, now] = [frame.previous.room.spectre, frame.state.room.spectre];
    if (now?.stunnedSteps === 0) stamp(frame, AURA, gliding(frame, before?.cell ?? now.cell, now.cell));
  },

  above(frame: Frame<JourneyState>): void {
    const { context, state, previous, seconds } = frame;
    const now = state.room.spectre;
    if (!now) return;
    const { x, y } = gliding(frame, previous.room.spectre?.cell ?? now.cell, now.cell);
    const place = { x, y: y + 0.06 * Math.sin(seconds * 4) };
    if (now.stunnedSteps > 0) {
      stamp(frame, STUNNED, place, 0.2 * Math.sin(seconds * 6), 1, 0.7);
      stamp(frame, HUNTING, place, 0, 1, Math.max(0, 1 - now.stunnedSteps / WAKING_STEPS));
      for (const lead of [0, 2.1, 4.2]) {
        shape(
          context,
          disc(x + 0.45 * Math.cos(seconds * 5 + lead), y - 0.85 + 0.12 * Math.sin(seconds * 5 + lead), 0.08),
          COLOURS.gold,
        );
      }
      return;
    }
    stamp(frame, HUNTING, place);
    const prey = centreOf(state.board, state.snake.body[0]);
    const angle = Math.atan2(prey.y - y, prey.x - x);
    at(context, x + 0.045 * Math.cos(angle), place.y - 0.11 + 0.03 * Math.sin(angle), () => {
      context.scale(SIZE, SIZE);
      for (const eye of EYES) shape(context, disc(eye * 1.1, -0.02, 0.075), COLOURS.red);
    });
  },
};
