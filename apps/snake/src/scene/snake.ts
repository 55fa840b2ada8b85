import { at, type Context, disc } from "@core/shell/brush";
import { mix, shareOf } from "@core/shell/motion";
import type { Snake } from "@core/snake";
import { type Sketch, turning } from "./frame.ts";
import { paintHead } from "./head.ts";
import { COLOURS, dimmed, LINE, type Skin, shape, stroke } from "./palette.ts";
import { Spine } from "./spine.ts";

export const GIRTH = 0.72;
/** The tail narrows over this many cells, in this many strokes. */
const TAPER = { cells: 1.5, strokes: 7, tip: 0.34 };
const BULGE_RADIUS = 0.6;
/** Ghost starts to waver with this long left. */
const FADING_MS = 1500;

/** One snake in a picture. */
export interface Figure {
  readonly snake: Snake;
  /** As it was a step ago. */
  readonly before: Snake;
  readonly skin: Skin;
  /** The steps at which it ate apples, which show as bulges that pass down the body. */
  readonly meals: readonly number[];
  readonly dead: boolean;
  /** Paints the pattern on its back, in place of the skin's own. */
  readonly pattern?: (context: Context, spine: Spine, skin: Skin) => void;
}

/** What a player can choose of how the snake looks. */
export type Outfit = Pick<Figure, "skin" | "pattern">;

export function paintSnake(frame: Sketch, figure: Figure): void {
  const { context, state, progress, seconds } = frame;
  const { snake, before, meals, dead, pattern = paintMarks } = figure;
  const skin = snake.ghostMs > 0 ? spectral(figure.skin, snake, seconds) : figure.skin;
  const spine = new Spine(state.board, before, snake, progress);
  const bulges = meals
    .map((step) => (state.steps - step + progress - 0.6) * 1.3)
    .filter((place) => place > 0 && place < spine.length);

  const strokes = outlineOf(spine);
  const swellings = new Path2D();
  for (const place of bulges) {
    const { x, y } = spine.pointAt(place);
    swellings.addPath(disc(x, y, mix(BULGE_RADIUS, 0.2, shareOf(place, spine.length - 2.5, spine.length))));
  }
  const edge = snake.ghostMs > 0 ? figure.skin.light : COLOURS.ink;
  for (const { path, width } of strokes) stroke(context, path, edge, width + 2 * LINE);
  stroke(context, swellings, edge, 2 * LINE);
  for (const { path, width } of strokes) stroke(context, path, skin.body, width);
  shape(context, swellings, skin.body);
  at(context, -0.06, -0.08, () => {
    for (const { path, width } of strokes) stroke(context, path, skin.light, width * 0.4);
  });
  pattern(context, spine, snake.doubleMs > 0 ? { ...skin, mark: COLOURS.gold } : skin);

  const angle = turning(before.heading, snake.heading, shareOf(progress, 0, 0.45));
  paintHead(frame, { snake, skin, edge, place: spine.pointAt(0), angle, dead });
}

function outlineOf(spine: Spine): { path: Path2D; width: number }[] {
  const taper = Math.min(TAPER.cells, spine.length);
  const stretch = (start: number, end: number, width: number): { path: Path2D; width: number } => {
    const path = new Path2D();
    spine.trace(path, start, end);
    return { path, width };
  };
  const hips = spine.length - taper;
  return [
    stretch(0, hips, GIRTH),
    ...Array.from({ length: TAPER.strokes }, (_, index) =>
      stretch(
        hips + (taper * index) / TAPER.strokes,
        hips + (taper * (index + 1)) / TAPER.strokes,
        mix(GIRTH, TAPER.tip, (index + 1) / TAPER.strokes),
      ),
    ),
  ];
}

function paintMarks(context: Context, spine: Spine, { mark, fierce }: Skin): void {
  context.beginPath();
  for (let place = 1; place < spine.length - 0.4; place++) {
    const { x, y } = spine.pointAt(place);
    const size = place > spine.length - 1.5 ? 0.1 : 0.15;
    context.moveTo(x + size * 1.4, y);
    if (fierce)
      for (const [dx, dy] of [
        [0, 1],
        [-1, 0],
        [0, -1],
      ] as const)
        context.lineTo(x + dx * size * 1.4, y + dy * size * 1.4);
    else context.arc(x, y, size, 0, 2 * Math.PI);
  }
  context.fillStyle = mark;
  context.fill();
}

/** A ghost is a hollow outline in its own colour, which fills in again, twice a second, as its time runs out. */
function spectral(skin: Skin, { ghostMs }: Snake, seconds: number): Skin {
  const fill = ghostMs < FADING_MS ? 0.5 + 0.5 * Math.cos(seconds * 4 * Math.PI) : 0;
  const tone = (share: number): string => dimmed(skin.body, share + 0.4 * fill);
  return { ...skin, body: tone(0.3), light: tone(0.4), mark: skin.light };
}
