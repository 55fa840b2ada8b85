import type { Context } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { ready } from "../art/drawing.ts";
import type { Build } from "./builds.ts";
import type { Stance } from "./pose.ts";
import { paintFigure } from "./rig.ts";

/** What a guest with a `cel` must stay within, from between his feet. */
const AREA = { x: -104, y: -214, width: 208, height: 228 };
/** His size on the screen is rounded to this step, so that pictures last while he settles. */
const SCALE_STEP = 0.02;
/** A party's pictures take tens of megabytes, so they go this long after the guests. */
const KEPT_MS = 20_000;

/** Paints each of a guest's recurring poses once. With no graphics card, a rabbit costs several times as much to paint as to copy. */
export class Cels {
  readonly #pictures = new Map<string, Layer>();
  #unusedMs = 0;

  /** The context may be moved and enlarged, but not turned. */
  readonly paint = (context: Context, build: Build, stance: Stance): void => {
    if (!stance.cel) {
      paintFigure(context, build, stance);
      return;
    }
    this.#unusedMs = 0;
    const scale = SCALE_STEP * Math.round(context.getTransform().a / SCALE_STEP);
    const key = `${build.fur} ${stance.cel}`;
    const picture =
      this.#pictures.get(key) ?? new Layer(AREA, (own) => paintFigure(ready(own), build, { ...stance, x: 0, y: 0 }));
    this.#pictures.set(key, picture);
    picture.copy({ context, scale }, stance.x, stance.y);
  };

  pass(elapsedMs: number): void {
    this.#unusedMs += elapsedMs;
    if (this.#unusedMs > KEPT_MS) this.#pictures.clear();
  }
}
