import type { Context } from "@core/shell/brush";
import { contextOf } from "@core/shell/viewport";
import type { JourneyState, Stage } from "@core/snake";
import { between, centreOf, type ElementPainter, type Frame, glow, type Point, sprite, stamp } from "../frame.ts";
import { Spine } from "../spine.ts";

/** The darkness is drawn small and stretched, which is cheap and softens every shadow's edge. */
const PIXELS_PER_CELL = 10;
const DARK = "#03040a";
const ITEM_LIGHT = 1.7;
const PORTAL_LIGHT = 3.6;

const LAMPLIGHT = sprite(1, (context) => glow(context, 1, "#ffe2a0", "44"));

const mask = contextOf(document.createElement("canvas"));
const lamp = mask.createRadialGradient(0, 0, 0, 0, 0, 1);
lamp.addColorStop(0.62, "#000");
lamp.addColorStop(1, "#0000");

/** The head carries a lamp, and walls throw shadows from it. Items and the open portal glow by themselves. */
export const blackout: ElementPainter = {
  below(frame: Frame<JourneyState>): void {
    stamp(frame, LAMPLIGHT, headOf(frame), 0, (frame.state.board.blackout?.radius ?? 0) + 1);
  },

  above(frame: Frame<JourneyState>): void {
    const { context, state } = frame;
    const { board, room, items } = state;
    // The light fades out across its last cell, so the stage's radius is what can really be seen.
    const radius = (board.blackout?.radius ?? 0) + 0.8;
    const head = headOf(frame);
    const size = { width: board.width * PIXELS_PER_CELL, height: board.height * PIXELS_PER_CELL };
    if (mask.canvas.width !== size.width || mask.canvas.height !== size.height) Object.assign(mask.canvas, size);
    mask.setTransform(PIXELS_PER_CELL, 0, 0, PIXELS_PER_CELL, 0, 0);
    mask.fillStyle = DARK;
    mask.fillRect(0, 0, board.width, board.height);
    light(head, radius);
    castShadows(mask, board, head, radius);
    light(head, 1.2);
    for (const { cell } of items) light(centreOf(board, cell), ITEM_LIGHT);
    const [first = 0, , , last = 0] = board.portal;
    if (room.portalOpen) light(between(centreOf(board, first), centreOf(board, last), 0.5), PORTAL_LIGHT);
    context.drawImage(mask.canvas, 0, 0, board.width, board.height);
  },
};

function headOf({ state, previous, progress }: Frame): Point {
  return new Spine(state.board, previous.snake, state.snake, progress).pointAt(0);
}

function light({ x, y }: Point, radius: number): void {
  mask.save();
  mask.globalCompositeOperation = "destination-out";
  mask.transform(radius, 0, 0, radius, x, y);
  mask.fillStyle = lamp;
  mask.fillRect(-1, -1, 2, 2);
  mask.restore();
}

/** Each open side of a wall, as the neighbour beyond it and its two corners, clockwise. */
const SIDES = [
  { dx: 0, dy: -1, corners: [-1, -1, 1, -1] },
  { dx: 1, dy: 0, corners: [1, -1, 1, 1] },
  { dx: 0, dy: 1, corners: [1, 1, -1, 1] },
  { dx: -1, dy: 0, corners: [-1, 1, -1, -1] },
] as const;

/** Shadows start at the sides that face away from the lamp, so the walls themselves stay lit. */
function castShadows(context: Context, stage: Stage, source: Point, radius: number): void {
  context.beginPath();
  for (const cell of stage.walls) {
    const { x, y } = centreOf(stage, cell);
    if (y < 1 || Math.hypot(x - source.x, y - source.y) > radius + 1) continue;
    for (const { dx, dy, corners } of SIDES) {
      const facesAway = (x - source.x) * dx + (y - source.y) * dy > -0.5;
      if (!facesAway || stage.walls.includes(cell + dx + dy * stage.width)) continue;
      const a = { x: x + corners[0] / 2, y: y + corners[1] / 2 };
      const b = { x: x + corners[2] / 2, y: y + corners[3] / 2 };
      context.moveTo(a.x, a.y);
      for (const corner of [b, between(source, b, 12), between(source, a, 12)]) context.lineTo(corner.x, corner.y);
    }
  }
  context.fillStyle = `${DARK}d0`;
  context.fill();
}
