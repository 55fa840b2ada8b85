// The clouds, weights and bars that numbers are compared with.
import type { Point } from "@core/fractions/adventure";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shareOf } from "@core/shell/motion";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, PARTS, paintPointer, writeNumber } from "../../art/signs.ts";
import type { ProblemOf } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";

export type Quantity = ProblemOf<"stairs">["clouds"][number];

export function worthOf({ numerator, denominator }: Quantity): number {
  return numerator / denominator;
}

/** All are one size, so that only its number tells how much a cloud is worth. */
export const CLOUD =
  "M-30 36A21 21 0 0 1-42-2 22 22 0 0 1-20-31 25 25 0 0 1 20-31 22 22 0 0 1 42-2 21 21 0 0 1 30 36Q15 43 0 38-15 43-30 36Z";

/** With its middle at the origin. */
export const cloudOf = remembering(
  (label: string) =>
    new Layer({ x: -56, y: -46, width: 112, height: 92 }, (context) => {
      shape(context, CLOUD, "#cfe0ff");
      at(context, 0, 0, () => {
        context.clip(new Path2D(CLOUD));
        context.translate(-3, -6);
        shape(context, CLOUD, "#fff");
      });
      stroke(context, CLOUD, COLOURS.ink);
      at(context, 0, 1, () => writeNumber(context, label, 32));
    }),
);

/** A cloud as a step, with its top at the origin. Of one that has not held, only the outline is left. */
export const stepOf = remembering(
  (holds: boolean) =>
    new Layer({ x: -54, y: -8, width: 108, height: 46 }, (context) => {
      const outline = "M-38 0H38a13 13 0 0 1 2 26 16 13 0 0 1-26 3 18 12 0 0 1-28 0 16 13 0 0 1-26-3A13 13 0 0 1-38 0Z";
      if (holds) {
        shape(context, outline, "#fff", COLOURS.ink);
        for (const x of [-37, 37]) shape(context, disc(x, 14, 5), "#ffc9dc");
        return;
      }
      context.setLineDash([5, 6]);
      stroke(context, outline, COLOURS.wrong, 3);
    }),
);

export const WEIGHT = "M-29 0q-6 0-6-6l5-55q1-7 8-7h44q7 0 8 7l5 55q0 6-6 6Z";
export const WEIGHT_HEIGHT = 68;
const IRON = { own: "#2f9e57", other: "#56638f", faded: "#858dae" } as const;

/** With the middle of its base at the origin. The duck's own has no ring, so that it can be stood on. */
export function paintWeight(context: Context, label: string, iron: keyof typeof IRON): void {
  if (iron !== "own") shape(context, "M-11-66a11 11 0 1 1 22 0h-6a5 5 0 1 0-10 0Z", "#dfe7f5", COLOURS.ink);
  shape(context, WEIGHT, IRON[iron], COLOURS.ink);
  stroke(context, "M-24-61l-1 10", "rgb(255 255 255 / 0.5)", 3);
  at(context, 0, -WEIGHT_HEIGHT / 2, () => writeNumber(context, label, label.includes(",") ? 27 : 30, "#fff"));
}

const weights = remembering((key: string) => {
  const [label = "", iron] = key.split(" ");
  return new Layer({ x: -38, y: -82, width: 76, height: 85 }, (context) =>
    paintWeight(context, label, iron as keyof typeof IRON),
  );
});

export function weightOf(label: string, iron: keyof typeof IRON = "other"): Layer {
  return weights(`${label} ${iron}`);
}

const BALLOON_COLOURS = ["#ff6470", "#ffd84a", "#7fe08a", "#55bdf0", "#c79bff"];

/** With the end of its string at the origin. */
export const balloonOf = remembering(
  (index: number) =>
    new Layer({ x: -22, y: -56, width: 44, height: 58 }, (context) => {
      stroke(context, "M0 0v-12", COLOURS.ink);
      const colour = BALLOON_COLOURS[index % BALLOON_COLOURS.length] ?? "#fff";
      shape(context, "M-3-8 0-12C-26-24-20-53 0-53S26-24 0-12L3-8Z", colour, COLOURS.ink);
      stroke(context, "M-10-38q1-7 7-9", "#fff", 3);
    }),
);

export interface Bar {
  readonly length: number;
  readonly thickness: number;
  readonly wholes: number;
  readonly colour?: string;
}

/** Lies to the right of the origin. Each whole is cut into the number's own parts, or into tenths for a decimal. */
export function paintBar(context: Context, quantity: Quantity, bar: Bar): void {
  const { length, thickness, wholes, colour = PARTS.taken } = bar;
  const parts = quantity.label.includes(",") ? 10 : quantity.denominator;
  const [top, unit] = [-thickness / 2, length / wholes];
  // Close cuts are drawn finer, or they would hide the colour.
  const fine = Math.min(1.5, unit / parts / 12);
  shape(context, rounded(0, top, length, thickness, 3), PAPER);
  shape(context, rounded(0, top, unit * worthOf(quantity), thickness, 3), colour);
  for (let cut = 1; cut < parts * wholes; cut++)
    stroke(context, `M${(cut * unit) / parts} ${top + 1}v${thickness - 2}`, COLOURS.ink, cut % parts === 0 ? 5 : fine);
  stroke(context, rounded(0, top, length, thickness, 3), COLOURS.ink);
}

/** Pixels by which something that floats at `x` rises, so that a duck under it does not hide its number. */
export function liftOver(duck: Point, x: number, most: number): number {
  return most * shareOf(Math.abs(duck.x - x), 70, 40);
}

/** Shows where to stand, from under the ground, where it covers no number. */
export function paintPointerUp(stage: Stage, x: number): void {
  at(stage.context, x, 8, () => {
    stage.context.scale(1, -1);
    paintPointer(stage, 0, 0);
  });
}

/** A dashed line, to hold one bar against another. */
export function paintLevel(context: Context, path: string, colour: string): void {
  context.setLineDash([8, 8]);
  stroke(context, path, colour, 3);
  context.setLineDash([]);
}
