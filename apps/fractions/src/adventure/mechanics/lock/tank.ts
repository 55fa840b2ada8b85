// The lock itself: its glass, its gauge, its doors, the pipe behind them, and the water.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { tag, WOOD } from "../../art/signs.ts";
import type { ProblemOf } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";

export type Lock = ProblemOf<"lock">;

export const WATER = "#35b5ea";
const GLASS = "#eefaff";
/** The pipe in the wall, from the wall's face. */
const PIPE = { left: 20, width: 48 };
/** Pixels by which the walls stand above a full lock. */
const RIM = 26;

export function heightOf({ tank }: Lock, { numerator, denominator }: Lock["door"]): number {
  return -(tank.height * numerator) / denominator;
}

/** Its sill is level with the water that opens it. */
export function paintDoor(context: Context, { tank, inBuckets, full }: Lock, y: number, fill: string): void {
  const height = inBuckets ? 46 : Math.min(42, tank.height / full - 2);
  at(context, tank.x + tank.width, y, () => {
    shape(context, rounded(-8, -height, 28, height, [14, 14, 1, 1]), fill, COLOURS.ink);
    shape(context, disc(-1, -height * 0.4, 2.6), COLOURS.ink);
  });
}

const tankOf = remembering((lock: Lock) => {
  const { tank, inBuckets, full } = lock;
  const wall = tank.x + tank.width;
  return new Layer({ x: tank.x - 8, y: -300, width: tank.width + 92, height: 304 }, (context) => {
    shape(context, rounded(tank.x, tank.y - RIM, tank.width, tank.height + RIM, [10, 0, 0, 0]), GLASS, COLOURS.ink);
    shape(context, rounded(wall + PIPE.left, -292, PIPE.width, 286, [0, 0, 22, 22]), "#bfeaff", COLOURS.ink);
    shape(context, rounded(wall + PIPE.left - 6, -297, PIPE.width + 12, 12, 4), "#e8935a", COLOURS.ink);
    stroke(context, `M${wall + PIPE.left + 11}-270v236`, "#fff", 4);
    if (inBuckets) stroke(context, `M${tank.x} ${tank.y}H${wall}`, COLOURS.ink, 3);
    for (let mark = 1; !inBuckets && mark <= full; mark++) {
      const y = heightOf(lock, { numerator: mark, denominator: full });
      stroke(context, `M${tank.x} ${y}H${wall}`, "rgb(22 38 74 / 0.2)");
      stroke(context, `M${tank.x - 4} ${y}h30`, COLOURS.ink, 4);
      paintDoor(context, lock, y, WOOD.lit);
    }
  });
});

/** `surface` is the height of the raft. */
export function paintTank(stage: Stage, lock: Lock, surface: number): void {
  const { context } = stage;
  const { tank, gauge, full } = lock;
  stage.put(tankOf(lock));
  Object.assign(context, { fillStyle: WATER, globalAlpha: 0.7 });
  context.fillRect(tank.x + 1, surface, tank.width - 2, -surface);
  context.globalAlpha = 1;
  shape(context, rounded(tank.x + 2, surface, tank.width - 4, 9, 4), WOOD.face, WOOD.line);
  for (const [mark, text] of gauge.entries())
    if (text)
      tag(stage, text, tank.x - 16 - text.length * 7, heightOf(lock, { numerator: mark, denominator: full }), {
        fill: COLOURS.ink,
        ink: "#fff",
      });
}

/** The lock cut into equal parts, each with what it holds. The first `taken` are the ones that were asked for. */
export function paintParts(
  stage: Stage,
  lock: Lock,
  { parts, taken, text }: { parts: number; taken: number; text: string },
): void {
  const { context } = stage;
  const { tank } = lock;
  const height = tank.height / parts;
  const left = tank.x + 4;
  for (let part = 0; part < parts; part++) {
    shape(
      context,
      rounded(left, -(part + 1) * height + 1, 62, height - 2, 5),
      part < taken ? COLOURS.yellow : "#fff",
      COLOURS.ink,
    );
    if (height >= 24) tag(stage, text, left + 31, -(part + 0.5) * height, { fill: "", size: height < 28 ? 22 : 24 });
  }
}
