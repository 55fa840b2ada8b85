import type { Context } from "@core/shell/brush";
import { easeOut, mix, shareOf } from "@core/shell/motion";
import type { State } from "@core/snake/match";
import { fillDisc } from "../../scene/flesh.ts";
import { type Frame, snapped } from "../../scene/frame.ts";
import { COLOURS } from "../../scene/palette.ts";

/** Steps before the border deepens in which the next cells start to glow. */
const WARNING_STEPS = 12;
const BUBBLES = 70;
/** The bright part of the lava, and the dashes of the line that it will reach, in cells. */
const SHALLOWS = 0.7;
const DASH = { length: 0.54, width: 0.1 };

/** Lava round the edge, and a glow on the cells that it takes next. It is all rectangles, which fill far faster than a path with a hole. */
export function paintBorder(frame: Frame, previous: State, state: State): void {
  const { context, progress, seconds } = frame;
  const depth = mix(previous.border, state.border, easeOut(Math.min(1, 2 * progress)));
  const heat = shareOf(WARNING_STEPS - state.borderIn + progress, 0, WARNING_STEPS);
  if (heat > 0) {
    fillBand(frame, depth, state.border + 1, `rgb(255 110 40 / ${0.12 + 0.36 * heat})`);
    paintDashes(context, state.board, state.border + 1);
  }
  if (state.border === 0) return;

  const crest = 0.08 + 0.02 * Math.sin(seconds * 4);
  fillBand(frame, -1, depth - SHALLOWS, "#d0361ef2");
  fillBand(frame, depth - SHALLOWS, depth, "#ff7f1f");
  fillBand(frame, depth - 0.08 - crest, depth - 0.08 + crest, COLOURS.gold);
  const { width, height } = state.board;
  context.fillStyle = `${COLOURS.gold}88`;
  for (let bubble = 0; bubble < BUBBLES; bubble++) {
    const x = (bubble * 6.31) % width;
    const y = (bubble * 4.73) % height;
    const life = (seconds * 0.45 + bubble * 0.37) % 1;
    if (Math.min(x, y, width - x, height - y) < depth - 0.4)
      fillDisc(context, { x, y }, 0.28 * Math.sin(life * Math.PI));
  }
}

/** Fills all that lies between two distances from the board's edge. Its four sides meet on whole pixels, with no seam. */
function fillBand({ context, viewport, state: { board } }: Frame, from: number, to: number, colour: string): void {
  const sidesAt = (inset: number): [number, number, number, number] => {
    const by = Math.min(inset, board.width / 2, board.height / 2);
    const snap = (edge: number): number => snapped(viewport, edge);
    return [snap(by), snap(by), snap(board.width - by), snap(board.height - by)];
  };
  const [left, top, right, bottom] = sidesAt(from);
  const [innerLeft, innerTop, innerRight, innerBottom] = sidesAt(to);
  context.fillStyle = colour;
  context.fillRect(left, top, right - left, innerTop - top);
  context.fillRect(left, innerBottom, right - left, bottom - innerBottom);
  context.fillRect(left, innerTop, innerLeft - left, innerBottom - innerTop);
  context.fillRect(innerRight, innerTop, right - innerRight, innerBottom - innerTop);
}

/** A dash on the outer side of each cell that is `inset` from the edge. */
function paintDashes(context: Context, { width, height }: State["board"], inset: number): void {
  if (2 * inset >= Math.min(width, height)) return;
  const gap = (1 - DASH.length) / 2;
  context.fillStyle = COLOURS.orange;
  for (const y of [inset, height - inset])
    for (let x = inset; x < width - inset; x++) context.fillRect(x + gap, y - DASH.width / 2, DASH.length, DASH.width);
  for (const x of [inset, width - inset])
    for (let y = inset; y < height - inset; y++) context.fillRect(x - DASH.width / 2, y + gap, DASH.width, DASH.length);
}
