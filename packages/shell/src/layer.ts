import { contextOf, type Viewport } from "./viewport.ts";

interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** A promise that every pixel gets painted, which makes the layer much cheaper to copy. */
  readonly opaque?: boolean;
}

/** Where a layer goes, and the device pixels to a logical one that it is painted at. */
export type Surface = Pick<Viewport, "context" | "scale">;

type Painter = (context: CanvasRenderingContext2D, scale: number) => void;

/** A picture that stands still. It is painted once for each scale and copied after that. */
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
  copy(surface: Surface, x = 0, y = 0): void {
    this.copyToEach(surface, [{ x, y }]);
  }

  /** Copies the layer many times, for less than as many calls of `copy`. */
  copyToEach({ context, scale }: Surface, moves: readonly Pick<Area, "x" | "y">[]): void {
    const { e, f } = context.getTransform();
    const image = this.#paintedAt(scale);
    context.resetTransform();
    for (const { x, y } of moves)
      context.drawImage(image, Math.round(e + (this.#area.x + x) * scale), Math.round(f + (this.#area.y + y) * scale));
    context.setTransform(scale, 0, 0, scale, e, f);
  }

  /** Draws the layer through the context's current transform. If that only moves it, this is a `copy`, at a tenth of the cost. */
  draw(surface: Surface): void {
    const { context, scale } = surface;
    const { a, b, c, d } = context.getTransform();
    const image = this.#paintedAt(scale);
    if (Math.hypot(a - scale, b, c, d - scale) < 1e-5) this.copy(surface);
    else context.drawImage(image, this.#area.x, this.#area.y, image.width / scale, image.height / scale);
  }

  /** Has the picture painted again when it is next needed, for one that changes now and then. */
  discard(): void {
    this.#scale = 0;
  }

  #paintedAt(scale: number): HTMLCanvasElement {
    if (scale === this.#scale) return this.#canvas;
    const { x, y, width, height, opaque } = this.#area;
    this.#scale = scale;
    this.#canvas.width = Math.ceil(width * scale);
    this.#canvas.height = Math.ceil(height * scale);
    const context = contextOf(this.#canvas, { alpha: !opaque });
    context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    this.#paint(context, scale);
    return this.#canvas;
  }
}

const MOST_REMEMBERED = 64;

/** Makes the picture for each key once. It starts afresh when it holds too many, so endless keys cannot fill memory. */
export function remembering<Key, Picture = Layer>(make: (key: Key) => Picture): (key: Key) => Picture {
  const pictures = new Map<Key, Picture>();
  return (key) => {
    if (pictures.size > MOST_REMEMBERED) pictures.clear();
    const picture = pictures.get(key) ?? make(key);
    pictures.set(key, picture);
    return picture;
  };
}
