// The number line itself, and the hops that show where a number lies on it.
import { rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, PARTS, tag } from "../../art/signs.ts";
import type { ProblemOf } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";

export type Line = ProblemOf<"line">;

/** The line is a strip set into the ground, from its top down. */
export const STRIP = 26;
const LABEL_Y = STRIP + 34;
/** Hops narrower than these have no room for their fraction, and for their count. */
const ROOM = { fraction: 44, count: 26 };

export function placeOf({ zero, unit }: Line, { numerator, denominator }: Line["target"]): number {
  return zero + (unit * numerator) / denominator;
}

const marksOf = remembering(
  ({ zero, length, unit, marks }: Line) =>
    new Layer({ x: zero - 4, y: -4, width: length + 8, height: STRIP + 22 }, (context) => {
      stroke(context, rounded(zero, 0, length, STRIP, 2), COLOURS.ink, 3);
      for (let i = 0; i <= (marks * length) / unit; i++) {
        const isWhole = i % (marks || 1) === 0;
        stroke(
          context,
          `M${zero + (i * unit) / (marks || 1)} 0v${STRIP + (isWhole ? 14 : 6)}`,
          COLOURS.ink,
          isWhole ? 6 : 3.5,
        );
      }
    }),
);

/** The numbers that a line is given with: its wholes, or only zero and a flag. */
export function paintLabels(stage: Stage, line: Line): void {
  const { zero, length, unit, marks, flag } = line;
  const plate = { fill: COLOURS.ink, ink: "#fff" };
  for (let whole = 0; whole <= (marks ? length / unit : 0); whole++)
    tag(stage, String(whole), zero + whole * unit, LABEL_Y, { ...plate, size: 32 });
  if (!flag) return;
  stroke(stage.context, `M${placeOf(line, flag)} 0v${STRIP + 14}`, COLOURS.ink, 5);
  tag(stage, `${flag.numerator}/${flag.denominator}`, placeOf(line, flag), LABEL_Y + 12, { ...plate, size: 28 });
}

/** The line with its marks, coloured from zero as far as `upTo`. */
export function paintLine(stage: Stage, line: Line, upTo: number): void {
  const { context } = stage;
  context.fillStyle = PAPER;
  context.fillRect(line.zero, 0, line.length, STRIP);
  context.fillStyle = "#7fe08a";
  context.fillRect(line.zero, 0, upTo - line.zero, STRIP);
  stage.put(marksOf(line));
}

/** The line cut into the number's parts, of which the first `hops` are coloured, each under the arc of its hop. */
export function paintHops(stage: Stage, line: Line, hops: number): void {
  const { context } = stage;
  const { zero, length, unit, target } = line;
  const part = unit / target.denominator;
  const height = Math.min(part * 0.55, 58);
  context.fillStyle = PAPER;
  context.fillRect(zero, 0, length, STRIP);
  for (let i = 0; i < hops; i++) {
    context.fillStyle = i % 2 ? PARTS.other : PARTS.taken;
    context.fillRect(zero + i * part, 0, part * Math.min(1, hops - i), STRIP);
  }
  context.fillStyle = "#a85611";
  const parts = line.flag ? target.denominator : length / part;
  for (let i = 1; i <= parts; i++) context.fillRect(zero + i * part - 1, 0, part > 10 ? 2 : 1, STRIP);
  stage.put(marksOf(line));

  context.beginPath();
  for (let i = 0; i < hops; i++) {
    context.moveTo(zero + i * part, 0);
    context.ellipse(zero + (i + 0.5) * part, 0, part / 2, height, 0, Math.PI, Math.PI * (1 + Math.min(1, hops - i)));
  }
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 8 });
  context.stroke();
  Object.assign(context, { strokeStyle: "#e0701a", lineWidth: 4 });
  context.stroke();
  for (let i = 0; i + 0.5 <= hops; i++) {
    const x = zero + (i + 0.5) * part;
    if (part >= ROOM.fraction) tag(stage, `1/${target.denominator}`, x, -height - 34, { fill: PARTS.taken });
    else if (part >= ROOM.count) tag(stage, String(i + 1), x, -height - 18, { fill: "" });
  }
}
