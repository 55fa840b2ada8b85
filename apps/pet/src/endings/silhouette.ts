import type { Context } from "@core/shell/brush";
import { ready } from "../art/drawing.ts";
import { INK } from "../art/palette.ts";
import { type EndingPart, paintPart, partsOf } from "./endings.ts";
import { ENDING_SIZE, isScenery } from "./picture.ts";

/** A part is tried on a picture this many times smaller. */
const SHRINK = 10;
/** One that covers more of the picture's edge than this is sky, wall or ground. */
const MOST_OF_EDGE = 0.1;

const figures = new Map<string, readonly EndingPart[]>();

/** Paints the figures of an ending in solid ink, with no scenery, on a canvas that holds nothing else. */
export function paintSilhouette(context: Context, ending: string): void {
  const parts = figures.get(ending) ?? withoutScenery(partsOf(ending, { name: "?", age: "adult" }));
  figures.set(ending, parts);
  ready(context).save();
  for (const part of parts) paintPart(context, part);
  Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: INK });
  context.fillRect(0, 0, ENDING_SIZE.width, ENDING_SIZE.height);
  context.restore();
}

function withoutScenery(parts: readonly EndingPart[]): EndingPart[] {
  const [width, height] = [ENDING_SIZE.width / SHRINK, ENDING_SIZE.height / SHRINK];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const trial = canvas.getContext("2d", { willReadFrequently: true });
  if (!trial) return [];
  trial.scale(1 / SHRINK, 1 / SHRINK);
  const edge = Array.from({ length: width * height }, (_, index) => index).filter(
    (index) => index < width || index >= width * (height - 1) || (index + 1) % width < 2,
  );
  return parts.filter((part) => {
    if ("build" in part) return true;
    if (isScenery(part)) return false;
    trial.clearRect(0, 0, ENDING_SIZE.width, ENDING_SIZE.height);
    paintPart(trial, part);
    const { data } = trial.getImageData(0, 0, width, height);
    return edge.filter((index) => data[4 * index + 3]).length <= MOST_OF_EDGE * edge.length;
  });
}
