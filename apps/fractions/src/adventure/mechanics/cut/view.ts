// What the three crafts' pictures read from a challenge.
import type { Answer, Point } from "@core/fractions/adventure";
import type { Cues, ProblemOf, SitePainter, SiteView } from "../../art/site-painter.ts";

export type Cut = ProblemOf<"cut">;
export type View = SiteView<Cut>;

/** The part of a painter that belongs to one craft. */
export interface CraftPainter extends Pick<SitePainter<Cut>, "paint" | "paintFront" | "stance"> {
  /** Called on each tick of an attempt. */
  cue(view: View, cues: Cues): void;
}

export interface Piece {
  readonly index: number;
  /** Pixels from the site's left edge, and pixels long. */
  readonly x: number;
  readonly length: number;
  /** The equal parts, or the bands of an uneven whole, that it spans. */
  readonly size: number;
}

/** Where the middle of the pieces is while they lie on the bench. */
export const BENCH_Y = -98;

export function piecesOf({ uneven, wholes, left, length, pitch }: Cut, [parts = 1]: Answer): Piece[] {
  const sizes = parts === 0 ? uneven : Array.from({ length: parts }, () => 1);
  const scale = length / sizes.reduce((total, size) => total + size, 0);
  const pieces: Piece[] = [];
  for (let whole = 0; whole < wholes; whole++) {
    let x = left + whole * pitch;
    for (const size of sizes) {
      pieces.push({ index: pieces.length, x, length: size * scale, size });
      x += size * scale;
    }
  }
  return pieces;
}

/** An attempt's pieces laid end to end, each with where it starts, against the length that was needed. */
export interface Work {
  readonly pieces: readonly (Piece & { readonly start: number })[];
  readonly length: number;
  readonly needed: number;
  /** Says how much is missing or too much. Empty if nothing is. */
  readonly fault: string;
  /** Ticks since it was handed in, or infinity once that has played out. */
  readonly age: number;
}

export function workOf({ problem, last, phase, age }: View): Work | null {
  if (!last) return null;
  let length = 0;
  const pieces = piecesOf(problem, last.answer)
    .filter(({ index }) => last.answer.includes(index, 1))
    .map((piece) => {
      length += piece.length;
      return { ...piece, start: length - piece.length };
    });
  return {
    pieces,
    length,
    needed: (problem.length * problem.target.numerator) / problem.target.denominator,
    fault: last.verdict.fault?.label.toLowerCase() ?? "",
    age: phase === "showing" ? age : Number.POSITIVE_INFINITY,
  };
}

/** A point of a throw that rises `height` pixels above the straight line between its ends. */
export function thrown(from: Point, to: Point, height: number, share: number): Point {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share - 4 * height * share * (1 - share),
  };
}

/** A draft does not say when it was made, and a press must be seen to do something. */
const presses = new WeakMap<Answer, { readonly control: string; readonly age: number }>();

export function notePress({ draft, age }: View, control: string): void {
  presses.set(draft, { control, age });
}

/** Ticks since the press that made the draft, if it was on a control whose id starts so. Otherwise infinity. */
export function sincePress({ draft, age, phase }: View, control: string): number {
  const press = phase === "open" ? presses.get(draft) : undefined;
  return press?.control.startsWith(control) ? Math.max(0, age - press.age) : Number.POSITIVE_INFINITY;
}
