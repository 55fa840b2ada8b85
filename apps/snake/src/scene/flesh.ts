// The shapes of a snake's body. With no GPU, a rectangle fills several times faster than a stroke or a disc.
import type { Context } from "@core/shell/brush";
import type { Point } from "./frame.ts";
import type { Piece } from "./spine.ts";

/** Level or upright. */
type Run = Pick<Piece, "from" | "to">;

/** Joins the pieces that carry straight on from one another. */
export function straightRuns(pieces: readonly Piece[]): Piece[] {
  const runs: Piece[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    const carriesOn = last && isSame(last.to, piece.from) && wayOf(last) === wayOf(piece);
    if (carriesOn) runs[runs.length - 1] = { from: last.from, to: piece.to, start: last.start, end: piece.end };
    else runs.push(piece);
  }
  return runs;
}

/** Where one run gives way to the next: a corner, or the two sides of a jump. */
export function jointsOf(runs: readonly Run[]): Point[] {
  return runs.flatMap(({ from }, index) => {
    const end = runs[index - 1]?.to;
    if (!end) return [];
    return isSame(end, from) ? [from] : [end, from];
  });
}

/** As a stroke with flat ends would. */
export function fillRun(context: Context, { from, to }: Run, radius: number): void {
  if (from.y === to.y) context.fillRect(from.x, from.y - radius, to.x - from.x, 2 * radius);
  else context.fillRect(from.x - radius, from.y, 2 * radius, to.y - from.y);
}

export function fillDisc(context: Context, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** A disc at each end of a run, and all that lies between them. */
export function fillCone(context: Context, run: Run, fromRadius: number, toRadius: number): void {
  const { from, to } = run;
  const side = heading(run) + Math.PI / 2;
  context.beginPath();
  context.arc(from.x, from.y, fromRadius, side, side + Math.PI);
  context.arc(to.x, to.y, isSame(from, to) ? fromRadius : toRadius, side + Math.PI, side);
  context.fill();
}

/** Radians clockwise from the right. */
export function heading({ from, to }: Run): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** A different number for each way that a run may go, and 0 for one that goes nowhere. */
function wayOf({ from, to }: Run): number {
  return Math.sign(to.x - from.x) + 2 * Math.sign(to.y - from.y);
}

export function isSame(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}
