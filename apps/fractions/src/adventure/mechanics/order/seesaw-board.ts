// What hangs over a see-saw: the question, and then the numbers as bars, one over the other.
import { at, type Context, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, PARTS, paintVerdict, writeNumber } from "../../art/signs.ts";
import type { ProblemOf } from "../../art/site-painter.ts";
import { paintBar, paintLevel, paintWeight, type Quantity, worthOf } from "./things.ts";

export type Seesaw = ProblemOf<"seesaw">;

const BAR = { left: 76, length: 450, thickness: 30, wholes: 1 };
const BOARD_WIDTH = 590;
const ROW = 50;
const COLOUR = { load: "#7fe08a", limit: "#ff9aa2" };

/** With its middle at the origin. */
export const questionOf = remembering(
  ({ load, limit }: Seesaw) =>
    new Layer({ x: -196, y: -58, width: 392, height: 116 }, (context) => {
      const half = limit ? 190 : 130;
      shape(context, rounded(-half, -52, 2 * half, 104, 26), PAPER, COLOURS.ink);
      const [weight, before] = limit ? [0, -128] : [70, -66];
      at(context, before, 0, () => writeNumber(context, load.label, 44, COLOURS.right));
      at(context, weight - 62, 0, () => writeNumber(context, "<", 44));
      at(context, weight, 40, () => paintWeight(context, "?", "other"));
      if (!limit) return;
      at(context, 62, 0, () => writeNumber(context, "<", 44));
      at(context, 128, 0, () => writeNumber(context, limit.label, 44, COLOURS.wrong));
    }),
);

const boards = remembering((key: string) => {
  const [load, weight, limit, correct] = JSON.parse(key) as [
    Quantity,
    Quantity | null,
    Quantity | null,
    boolean | null,
  ];
  const height = (limit ? 3 : 2) * ROW + 14;
  const xOf = (quantity: Quantity): number => BAR.left + BAR.length * worthOf(quantity);
  return new Layer({ x: -2, y: -2, width: BOARD_WIDTH + 4, height: height + 4 }, (context) => {
    shape(context, rounded(0, 0, BOARD_WIDTH, height, 16), "#fff", COLOURS.ink);
    // A weight that flings the duck ends in this stretch.
    const end = limit ? xOf(limit) : BAR.left + BAR.length;
    shape(context, rounded(xOf(load), 2, end - xOf(load), height - 4, 0), "#d5f6d9");
    paintRow(context, 0, load, COLOUR.load);
    if (limit) paintRow(context, 2, limit, COLOUR.limit);
    if (weight) paintRow(context, 1, weight, PARTS.taken);
    else at(context, BAR.left, 7 + 1.5 * ROW, () => stroke(context, rounded(0, -15, BAR.length, 30, 3), "#a9b1cc"));
    paintLevel(context, `M${xOf(load)} 5V${height - 5}`, COLOURS.right);
    if (limit) paintLevel(context, `M${end} 5V${height - 5}`, COLOURS.wrong);
    if (correct !== null) paintVerdict(context, BOARD_WIDTH - 31, 7 + 1.5 * ROW, correct, 1.15);
  });
});

/** With its top left corner at the origin. `correct` is null for a weight that has not been tried. */
export function boardOf({ load, limit }: Seesaw, weight: Quantity | null, correct: boolean | null): Layer {
  return boards(JSON.stringify([load, weight, limit, correct]));
}

function paintRow(context: Context, row: number, quantity: Quantity, colour: string): void {
  const y = 7 + (row + 0.5) * ROW;
  at(context, BAR.left / 2, y, () => writeNumber(context, quantity.label, 24));
  at(context, BAR.left, y, () => paintBar(context, quantity, { ...BAR, colour }));
}
