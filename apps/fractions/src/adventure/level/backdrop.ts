import { Layer, type Surface } from "@core/shell/layer";
import type { Look } from "../art/look.ts";

/** How far down the view the horizon is. */
const HORIZON = 0.56;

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

  paint(surface: Surface, width: number, height: number, cameraX: number, seconds: number): void {
    const horizon = Math.round(height * HORIZON);
    if (this.#sky?.width !== width || this.#sky.height !== height) {
      const area = { x: 0, y: 0, width, height, opaque: true };
      this.#sky = {
        width,
        height,
        layer: new Layer(area, (context) => this.#look.paintSky(context, width, height, horizon, this.#level)),
      };
    }
    this.#sky.layer.copy(surface);
    for (const [index, band] of this.#look.bands.entries()) {
      const shift = (cameraX * band.parallax + seconds * (band.drift ?? 0)) % band.width;
      // Whole device pixels from one copy to the next, or a seam would show between them.
      const stride = Math.floor(band.width * surface.scale) / surface.scale;
      for (let x = -shift; x < width; x += stride) this.#bands[index]?.copy(surface, x, horizon);
    }
  }
}
