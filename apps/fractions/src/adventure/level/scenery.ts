import type { Box } from "@core/fractions";
import type { Layout } from "@core/fractions/adventure";
import type { Context } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import type { Look } from "../art/look.ts";
import type { Stage } from "../art/stage.ts";
import { Backdrop, type Rows } from "./backdrop.ts";
import { Land } from "./land.ts";

/** What one frame sees. */
export interface Shot {
  readonly view: Box;
  /** The size of the view in the backdrop's pixels, which do not zoom. */
  readonly far: Readonly<Record<"width" | "height", number>>;
  readonly seconds: number;
  /** Puts a context as large as the canvas in the level's coordinates. */
  stageOn(context: Context): Stage;
}

/**
 * The backdrop and the land. While the view stands still, as it does through a challenge, they are one opaque picture,
 * and only the rows in which clouds drift are put together afresh.
 */
export class Scenery {
  readonly #backdrop: Backdrop;
  readonly #land: Land;
  #seen: readonly number[] = [];
  #still: Layer | undefined;

  constructor(layout: Layout, look: Look, level: string) {
    this.#backdrop = new Backdrop(look, level);
    this.#land = new Land(layout, look);
  }

  paint(context: Context, shot: Shot): void {
    const { view, far } = shot;
    const { width, height } = context.canvas;
    const seen = [view.x, view.y, view.width, width, height];
    const isStill = this.#land.isSharp && seen.every((figure, index) => figure === this.#seen[index]);
    this.#seen = seen;
    if (!isStill) {
      this.#still = undefined;
      this.#paintSky(context, shot);
      this.#paintRows(context, shot, [0, height]);
      if (this.#land.isSharp) this.#land.paintAhead(shot.stageOn(context), view);
      return;
    }
    const [from, to] = this.#backdrop.driftingRows(far.height);
    const top = Math.max(0, Math.floor((from * width) / far.width) - 1);
    const bottom = to > from ? Math.ceil((to * width) / far.width) + 1 : top;
    this.#still ??= new Layer({ x: 0, y: 0, width, height, opaque: true }, (own) => {
      this.#paintSky(own, shot);
      this.#paintRows(own, shot, [0, top]);
      this.#paintRows(own, shot, [bottom, height]);
    });
    context.resetTransform();
    this.#still.copy({ context, scale: 1 });
    this.#paintRows(context, shot, [top, bottom]);
  }

  #paintSky(context: Context, { far }: Shot): void {
    context.resetTransform();
    this.#backdrop.paintSky({ context, scale: context.canvas.width / far.width }, far);
  }

  /** All that is before the sky, between two rows of device pixels. */
  #paintRows(context: Context, { view, far, seconds, stageOn }: Shot, [top, bottom]: Rows): void {
    if (bottom <= top) return;
    const { width } = context.canvas;
    const [scale, near] = [width / far.width, width / view.width];
    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(0, top, width, bottom - top);
    context.clip();
    this.#backdrop.paintBands({ context, scale }, far, [top / scale, bottom / scale], view.x + view.width / 2, seconds);
    this.#land.paint(stageOn(context), { ...view, y: view.y + top / near, height: (bottom - top) / near });
    context.restore();
  }
}
