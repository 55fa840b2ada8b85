import { at, disc } from "@core/shell/brush";
import { shareOf } from "@core/shell/motion";
import type { Pacer } from "../race/pacer.ts";
import { sightingOf } from "../race/sighting.ts";
import { type Frame, type Point, turning } from "./frame.ts";
import { COLOURS, shape, stroke } from "./palette.ts";
import { Spine } from "./spine.ts";

const TINT = "#a9c4ff";
/** The height of its name, as a share of the board's width, so that it reads alike on any board. */
const NAME_SIZE = 0.048;

/** The snake that is being raced: flat, pale and see-through, with its name, so that nobody takes it for a danger. */
export function paintPacer(frame: Frame, pacer: Pacer, name: string): void {
  const sighting = sightingOf(pacer, frame);
  if (!sighting) return;
  const { context } = frame;
  const { before, snake, progress, state, rowsDown } = sighting;
  const spine = new Spine(state.board, before, snake, progress);
  const head = spine.pointAt(0);
  const body = new Path2D();
  spine.trace(body, 0, spine.length);
  at(context, 0, rowsDown, () => {
    // One stroke, since two would show where they overlap.
    stroke(context, body, `${TINT}55`, 0.66);
    for (let place = 1; place < spine.length; place++) {
      const { x, y } = spine.pointAt(place);
      shape(context, disc(x, y, 0.09), `${TINT}88`);
    }
    at(context, head.x, head.y, () => {
      context.rotate(turning(before.heading, snake.heading, shareOf(progress, 0, 0.45)));
      shape(context, disc(0, 0, 0.48), `${TINT}66`, `${TINT}cc`);
      for (const x of [-0.21, 0.21]) {
        if (state.status === "lost") stroke(context, `M${x - 0.1}-.2l.2.2m0-.2l-.2.2`, COLOURS.white);
        else shape(context, disc(x, -0.12, 0.1), COLOURS.white);
      }
    });
    if (rowsDown === 0) paintName(frame, name, head, snake.heading === "down");
  });
}

/** Above or below the head, clear of the body where it can be, and never off the board. */
function paintName({ context, state: { board } }: Frame, name: string, { x, y }: Point, isGoingDown: boolean): void {
  // Browsers round or refuse a font of under a pixel, so it is set large and scaled down.
  const scale = (board.width * NAME_SIZE) / 20;
  const gap = 0.55 + 12 * scale;
  const isBelow = isGoingDown ? y < board.height - 2 * gap : y < 2 * gap;
  context.save();
  context.font = "20px Fredoka, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = TINT;
  context.strokeStyle = `${COLOURS.ink}aa`;
  context.lineWidth = 4;
  context.lineJoin = "round";
  const half = (context.measureText(name).width / 2 + 4) * scale;
  context.translate(Math.max(half, Math.min(x, board.width - half)), isBelow ? y + gap : y - gap);
  context.scale(scale, scale);
  context.strokeText(name, 0, 0);
  context.fillText(name, 0, 0);
  context.restore();
}
