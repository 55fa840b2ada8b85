// The near side of the gap, where the duck works.
import type { Answer } from "@core/fractions/adventure";
import { at, type Context, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, tag, WOOD } from "../../art/signs.ts";
import type { Stage } from "../../art/stage.ts";
import { colourOf, type Planks, paintOutline, paintPlank, pixelsOf, spanPixels, THICKNESS } from "./span.ts";
import { BENCH, paintBench, paintBlade, paintLowerBadge, paintUndo, paintUndoBadge } from "./things.ts";

/** Under the ground, where the duck never hides it. */
const LABEL_Y = 38;
/** Any higher, and a pile's tag would meet the tally. */
const HIGHEST_TAG = -150;
/** The most planks that a bench is seen to hold. */
const STACKED = 3;
const GONE = "#cfc6bf";

function countOf(answer: Answer, parts: number): number {
  return answer.filter((plank) => plank === parts).length;
}

/** The benches and the crate. */
const furnitureOf = remembering((problem: Planks) => {
  const { places, saws } = problem;
  const left = places.undo - 30;
  return new Layer({ x: left, y: BENCH - 4, width: places.hinge - left + 4, height: 68 - BENCH }, (context) => {
    for (const x of places.piles) at(context, x, 0, () => paintBench(context));
    at(context, places.undo, 0, () => paintUndo(context, saws));
    at(context, places.undo, LABEL_Y, () => paintUndoBadge(context));
    at(context, places.lever, LABEL_Y, () => paintLowerBadge(context));
  });
});

/** It measures one whole, and stands just before the hinge. */
const poleOf = remembering(
  (unit: number) =>
    new Layer({ x: -28, y: -unit - 4, width: 30, height: unit + 8 }, (context) => {
      shape(context, rounded(-13, -unit, 8, unit, 2), PAPER, COLOURS.ink);
      stroke(context, `M-24 ${-unit}h22`, COLOURS.ink, 4);
    }),
);

/** Beside a gap of one whole, it would be the answer. */
function hasPole(problem: Planks): boolean {
  return pixelsOf(problem, problem.gap) !== problem.unit;
}

/** Planks stand on their bench at their true length. The key is "PARTS PIXELS COUNT". */
const stackOf = remembering((key: string) => {
  const [parts = 1, length = 0, count = 0] = key.split(" ").map(Number);
  return new Layer({ x: -30, y: -length - 3, width: 60, height: length + 6 }, (context) => {
    for (let index = 0; index < Math.max(count, 1); index++) {
      upright(context, (index - Math.max(count - 1, 0) / 2) * 13 - THICKNESS / 2, 0, () => {
        if (count === 0) paintOutline(context, 0, length);
        else paintPlank(context, 0, length, colourOf(parts));
      });
    }
  });
});

const bladeOf = remembering(
  (parts: number) =>
    new Layer({ x: -28, y: -28, width: 56, height: 56 }, (context) => paintBlade(context, colourOf(parts))),
);

export function upright(context: Context, x: number, y: number, paint: () => void): void {
  at(context, x, y, () => {
    context.rotate(-Math.PI / 2);
    paint();
  });
}

export function paintYard(stage: Stage, problem: Planks, draft: Answer): void {
  const { context, seconds } = stage;
  const { piles, places, unit, saws } = problem;
  for (const [index, { parts, stock }] of piles.entries()) {
    const x = places.piles[index] ?? 0;
    const left = stock === null ? null : stock - countOf(draft, parts);
    if (saws) {
      at(context, x, BENCH - 8, () => {
        context.rotate(seconds * 5);
        bladeOf(parts).draw(stage);
      });
    } else stage.put(stackOf(`${parts} ${unit / parts} ${Math.min(left ?? STACKED, STACKED)}`), x, BENCH);
    tag(stage, `1/${parts}`, x, LABEL_Y, { size: 26, fill: stock === 0 ? GONE : colourOf(parts) });
  }
  stage.put(furnitureOf(problem));
  if (hasPole(problem)) stage.put(poleOf(unit), places.hinge);
  for (const [index, { parts, stock }] of piles.entries()) {
    const left = (stock ?? 0) - countOf(draft, parts);
    const [x, y] = [places.piles[index] ?? 0, Math.max(BENCH - unit / parts - 22, HIGHEST_TAG)];
    if (stock === null) continue;
    if (left === 0) tag(stage, "há 0", x, y, { fill: GONE });
    else tag(stage, `${left > STACKED ? "há" : "só"} ${left}`, x, y);
  }
  if (hasPole(problem)) tag(stage, "1", places.hinge - 34, 6 - unit, { fill: COLOURS.ink, ink: "#fff" });
}

/** The span so far, as a sum that is not worked out. */
export function paintTally(stage: Stage, { piles, ready, saws }: Planks, draft: Answer): void {
  const terms = piles.flatMap(({ parts }) => (draft.includes(parts) ? `${countOf(draft, parts)}/${parts}` : []));
  const sum = [...(ready ? [ready.label] : []), ...terms].join(saws ? " − " : " + ");
  tag(stage, `${saws ? "Trilho" : "Ponte"}: ${sum || 0}`, 156, -246, { size: 26, fill: WOOD.lit });
}

/** Where the scaffold points: at the next thing to work, unless she is finding a way of her own. */
export function nextPlace(problem: Planks, draft: Answer): number | undefined {
  const { plan, piles, places, saws } = problem;
  const over = Math.round(spanPixels(problem, draft) - spanPixels(problem, plan)) * (saws ? -1 : 1);
  if (over >= 0) return over === 0 ? places.lever : places.undo;
  if (draft.some((parts) => countOf(draft, parts) > countOf(plan, parts))) return undefined;
  return places.piles[piles.findIndex(({ parts }) => countOf(draft, parts) < countOf(plan, parts))];
}
