import { Layer, type Surface } from "@core/shell/layer";
import type { Look } from "../art/look.ts";

/** How far down the view the horizon is. */
const HORIZON = 0.56;

type Size = Readonly<Record<"width" | "height", number>>;

/** A strip across the view, by its top and its bottom. */
export type Rows = readonly [number, number];

/** The sky and the distant scenery. They keep their size when the view zooms. */
export class Backdrop {
  readonly #look: Look;
  readonly #level: string;
  readonly #bands: readonly Layer[];
  #sky: { readonly width: number; readonly height: number; readonly layer: Layer } | undefined;

  constructor(look: Look, level: string) {
    this.#level = level;
    this.#look = look;
    this.#bands = look.bands.map(({ width, y, height, paint }) => new Layer({ x: 0, y, width, height }, paint));
  }

  /** From the top of the highest band that moves by itself to the bottom of the lowest, in a view of this height. */
  driftingRows(height: number): Rows {
    const drifting = this.#look.bands.filter(({ drift }) => drift);
    if (drifting.length === 0) return [0, 0];
    return [
      horizonOf(height) + Math.min(...drifting.map(({ y }) => y)),
      horizonOf(height) + Math.max(...drifting.map((band) => band.y + band.height)),
    ];
  }

  paintSky(surface: Surface, { width, height }: Size): void {
    if (this.#sky?.width !== width || this.#sky.height !== height) {
      const layer = new Layer({ x: 0, y: 0, width, height, opaque: true }, (context) =>
        this.#look.paintSky(context, width, height, horizonOf(height), this.#level),
      );
      this.#sky = { width, height, layer };
    }
    this.#sky.layer.copy(surface);
  }

  /** Only those that reach into `rows`. */
  paintBands(surface: Surface, { width, height }: Size, [top, bottom]: Rows, cameraX: number, seconds: number): void {
    const horizon = horizonOf(height);
    for (const [index, band] of this.#look.bands.entries()) {
      if (horizon + band.y > bottom + 1 || horizon + band.y + band.height < top - 1) continue;
      const shift = (cameraX * band.parallax + seconds * (band.drift ?? 0)) % band.width;
      // Whole device pixels from one copy to the next, or a seam would show between them.
      const stride = Math.floor(band.width * surface.scale) / surface.scale;
      for (let x = -shift; x < width; x += stride) this.#bands[index]?.copy(surface, x, horizon);
    }
  }
}

function horizonOf(height: number): number {
  return Math.round(height * HORIZON);
}
