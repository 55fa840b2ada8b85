/** A canvas with a fixed logical size. CSS decides how large it is on screen; this keeps its pixels one to one. */
export class Viewport {
  readonly context: CanvasRenderingContext2D;
  /** In logical pixels. */
  width: number;
  /** Device pixels to a logical pixel. */
  scale = 1;
  /** The most canvas pixels to a CSS pixel, for a game that gives up sharpness for speed. */
  mostRatio = Number.POSITIVE_INFINITY;
  #box: DOMRect;

  constructor(canvas: HTMLCanvasElement, width: number) {
    // An opaque canvas spares the browser from blending it with the page.
    this.context = contextOf(canvas, { alpha: false });
    this.width = width;
    this.#box = canvas.getBoundingClientRect();
    const observer = new ResizeObserver(() => {
      this.#box = canvas.getBoundingClientRect();
    });
    observer.observe(canvas);
    observer.observe(document.body);
  }

  /** Starts a frame, and returns the context in logical pixels. */
  begin(): CanvasRenderingContext2D {
    const { canvas } = this.context;
    const { left, right, top, bottom } = this.#box;
    // The ratio is read every frame because moving a window to another screen changes it with no resize.
    const snap = (edge: number): number => Math.round(edge * Math.min(devicePixelRatio, this.mostRatio));
    const width = Math.max(1, snap(right) - snap(left));
    const height = Math.max(1, snap(bottom) - snap(top));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.scale = width / this.width;
    this.context.setTransform(this.scale, 0, 0, this.scale, 0, 0);
    return this.context;
  }
}

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}
