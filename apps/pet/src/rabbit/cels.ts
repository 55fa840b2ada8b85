import type { Context } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { ready } from "../art/drawing.ts";
import type { Build } from "./builds.ts";
import { paintFigure, type Stance } from "./rig.ts";

/** What a guest with a `cel` must stay within, from between his feet. */
const AREA = { x: -104, y: -214, width: 208, height: 228 };
/** Pictures are kept until his size on the screen has changed by this share. */
const SIZE_SLACK = 0.01;

/** Paints each of a guest's recurring poses once. With no graphics card, a rabbit costs several times as much to paint as to copy. */
export class Cels {
  readonly #pictures = new Map<string, Layer>();
  #scale = 0;

  /** The context may be moved and enlarged, but not turned. */
  readonly paint = (context: Context, build: Build, stance: Stance): void => {
    if (!stance.cel) {
      paintFigure(context, build, stance);
      return;
    }
    const { a: scale } = context.getTransform();
    if (Math.abs(this.#scale / scale - 1) > SIZE_SLACK) this.#scale = scale;
    const key = `${build.fur} ${stance.cel}`;
    const picture =
      this.#pictures.get(key) ?? new Layer(AREA, (own) => paintFigure(ready(own), build, { ...stance, x: 0, y: 0 }));
    this.#pictures.set(key, picture);
    picture.copy({ context, scale: this.#scale }, stance.x, stance.y);
  };

  /** A party's pictures take tens of megabytes, so they go when the guests do. */
  forget(): void {
    this.#pictures.clear();
  }
}
