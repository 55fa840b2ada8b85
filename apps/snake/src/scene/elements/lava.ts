import type { Context } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { easeOut, mix } from "@core/shell/motion";
import { type JourneyState, lavaRowAt, type Stage } from "@core/snake";
import { fillDisc } from "../flesh.ts";
import { type ElementPainter, type Frame, snapped } from "../frame.ts";
import { COLOURS, shape, stroke } from "../palette.ts";

const BUBBLES = 16;
/** Steps before a row is covered in which it starts to glow. */
const WARNING_STEPS = 5;

/** Its colour at the surface, and from this many cells down. */
const HEAT = { surface: "#ff8a1ff2", deep: "#c4221ce6", cells: 6 };
/** In cells, and cells a second. The `crest` is the width of the bright line on top. */
const WAVE = { height: 0.16, length: 3.3, speed: 1.6, crest: 0.16 };

/** The waves and the fading heat under them, a wave longer than the room, so that it can slide along. */
const shallowsOf = remembering((width: number) => {
  const right = width + WAVE.length + 1;
  return new Layer({ x: 0, y: 0, width: right, height: HEAT.cells }, (context) => {
    const surface = new Path2D();
    for (let x = -1; x <= right; x += 0.25)
      surface.lineTo(x, (WAVE.crest + WAVE.height * (1 + Math.sin((2 * Math.PI * x) / WAVE.length))) / 2);
    const body = new Path2D(surface);
    for (const x of [right, -1]) body.lineTo(x, HEAT.cells + 1);
    const heat = context.createLinearGradient(0, WAVE.crest, 0, HEAT.cells);
    heat.addColorStop(0, HEAT.surface);
    heat.addColorStop(1, HEAT.deep);
    shape(context, body, heat);
    stroke(context, surface, COLOURS.gold, WAVE.crest);
  });
});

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

    // The two parts meet on whole pixels, so that no seam shows.
    const crest = snapped(viewport, top - WAVE.crest / 2);
    const deep = crest + Math.ceil(HEAT.cells * viewport.scale) / viewport.scale;
    shallowsOf(width).copy(viewport, -((seconds * WAVE.speed) % WAVE.length), crest);
    context.fillStyle = HEAT.deep;
    context.fillRect(0, deep, width, Math.max(0, height - deep));
    paintBubbles(context, top, board, seconds);
  },
};

function paintBubbles(context: Context, top: number, { width, height }: Stage, seconds: number): void {
  context.fillStyle = `${COLOURS.gold}88`;
  for (let bubble = 0; bubble < BUBBLES; bubble++) {
    const life = (seconds * 0.45 + bubble * 0.37) % 1;
    const [x, y] = [0.5 + ((bubble * 6.3) % (width - 1)), height - ((bubble * 4.7) % 12) - life];
    if (y >= top + 0.6) fillDisc(context, { x, y }, 0.3 * Math.sin(life * Math.PI));
  }
}
