import type { Context } from "@core/shell/brush";
import { contextOf } from "@core/shell/viewport";
import type { JourneyState, Stage } from "@core/snake";
import { between, centreOf, type ElementPainter, type Frame, type Point, snapped } from "../frame.ts";
import { Spine } from "../spine.ts";
import { halo, sprite, stamp } from "../sprite.ts";

/** The darkness is drawn at about this size, and enlarged by a whole number, which needs no dear smoothing. */
const PIXELS_PER_CELL = 19;
const BAND_PIXELS = 2 * PIXELS_PER_CELL;
const DARK = "#03040a";
const AXES = ["x", "y"] as const;
const HEAD_LIGHT = 1.2;
const ITEM_LIGHT = 1.7;
const PORTAL_LIGHT = 3.6;

const LAMPLIGHT = halo(1, "#ffe2a0", "44");
/** What a glow takes out of the darkness. */
const HOLE = sprite(1, (context) => fade(context, "#000", "#0000"));
/** What the lamp leaves of it. Erasing is dear, so the largest light is laid on a cleared square instead. */
const LAMP_SQUARE = sprite(1, (context) => fade(context, `${DARK}00`, DARK));

const mask = contextOf(document.createElement("canvas"));

interface Light extends Point {
  readonly radius: number;
}

/** The head carries a lamp, and walls throw shadows from it. Items and the open portal glow by themselves. */
export const blackout: ElementPainter = {
  /** Nothing is painted outside the box that holds every light. */
  before(frame: Frame<JourneyState>): void {
    const { context, viewport, state } = frame;
    const lights = lightsOf(frame);
    const snap = (edge: number): number => snapped(viewport, edge);
    const [left = 0, top = 0] = AXES.map((axis) =>
      snap(Math.min(...lights.map((light) => light[axis] - light.radius))),
    );
    const [right = 0, bottom = 0] = AXES.map((axis) =>
      snap(Math.max(...lights.map((light) => light[axis] + light.radius))),
    );
    context.fillStyle = DARK;
    context.fillRect(0, 0, state.board.width, state.board.height);
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
  },

  below(frame: Frame<JourneyState>): void {
    stamp(frame, LAMPLIGHT, headOf(frame), 0, (frame.state.board.blackout?.radius ?? 0) + 1);
  },

  above(frame: Frame<JourneyState>): void {
    const lights = lightsOf(frame);
    const enlargement = Math.max(1, Math.round(frame.viewport.scale / PIXELS_PER_CELL));
    const scale = frame.viewport.scale / enlargement;
    paintMask(frame.state.board, scale, lights);
    darken(frame.context, enlargement, scale, lights);
  },
};

/** The lamp comes first. */
function lightsOf(frame: Frame<JourneyState>): [Light, ...Light[]] {
  const { board, room, items } = frame.state;
  const head = headOf(frame);
  const [first = 0, , , last = 0] = board.portal;
  const doorway = { ...between(centreOf(board, first), centreOf(board, last), 0.5), radius: PORTAL_LIGHT };
  return [
    // The light fades out across its last cell, so the stage's radius is what can really be seen.
    { ...head, radius: (board.blackout?.radius ?? 0) + 0.8 },
    { ...head, radius: HEAD_LIGHT },
    ...items.map(({ cell }) => ({ ...centreOf(board, cell), radius: ITEM_LIGHT })),
    ...(room.portalOpen ? [doorway] : []),
  ];
}

function fade(context: Context, middle: string, edge: string): void {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  gradient.addColorStop(0.62, middle);
  gradient.addColorStop(1, edge);
  context.fillStyle = gradient;
  context.fillRect(-2, -2, 4, 4);
}

function paintMask(stage: Stage, scale: number, [lamp, ...glows]: [Light, ...Light[]]): void {
  const size = { width: Math.ceil(stage.width * scale), height: Math.ceil(stage.height * scale) };
  if (mask.canvas.width !== size.width || mask.canvas.height !== size.height) Object.assign(mask.canvas, size);
  const sketch = { viewport: { context: mask, scale } };
  mask.setTransform(scale, 0, 0, scale, 0, 0);
  mask.globalCompositeOperation = "source-over";
  mask.fillStyle = DARK;
  mask.fillRect(0, 0, stage.width + 1, stage.height + 1);
  // Two pixels short of the square on each side, which is rounded to whole pixels.
  const half = lamp.radius - 2 / scale;
  mask.clearRect(lamp.x - half, lamp.y - half, 2 * half, 2 * half);
  stamp(sketch, LAMP_SQUARE, lamp, 0, lamp.radius);
  castShadows(mask, stage, lamp, lamp.radius);
  mask.globalCompositeOperation = "destination-out";
  for (const glow of glows) stamp(sketch, HOLE, glow, 0, glow.radius);
}

/** Lays the mask on the board, band by band. Where no light reaches, a plain fill does the same for less. */
function darken(context: Context, enlargement: number, scale: number, lights: readonly Light[]): void {
  const { width, height } = mask.canvas;
  const { e, f } = context.getTransform();
  context.save();
  context.setTransform(enlargement, 0, 0, enlargement, Math.round(e), Math.round(f));
  context.imageSmoothingEnabled = false;
  context.fillStyle = DARK;
  for (let top = 0; top < height; top += BAND_PIXELS) {
    const tall = Math.min(BAND_PIXELS, height - top);
    let [left, right] = [width, 0];
    for (const { x, y, radius } of lights) {
      const away = Math.max(0, top / scale - y, y - (top + tall) / scale);
      if (away >= radius) continue;
      const reach = Math.sqrt(radius ** 2 - away ** 2);
      left = Math.max(0, Math.min(left, Math.floor((x - reach) * scale)));
      right = Math.min(width, Math.max(right, Math.ceil((x + reach) * scale)));
    }
    context.fillRect(0, top, left, tall);
    if (left >= right) continue;
    context.drawImage(mask.canvas, left, top, right - left, tall, left, top, right - left, tall);
    context.fillRect(right, top, width - right, tall);
  }
  context.restore();
}

function headOf({ state, previous, progress }: Frame): Point {
  return new Spine(state.board, previous.snake, state.snake, progress).pointAt(0);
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
