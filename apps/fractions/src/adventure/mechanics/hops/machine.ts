// The spring, its buttons, and the plate that tells how it is set.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { paintSpring } from "../../art/fittings.ts";
import { PAPER, tag, WOOD, writeNumber } from "../../art/signs.ts";
import type { SiteView } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";
import type { Hops } from "./lane.ts";

/** A dial's buttons and its number share a colour: for the hops, the numerator and the denominator. */
const DIAL_COLOURS = ["#ffd84a", "#ffa8c9", "#9fe0ff"];
const PLATE = { width: 236, height: 92, underVine: { x: 350, y: 54 }, overPond: { x: 172, y: -192 } };

const buttonOf = remembering((key: string) => {
  const [index, sign] = key.split(" ");
  return new Layer({ x: -28, y: -62, width: 56, height: 66 }, (context) => {
    shape(context, rounded(-6, -20, 12, 21, 2), "#7590b8", COLOURS.ink);
    shape(context, disc(0, -36, 23), DIAL_COLOURS[Number(index)] ?? PAPER, COLOURS.ink);
    stroke(context, sign === "+" ? "M-11-36h22M0-47v22" : "M-11-36h22", COLOURS.ink, 6);
  });
});

function paintTerm(
  context: Context,
  x: number,
  y: number,
  number: number,
  colour: string | undefined,
  size: number,
): void {
  at(context, x, y, () => {
    if (colour) shape(context, rounded(-size * 0.72, -size * 0.56, size * 1.44, size * 1.12, 8), colour, COLOURS.ink);
    writeNumber(context, String(number), size);
  });
}

const plateOf = remembering((key: string) => {
  const [[hops, numerator, denominator], dials] = JSON.parse(key) as [[number, number, number], number[]];
  const colourOf = (index: number): string | undefined => (dials.includes(index) ? DIAL_COLOURS[index] : undefined);
  const { width, height } = PLATE;
  return new Layer({ x: -width / 2 - 2, y: -height / 2 - 2, width: width + 4, height: height + 4 }, (context) => {
    shape(context, rounded(-width / 2, -height / 2, width, height, 14), PAPER, COLOURS.ink);
    paintTerm(context, -82, 0, hops, colourOf(0), 38);
    at(context, 0, 0, () => writeNumber(context, hops === 1 ? "pulo de" : "pulos de", 24));
    paintTerm(context, 82, -22, numerator, colourOf(1), 31);
    paintTerm(context, 82, 22, denominator, colourOf(2), 31);
    stroke(context, "M58 0h48", COLOURS.ink, 4);
  });
});

/** In front of the duck, which on a phone is large enough to hide a button. */
export function paintMachine(stage: Stage, { problem, phase, age, reached }: SiteView<Hops>): void {
  const { zero, dials, isOverhead } = problem;
  const kick = phase === "showing" ? Math.max(0, 1 - age / 24) : 0;
  at(stage.context, zero, 0, () => {
    stage.context.scale(1.3, 1.3);
    paintSpring(stage.context, { x: -20, y: -20, width: 40, height: 20 }, 1 + 1.6 * kick * Math.sin(age / 2.5) ** 2);
  });
  const nearX = reached?.area ? reached.area.x + reached.area.width / 2 : null;
  for (const { index, less, more } of dials)
    for (const [x, sign] of [
      [less, "-"],
      [more, "+"],
    ] as const)
      stage.put(buttonOf(`${index} ${sign}`), x, x === nearX ? -3 : 0);
  if (phase === "open") tag(stage, "Voar", zero + (isOverhead ? 0 : 6), isOverhead ? 34 : -74, { fill: "#7fe08a" });
}

export function paintPlate(stage: Stage, { problem: { dials, isOverhead }, draft }: SiteView<Hops>): void {
  if (!isOverhead) stroke(stage.context, `M108 0V${PLATE.overPond.y}`, WOOD.dark, 8);
  const { x, y } = PLATE[isOverhead ? "underVine" : "overPond"];
  stage.put(plateOf(JSON.stringify([draft, dials.map(({ index }) => index)])), x, y);
}
