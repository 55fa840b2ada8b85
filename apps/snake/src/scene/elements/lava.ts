import type { Context } from "@core/shell/brush";
import { easeOut, mix } from "@core/shell/motion";
import { type JourneyState, lavaRowAt, type Stage } from "@core/snake";
import type { ElementPainter, Frame } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";

const BUBBLES = 16;
/** Steps before a row is covered in which it starts to glow. */
const WARNING_STEPS = 5;

export const lava: ElementPainter = {
  /** The limit that it will rise to. */
  floor(context: Context, { width, height, lava }: Stage): void {
    const limit = height - (lava?.rows ?? 0);
    shape(context, `M0 ${limit}h${width}V${height}H0Z`, `${COLOURS.orange}12`);
    context.setLineDash([0.45, 0.55]);
    stroke(context, `M.28 ${limit}H${width}`, COLOURS.orange, 0.1);
    context.setLineDash([]);
  },

  above({ context, state: { board, room }, previous, progress, seconds }: Frame<JourneyState>): void {
    const { width, height } = board;
    const row = lavaRowAt(board.lava, room.step);
    const top = mix(lavaRowAt(board.lava, previous.room.step), row, easeOut(progress));
    const wait = Array.from({ length: WARNING_STEPS }, (_, ahead) =>
      lavaRowAt(board.lava, room.step + ahead + 1),
    ).findIndex((next) => next < row);
    if (wait >= 0) {
      context.fillStyle = `rgb(255 110 40 / ${(0.5 * (WARNING_STEPS - wait - 1 + progress)) / WARNING_STEPS})`;
      context.fillRect(0, row - 1, width, 1.2);
    }
    if (top >= height) return;

    const surface = new Path2D();
    for (let x = 0; x <= width; x += 0.25) surface.lineTo(x, top + 0.08 + 0.08 * Math.sin(x * 1.9 + seconds * 3));
    const pool = new Path2D(surface);
    pool.lineTo(width + 1, top);
    pool.lineTo(width + 1, height);
    pool.lineTo(0, height);
    const heat = context.createLinearGradient(0, top, 0, top + 6);
    heat.addColorStop(0, "#ff8a1ff2");
    heat.addColorStop(1, "#c4221ce6");
    shape(context, pool, heat);
    stroke(context, surface, COLOURS.gold, 0.16);
    paintBubbles(context, top, board, seconds);
  },
};

function paintBubbles(context: Context, top: number, { width, height }: Stage, seconds: number): void {
  context.beginPath();
  for (let bubble = 0; bubble < BUBBLES; bubble++) {
    const life = (seconds * 0.45 + bubble * 0.37) % 1;
    const [x, y] = [0.5 + ((bubble * 6.3) % (width - 1)), height - ((bubble * 4.7) % 12) - life];
    if (y < top + 0.6) continue;
    context.moveTo(x, y);
    context.arc(x, y, 0.3 * Math.sin(life * Math.PI), 0, 2 * Math.PI);
  }
  context.fillStyle = `${COLOURS.gold}88`;
  context.fill();
}
