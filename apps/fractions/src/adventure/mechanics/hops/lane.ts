// The lane that the hops are made along, and the arcs that they leave.
import type { Fraction } from "@core/fractions";
import { at } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { tag } from "../../art/signs.ts";
import type { ProblemOf } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";

export type Hops = ProblemOf<"hops">;

export interface Arcs {
  /** In pixels. */
  readonly stride: number;
  readonly height: number;
  /** May end partway through one. */
  readonly count: number;
  readonly colour: string;
  readonly label: string;
}

/** Pixels under the lane at which its numbers hang. */
export const LABEL_DROP = 58;
/** Arcs narrower than these have no room for their fraction, and for their count. */
const ROOM = { fraction: 52, count: 28 };

export function placeOf({ zero, unit }: Hops, { numerator, denominator }: Fraction): number {
  return zero + (unit * numerator) / denominator;
}

export function labelOf({ numerator, denominator }: Fraction): string {
  return numerator % denominator === 0 ? String(numerator / denominator) : `${numerator}/${denominator}`;
}

const ropeOf = remembering(
  ({ zero, length, unit, laneY }: Hops) =>
    new Layer({ x: zero - 30, y: laneY - 14, width: length + 100, height: 60 }, (context) => {
      const rope = `M${zero} ${laneY + 5}h${length + 58}`;
      stroke(context, rope, COLOURS.ink, 11);
      stroke(context, rope, "#c9f7a8", 7);
      for (let x = zero; x <= zero + length + 1; x += unit) {
        stroke(context, `M${x} ${laneY - 4}v40`, COLOURS.ink, 8);
        stroke(context, `M${x} ${laneY - 4}v40`, "#fff", 4);
      }
      at(context, zero, laneY + 4, () =>
        shape(context, "M0 0C-10-16-24-10-28-6-20 4-8 6 0 0Z", "#7fe08a", COLOURS.ink),
      );
    }),
);

/** `parts` are the marks to a whole, or 1 for none. */
export function paintLane(stage: Stage, problem: Hops, parts: number): void {
  const { context } = stage;
  const { zero, length, unit, laneY } = problem;
  stage.put(ropeOf(problem));
  context.fillStyle = COLOURS.ink;
  for (let i = 1; i < (parts * length) / unit; i++)
    if (i % parts !== 0) context.fillRect(zero + (i * unit) / parts - 1.5, laneY - 3, 3, 17);
}

/** A whole's number moves aside for the label at `avoided`. */
export function paintWholes(stage: Stage, { zero, length, unit, laneY }: Hops, avoided: number): void {
  for (let whole = 0; whole <= Math.round(length / unit); whole++) {
    const x = zero + whole * unit;
    const aside = Math.abs(x - avoided) < 42 ? Math.sign(x - avoided) * (42 - Math.abs(x - avoided)) : 0;
    if (Math.abs(x - avoided) >= 1)
      tag(stage, String(whole), x + aside, laneY + LABEL_DROP - 12, { size: 26, fill: COLOURS.ink, ink: "#fff" });
  }
}

export function paintArcs(stage: Stage, { zero, laneY }: Hops, { stride, height, count, colour, label }: Arcs): void {
  const { context } = stage;
  context.beginPath();
  context.moveTo(zero, laneY);
  for (let i = 0; i < count; i++) {
    const [x, share] = [zero + i * stride, Math.min(1, count - i)];
    context.quadraticCurveTo(
      x + (stride * share) / 2,
      laneY - 2 * height * share,
      x + stride * share,
      laneY - 4 * height * share * (1 - share),
    );
  }
  Object.assign(context, { strokeStyle: COLOURS.ink, lineWidth: 8, lineJoin: "round" });
  context.stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: 4.5 });
  context.stroke();
  for (let i = 0; label && i + 0.5 <= count; i++) {
    const x = zero + (i + 0.5) * stride;
    if (stride >= ROOM.fraction) tag(stage, label, x, laneY - height - 32, { fill: colour });
    else if (stride >= ROOM.count) tag(stage, String(i + 1), x, laneY - height - 20, { fill: colour });
  }
}
