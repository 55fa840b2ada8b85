// The shapes of a snake's body. With no GPU, rectangles and discs fill several times faster than one bent stroke.
import type { Context } from "@core/shell/brush";
import type { Point } from "./frame.ts";

/** Level or upright. */
interface Run {
  readonly from: Point;
  readonly to: Point;
}

/** Joins the pieces that carry straight on from one another. */
export function straightRuns(pieces: readonly Run[]): Run[] {
  const runs: Run[] = [];
  for (const { from, to } of pieces) {
    const last = runs.at(-1);
    const carriesOn = last && isSame(last.to, from) && heading(last) === heading({ from, to });
    if (carriesOn) runs[runs.length - 1] = { from: last.from, to };
    else runs.push({ from, to });
  }
  return runs;
}

/** As a stroke with round ends and corners would. */
export function fillRuns(context: Context, runs: readonly Run[], radius: number): void {
  let end: Point | undefined;
  for (const { from, to } of runs) {
    if (from.y === to.y) context.fillRect(from.x, from.y - radius, to.x - from.x, 2 * radius);
    else context.fillRect(from.x - radius, from.y, 2 * radius, to.y - from.y);
    if (!end || !isSame(end, from)) fillDisc(context, from, radius);
    fillDisc(context, to, radius);
    end = to;
  }
}

export function fillDisc(context: Context, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Two discs and all that lies between them. */
export function fillCone(context: Context, from: Point, fromRadius: number, to: Point, toRadius: number): void {
  if (isSame(from, to)) {
    fillDisc(context, from, fromRadius);
    return;
  }
  const side = heading({ from, to }) + Math.PI / 2;
  context.beginPath();
  context.arc(from.x, from.y, fromRadius, side, side + Math.PI);
  context.arc(to.x, to.y, toRadius, side + Math.PI, side);
  context.fill();
}

function heading({ from, to }: Run): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function isSame(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}
