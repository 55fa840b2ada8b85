import { contextOf, type Viewport } from "./viewport.ts";

interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

type Painter = (context: CanvasRenderingContext2D) => void;

/** A picture that never changes. It is painted once for each scale and copied after that. */
export class Layer {
  readonly #area: Area;
  readonly #paint: Painter;
  readonly #canvas = document.createElement("canvas");
  #scale = 0;

  /** `paint` works in the same logical coordinates as `area`. */
  constructor(area: Area, paint: Painter) {
    this.#area = area;
    this.#paint = paint;
  }

  /** Copies the layer, moved by `x` and `y`, onto whole device pixels: sharp and cheap, but never turned or scaled. */
  copy({ context, scale }: Viewport, x = 0, y = 0): void {
    const { e, f } = context.getTransform();
    context.save();
    context.resetTransform();
    const left = Math.round(e + (this.#area.x + x) * scale);
    context.drawImage(this.#paintedAt(scale), left, Math.round(f + (this.#area.y + y) * scale));
    context.restore();
  }

  /** Draws the layer through the context's current transform. */
  draw({ context, scale }: Viewport): void {
    const image = this.#paintedAt(scale);
    context.drawImage(image, this.#area.x, this.#area.y, image.width / scale, image.height / scale);
  }

  #paintedAt(scale: number): HTMLCanvasElement {
    if (scale === this.#scale) return this.#canvas;
    const { x, y, width, height } = this.#area;
    this.#scale = scale;
    this.#canvas.width = Math.ceil(width * scale);
    this.#canvas.height = Math.ceil(height * scale);
    const context = contextOf(this.#canvas);
    context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    this.#paint(context);
    return this.#canvas;
  }
}
