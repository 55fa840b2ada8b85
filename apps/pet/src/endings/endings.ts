import type { Context } from "@core/shell/brush";
import { contextOf } from "@core/shell/viewport";
import { paint, ready } from "../art/drawing.ts";
import { GREY } from "../art/palette.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { AT_REST } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";
import { CAREERS } from "./careers.ts";
import { FATES, plainGrave } from "./fates.ts";
import { type Cameo, type Deceased, ENDING_SIZE, type Picture } from "./picture.ts";

export const ENDINGS: ReadonlyMap<string | null, Picture> = new Map(Object.entries({ ...CAREERS, ...FATES }));

/**
 * Paints an ending from the origin to `ENDING_SIZE`, through the context's transform, and nothing outside that.
 * No ending, or one that has no picture, is a plain grave. It is too much work for every frame: paint it once.
 */
export function paintEnding(context: Context, ending: string | null, deceased: Deceased): void {
  ready(context).save();
  context.clip(new Path2D(`M0 0h${ENDING_SIZE.width}v${ENDING_SIZE.height}H0Z`));
  for (const part of partsOf(ending, deceased)) paintPart(context, part);
  context.restore();
}

export type EndingPart = ReturnType<Picture>[number];

/** From back to front. */
export function partsOf(ending: string | null, { name, age, destiny }: Deceased): readonly EndingPart[] {
  const picture = ENDINGS.get(ending) ?? plainGrave;
  return picture(name, buildOf({ age, destiny: ending && Object.hasOwn(CAREERS, ending) ? ending : destiny }));
}

export function paintPart(context: Context, part: EndingPart): void {
  if (!("build" in part)) paint(context, [part]);
  else if (part.metal) paintStatue(context, part, part.metal);
  else paintCameo(context, part);
}

function paintCameo(context: Context, { build, pose, x, y, size = 1, turn = 0 }: Cameo): void {
  context.save();
  context.translate(x, y);
  context.rotate(turn);
  context.scale(size, size);
  paintRabbit(context, build, { ...AT_REST, ...pose });
  context.restore();
}

/** Drains his colours, dyes what is left, and cuts the result back to his outline. */
function paintStatue(context: Context, cameo: Cameo, metal: string): void {
  const { width, height } = context.canvas;
  const blank = (): Context => ready(contextOf(Object.assign(document.createElement("canvas"), { width, height })));
  const [model, cast] = [blank(), blank()];
  model.setTransform(context.getTransform());
  paintCameo(model, cameo);
  cast.drawImage(model.canvas, 0, 0);
  for (const [blend, colour] of [
    ["saturation", GREY],
    ["multiply", metal],
  ] as const) {
    Object.assign(cast, { globalCompositeOperation: blend, fillStyle: colour });
    cast.fillRect(0, 0, width, height);
  }
  cast.globalCompositeOperation = "destination-in";
  cast.drawImage(model.canvas, 0, 0);
  context.save();
  context.resetTransform();
  context.drawImage(cast.canvas, 0, 0);
  context.restore();
}
