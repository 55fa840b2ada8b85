import { at, disc } from "@core/shell/brush";
import { remembering } from "@core/shell/layer";
import { mix, shareOf } from "@core/shell/motion";
import type { Snake } from "@core/snake";
import { fillCone, fillRun, jointsOf, straightRuns } from "./flesh.ts";
import { type Point, type Sketch, snapped, turning } from "./frame.ts";
import { paintHead } from "./head.ts";
import { COLOURS, dimmed, LINE, type Skin, shape } from "./palette.ts";
import { along, type Pattern } from "./pattern.ts";
import { type Piece, Spine } from "./spine.ts";
import { roughly, sprite, stamp } from "./sprite.ts";

export const GIRTH = 0.72;
/** The tail narrows over this many cells, to this width. */
const TAPER = { cells: 1.5, tip: 0.34 };
const BULGE_RADIUS = 0.6;
/** The light on its back: how far off the middle it lies, and its share of the snake's width. */
const SHINE = { x: -0.06, y: -0.08, share: 0.4 };
const JOINT_RADIUS = GIRTH / 2 + LINE;
/** Ghost starts to waver with this long left. */
const FADING_MS = 1500;
/** It wavers through this many shades, each of which has its own pictures. */
const GHOST_SHADES = 5;

const SPOTS = along((context, colour) => shape(context, disc(0, 0, 0.15), colour));
const DIAMONDS = along((context, colour) => shape(context, "M.21 0 0 .21-.21 0 0-.21Z", colour));

/** The round parts of a body, which cost half as much to copy as to fill. */
const partsOf = remembering(({ body, light, edge = COLOURS.ink }: Skin) => ({
  jointEdge: sprite(JOINT_RADIUS, (context) => shape(context, disc(0, 0, JOINT_RADIUS), edge)),
  joint: sprite(GIRTH / 2, (context) => {
    shape(context, disc(0, 0, GIRTH / 2), body);
    shape(context, disc(SHINE.x, SHINE.y, (SHINE.share * GIRTH) / 2), light);
  }),
  bulge: sprite(BULGE_RADIUS + LINE, (context) => shape(context, disc(0, 0, BULGE_RADIUS + LINE / 2), body, edge)),
}));

/** A ghost is a hollow outline in its own colour. These go from the hollowest to the fullest. */
const ghostsOf = remembering((skin: Skin) =>
  Array.from({ length: GHOST_SHADES }, (_, shade): Skin => {
    const tone = (share: number): string => dimmed(skin.body, share + (0.4 * shade) / (GHOST_SHADES - 1));
    return { ...skin, body: tone(0.3), light: tone(0.4), mark: skin.light, edge: skin.light };
  }),
);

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

/** A body's straight runs up to the hips and after them, and the places of its bulges. */
interface Body {
  readonly spine: Spine;
  readonly hips: number;
  readonly trunk: readonly Piece[];
  readonly tail: readonly Piece[];
  readonly bulges: readonly number[];
}

/** What a player can choose of how the snake looks. */
export type Outfit = Pick<Figure, "skin" | "pattern">;

export function paintSnake(frame: Sketch, figure: Figure): void {
  const { state, progress, seconds } = frame;
  const { snake, before, meals, dead, pattern = figure.skin.fierce ? DIAMONDS : SPOTS } = figure;
  const skin = snake.ghostMs > 0 ? spectral(figure.skin, snake, seconds) : figure.skin;
  const spine = new Spine(state.board, before, snake, progress);
  const bulges = meals
    .map((step) => (state.steps - step + progress - 0.6) * 1.3)
    .filter((place) => place > 0 && place < spine.length);

  const hips = Math.max(0, spine.length - TAPER.cells);
  const [trunk, tail] = [runsOf(frame, spine, 0, hips), runsOf(frame, spine, hips, spine.length)];
  paintBody(frame, { spine, hips, trunk, tail, bulges }, skin);
  pattern(frame, trunk.concat(tail), snake.doubleMs > 0 ? COLOURS.gold : skin.mark);
  const angle = turning(before.heading, snake.heading, shareOf(progress, 0, 0.45));
  paintHead(frame, { snake, skin, place: spine.pointAt(0), angle, dead });
}

/** They lie on whole pixels, as the sprites that join them do. */
function runsOf({ viewport }: Sketch, spine: Spine, first: number, last: number): Piece[] {
  const snap = ({ x, y }: Point): Point => ({ x: snapped(viewport, x), y: snapped(viewport, y) });
  return straightRuns(spine.pieces(first, last)).map(({ from, to, start, end }) => ({
    from: snap(from),
    to: snap(to),
    start,
    end,
  }));
}

/** Three coats: the outline, the body and its shine. Each hides the lines that the last one left across the joins. */
function paintBody(frame: Sketch, { spine, hips, trunk, tail, bulges }: Body, skin: Skin): void {
  const { context } = frame;
  const { length } = spine;
  /** The straight parts of a coat, as wide as a share of the snake plus a margin each side. */
  const coat = (colour: string, share: number, margin: number): void => {
    const radiusAt = (place: number): number =>
      (share * mix(GIRTH, TAPER.tip, shareOf(place, hips, length))) / 2 + margin;
    context.fillStyle = colour;
    for (const run of trunk) fillRun(context, run, radiusAt(0));
    for (const run of tail) fillCone(context, run, radiusAt(run.start), radiusAt(run.end));
  };
  const { jointEdge, joint, bulge } = partsOf(skin);
  const joints = jointsOf(trunk);

  coat(skin.edge ?? COLOURS.ink, 1, LINE);
  for (const point of joints) stamp(frame, jointEdge, point);
  for (const place of bulges)
    stamp(frame, bulge, spine.pointAt(place), 0, roughly(mix(1, 1 / 3, shareOf(place, length - 2.5, length))));
  coat(skin.body, 1, 0);
  for (const point of joints) stamp(frame, joint, point);
  at(context, SHINE.x, SHINE.y, () => coat(skin.light, SHINE.share, 0));
}

/** A ghost fills in again, twice a second, as its time runs out. */
function spectral(skin: Skin, { ghostMs }: Snake, seconds: number): Skin {
  const fill = ghostMs < FADING_MS ? 0.5 + 0.5 * Math.cos(seconds * 4 * Math.PI) : 0;
  return ghostsOf(skin)[Math.round(fill * (GHOST_SHADES - 1))] ?? skin;
}
