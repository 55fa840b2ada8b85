import { at, disc } from "@core/shell/brush";
import { mix, shareOf } from "@core/shell/motion";
import type { Snake } from "@core/snake";
import { fillCone, fillDisc, fillRuns, straightRuns } from "./flesh.ts";
import { type Sketch, turning } from "./frame.ts";
import { paintHead } from "./head.ts";
import { COLOURS, dimmed, LINE, type Skin, shape } from "./palette.ts";
import { along, type Pattern } from "./pattern.ts";
import { Spine } from "./spine.ts";

export const GIRTH = 0.72;
/** The tail narrows over this many cells, to this width. */
const TAPER = { cells: 1.5, tip: 0.34 };
const BULGE_RADIUS = 0.6;
/** Ghost starts to waver with this long left. */
const FADING_MS = 1500;

const SPOTS = along((context, colour) => shape(context, disc(0, 0, 0.15), colour));
const DIAMONDS = along((context, colour) => shape(context, "M.21 0 0 .21-.21 0 0-.21Z", colour));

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
  readonly pattern?: Pattern;
}

/** What a player can choose of how the snake looks. */
export type Outfit = Pick<Figure, "skin" | "pattern">;

export function paintSnake(frame: Sketch, figure: Figure): void {
  const { context, state, progress, seconds } = frame;
  const { snake, before, meals, dead, pattern = figure.skin.fierce ? DIAMONDS : SPOTS } = figure;
  const skin = snake.ghostMs > 0 ? spectral(figure.skin, snake, seconds) : figure.skin;
  const spine = new Spine(state.board, before, snake, progress);
  const bulges = meals
    .map((step) => (state.steps - step + progress - 0.6) * 1.3)
    .filter((place) => place > 0 && place < spine.length);

  const hips = Math.max(0, spine.length - TAPER.cells);
  const trunk = straightRuns(spine.pieces(0, hips));
  const tail = spine.pieces(hips, spine.length);
  /** One coat of paint, as wide as a share of the snake plus a margin each side. */
  const coat = (colour: string, share: number, margin: number, swellings: readonly number[]): void => {
    const radiusAt = (place: number): number =>
      (share * mix(GIRTH, TAPER.tip, shareOf(place, hips, spine.length))) / 2 + margin;
    context.fillStyle = colour;
    fillRuns(context, trunk, radiusAt(0));
    for (const { from, to, start, end } of tail) fillCone(context, from, radiusAt(start), to, radiusAt(end));
    for (const place of swellings) {
      const radius = mix(BULGE_RADIUS, 0.2, shareOf(place, spine.length - 2.5, spine.length));
      fillDisc(context, spine.pointAt(place), radius + margin);
    }
  };
  const edge = snake.ghostMs > 0 ? figure.skin.light : COLOURS.ink;
  coat(edge, 1, LINE, bulges);
  coat(skin.body, 1, 0, bulges);
  at(context, -0.06, -0.08, () => coat(skin.light, 0.4, 0, []));
  pattern(frame.viewport, spine, snake.doubleMs > 0 ? COLOURS.gold : skin.mark);

  const angle = turning(before.heading, snake.heading, shareOf(progress, 0, 0.45));
  const isFading = snake.ghostMs > 0 && snake.ghostMs < FADING_MS;
  paintHead(frame, { snake, skin, edge, place: spine.pointAt(0), angle, dead, isFading });
}

/** A ghost is a hollow outline in its own colour, which fills in again, twice a second, as its time runs out. */
function spectral(skin: Skin, { ghostMs }: Snake, seconds: number): Skin {
  const fill = ghostMs < FADING_MS ? 0.5 + 0.5 * Math.cos(seconds * 4 * Math.PI) : 0;
  const tone = (share: number): string => dimmed(skin.body, share + 0.4 * fill);
  return { ...skin, body: tone(0.3), light: tone(0.4), mark: skin.light };
}
