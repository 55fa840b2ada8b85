import { disc } from "@core/shell/brush";
import { prefersCalm, shareOf } from "@core/shell/motion";
import type { JourneyState } from "@core/snake";
import { centreOf, type ElementPainter, type Frame } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";
import { glow, sprite, stamp } from "../sprite.ts";

/** Exactly the five cells that are struck. */
const CROSS = "M-.5-1.5h1v1h1v1h-1v1h-1v-1h-1v-1h1Z";
/** The rock shows for this last share of the warning, and falls from this many cells away. */
const FALL = { from: 0.68, cells: 7 };

const TARGET = sprite(1.6, (context) => {
  stroke(context, CROSS, COLOURS.orange, 0.13);
  stroke(context, disc(0, 0, 0.28), COLOURS.gold, 0.1);
  stroke(context, "M-.44 0h.88M0-.44v.88", COLOURS.gold, 0.1);
});
const HEAT = sprite(1.6, (context) => shape(context, CROSS, COLOURS.red));
const BLAST = sprite(2.2, (context) => {
  glow(context, 2.2, COLOURS.orange, "aa");
  shape(context, CROSS, COLOURS.gold);
  shape(context, "M0-1.3.3-.3 1.3 0 .3.3 0 1.3-.3.3-1.3 0-.3-.3Z", COLOURS.white);
});
const ROCK = sprite(2, (context) => {
  context.rotate(0.38);
  shape(context, "M-.48 0Q-.4-1 0-2 .4-1 .48 0Z", `${COLOURS.orange}bb`);
  shape(context, "M-.28 0Q-.2-.7 0-1.3.2-.7.28 0Z", COLOURS.gold);
  shape(context, "M-.44-.1-.2-.42.22-.4.46-.04.28.38-.2.42Z", "#8a5a48", COLOURS.gold);
  shape(context, disc(0.1, 0.05, 0.12), "#5e392e");
});

export const meteors: ElementPainter = {
  below(frame: Frame<JourneyState>): void {
    for (const { cell, landsAt } of frame.state.room.meteors) {
      const share = warned(frame, landsAt);
      if (share >= 1) continue;
      const place = centreOf(frame.state.board, cell);
      stamp(frame, HEAT, place, 0, 1, 0.2 + 0.5 * share * share);
      stamp(frame, TARGET, place, 0, 1, 0.75 + 0.25 * share);
      stroke(frame.context, disc(place.x, place.y, 0.3 + 1.3 * (1 - share)), `${COLOURS.gold}aa`);
    }
  },

  above(frame: Frame<JourneyState>): void {
    const { board, room } = frame.state;
    for (const { cell, landsAt } of room.meteors) {
      const { x, y } = centreOf(board, cell);
      const height = FALL.cells * (1 - shareOf(warned(frame, landsAt), FALL.from, 1));
      if (landsAt === room.step) stamp(frame, prefersCalm() ? HEAT : BLAST, { x, y }, 0, 1, 1 - 0.5 * frame.progress);
      else if (height < FALL.cells)
        stamp(frame, ROCK, { x: x + height * 0.4, y: y - height }, 0, 1, Math.min(1, (FALL.cells - height) / 2));
    }
  },
};

/** How much of a meteor's warning has passed, from 0 to 1. */
function warned({ state: { board, room }, progress }: Frame<JourneyState>, landsAt: number): number {
  return shareOf(room.step + progress, landsAt - (board.meteors?.warn ?? 1), landsAt);
}
