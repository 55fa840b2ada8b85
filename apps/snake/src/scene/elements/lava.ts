import type { Context } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { easeOut, mix } from "@core/shell/motion";
import { type JourneyState, lavaRowAt, type Stage } from "@core/snake";
import type { ElementPainter, Frame } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";

const BUBBLES = 16;
/** Steps before a row is covered in which it starts to glow. */
const WARNING_STEPS = 5;

/** Its colour at the surface, and from this many cells down. */
const HEAT = { surface: "#ff8a1ff2", deep: "#c4221ce6", cells: 6 };
/** The height of a wave, in cells. */
const SWELL = 0.16;

/** A gradient is five times as dear to fill as to copy. */
const shallowsOf = remembering(
  (width: number) =>
    new Layer({ x: 0, y: 0, width, height: HEAT.cells }, (context) => {
      const heat = context.createLinearGradient(0, 0, 0, HEAT.cells);
      heat.addColorStop(0, HEAT.surface);
      heat.addColorStop(1, HEAT.deep);
      context.fillStyle = heat;
      context.fillRect(0, 0, width + 1, HEAT.cells + 1);
    }),
);

export const lava: ElementPainter = {
  /** The limit that it will rise to. */
  floor(context: Context, { width, height, lava }: Stage): void {
    const limit = height - (lava?.rows ?? 0);
    shape(context, `M0 ${limit}h${width}V${height}H0Z`, `${COLOURS.orange}12`);
    context.setLineDash([0.45, 0.55]);
    stroke(context, `M.28 ${limit}H${width}`, COLOURS.orange, 0.1);
    context.setLineDash([]);
  },

  above({ context, viewport, state: { board, room }, previous, progress, seconds }: Frame<JourneyState>): void {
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

    // The three parts meet on whole pixels, so that no seam shows.
    const { scale } = viewport;
    const trough = Math.ceil((top + SWELL) * scale) / scale;
    const deep = trough + Math.ceil(HEAT.cells * scale) / scale;
    const surface = new Path2D();
    for (let x = 0; x <= width; x += 0.25) surface.lineTo(x, top + (SWELL / 2) * (1 + Math.sin(x * 1.9 + seconds * 3)));
    const waves = new Path2D(surface);
    waves.lineTo(width, trough);
    waves.lineTo(0, trough);
    shape(context, waves, HEAT.surface);
    shallowsOf(width).copy(viewport, 0, trough);
    context.fillStyle = HEAT.deep;
    context.fillRect(0, deep, width, Math.max(0, height - deep));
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
