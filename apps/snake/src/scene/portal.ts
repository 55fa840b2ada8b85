import { disc, rounded } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { overshoot } from "@core/shell/motion";
import type { JourneyState } from "@core/snake";
import { centreOf, type Frame } from "./frame.ts";
import { COLOURS, shape, stroke } from "./palette.ts";
import { roughly, sprite, stamp } from "./sprite.ts";

const WIDTH = 4;

const GATE = new Layer({ x: 0, y: 0, width: WIDTH, height: 1 }, (context) => {
  shape(context, rounded(0.03, 0.03, WIDTH - 0.06, 0.94, 0.16), "#2a3147", COLOURS.steel);
  for (const x of [0.2, WIDTH - 0.2]) stroke(context, `M${x} .25v.5`, COLOURS.red, 0.12);
});
const DOORWAY = new Layer({ x: 0, y: 0, width: WIDTH, height: 3 }, (context) => {
  const light = context.createLinearGradient(0, 0, 0, 3);
  light.addColorStop(0, `${COLOURS.green}cc`);
  light.addColorStop(0.35, `${COLOURS.green}44`);
  light.addColorStop(1, `${COLOURS.green}00`);
  shape(context, rounded(0, 0, WIDTH, 3, 0), light);
  for (const x of [0.07, WIDTH - 0.07]) stroke(context, `M${x} 0v.9`, COLOURS.white, 0.14);
});
const LAMP_RADIUS = 0.19;
const LIT_LAMP = sprite(0.24, (context) => shape(context, disc(0, 0, LAMP_RADIUS), COLOURS.red, COLOURS.steel));
const UNLIT_LAMP = sprite(0.24, (context) => shape(context, disc(0, 0, LAMP_RADIUS), COLOURS.ink, COLOURS.steel));
const ARROW = sprite(0.8, (context) => stroke(context, "M-.6.25 0-.25.6.25", COLOURS.white, 0.18));
const POST = sprite(0.6, (context) => {
  shape(context, rounded(-0.46, -0.46, 0.92, 0.92, 0.3), "#b98a12", COLOURS.ink);
  shape(context, rounded(-0.43, -0.43, 0.86, 0.68, 0.27), COLOURS.gold);
  stroke(context, "M-.24.02.02-.26M0 .08.26-.2", COLOURS.ink, 0.11);
});
const POST_TO_COME = sprite(0.6, (context) => {
  context.setLineDash([0.1, 0.16]);
  stroke(context, rounded(-0.38, -0.38, 0.76, 0.76, 0.26), `${COLOURS.gold}aa`);
});

/** A gate with a lamp for each apple it wants, and then a lit doorway between posts. */
export function paintPortal(frame: Frame<JourneyState>): void {
  const { viewport, state, previous, progress, seconds } = frame;
  const { board, room, snake, goal } = state;
  const left = board.portal[0] ?? 0;
  if (!room.portalOpen) {
    GATE.copy(viewport, left, 0);
    // A course may want more apples than there is room for.
    const gap = Math.min(0.54, 3.3 / goal);
    for (let lamp = 0; lamp < goal; lamp++) {
      const x = left + WIDTH / 2 + (lamp - (goal - 1) / 2) * gap;
      stamp(frame, lamp < snake.apples ? LIT_LAMP : UNLIT_LAMP, { x, y: 0.5 }, 0, Math.min(1, gap / 2 / LAMP_RADIUS));
    }
    return;
  }
  DOORWAY.copy(viewport, left, 0);
  for (const lead of [0, 0.5]) {
    const rise = (seconds + lead + 0.25) % 1;
    stamp(frame, ARROW, { x: left + WIDTH / 2, y: 2.2 - 2 * rise }, 0, 1, Math.sin(rise * Math.PI));
  }
  for (const cell of board.posts) {
    if (room.posts.includes(cell))
      stamp(
        frame,
        POST,
        centreOf(board, cell),
        0,
        previous.room.posts.includes(cell) ? 1 : roughly(overshoot(progress)),
      );
    else stamp(frame, POST_TO_COME, centreOf(board, cell));
  }
}
