// With no graphics card, a curved shape costs as much to paint as thousands of pixels cost to copy. Animations repeat,
// so a part that keeps coming back at the same size and angle is painted once more, into a stamp, and copied after that.
import type { Context } from "@core/shell/brush";
import { contextOf } from "@core/shell/viewport";
import type { Extent } from "./extent.ts";

/** A stamp is made for a look that is seen in so many frames, each within so many frames of the last. */
const RECURRING = { sightings: 3, frames: 120 };
/** About how many pixels can be copied in the time that one shape takes to paint. */
const PIXELS_A_SHAPE = 10_000;
/** One shape is painted as quickly as its stamp is found. */
const FEWEST_SHAPES = 2;
/** At four bytes each. Past this, parts are painted afresh until some stamp has been left unused for long enough. */
const MOST_PIXELS = 8_000_000;
const UNUSED_FRAMES = 600;
/** Stamps are made a few at a time, so that no frame is late for them. */
const MOST_PIXELS_A_FRAME = 60_000;

/** One part, in one variant, at one size and angle. */
interface Look {
  sightings: number;
  seenAt: number;
  stamp?: HTMLCanvasElement;
}

type Painter = (context: Context) => void;

const STAMPS = new WeakMap<Context, Stamps>();

/** Call it at the start of each frame of an animation. On any other canvas, nothing is stamped. */
export function beginStamping(context: Context): void {
  const stamps = STAMPS.get(context) ?? new Stamps(context);
  STAMPS.set(context, stamps);
  stamps.nextFrame();
}

/**
 * Paints what `painter` does, to within a CSS pixel. It must paint the same for the same `subject` and
 * `variant`, and stay within `extent`. A subject that is made anew for each frame is never stamped.
 */
export function stamp(
  context: Context,
  subject: object,
  variant: string,
  extent: () => Extent,
  painter: Painter,
): void {
  if (!STAMPS.get(context)?.copy(subject, variant, extent, painter)) painter(context);
}

/** Names a variant by some lengths in logical pixels, to the nearest half. */
export function variantOf(...lengths: number[]): string {
  return lengths.map((length) => Math.round(2 * length)).join();
}

class Stamps {
  readonly #context: Context;
  readonly #subjects = new WeakMap<object, { readonly id: number; readonly firstSeenAt: number }>();
  readonly #looks = new Map<string, Look>();
  #subjectCount = 0;
  #frame = 0;
  #pixels = 0;
  #pixelsThisFrame = 0;
  /** How many sizes, angles and places are told apart within a device pixel. */
  #fineness = 1;

  constructor(context: Context) {
    this.#context = context;
  }

  nextFrame(): void {
    this.#frame++;
    this.#pixelsThisFrame = 0;
    this.#fineness = devicePixelRatio < 2 ? 2 : 1;
    if (this.#frame % RECURRING.frames === 0) this.#forget();
  }

  /** Returns whether it did. */
  copy(subject: object, variant: string, extent: () => Extent, painter: Painter): boolean {
    const id = this.#idOf(subject);
    // Faded shape by shape, a part looks different from its faded stamp.
    if (id === undefined || this.#context.globalAlpha < 1) return false;
    const { left, top, right, bottom, shapes } = extent();
    if (shapes < FEWEST_SHAPES) return false;
    const [context, fineness] = [this.#context, this.#fineness];
    const { a, b, c, d, e, f } = context.getTransform();
    const [x, y, across, down] = [(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2];
    const snap = (pixels: number): number => Math.round(pixels * fineness) / fineness;
    // In device pixels: the middle of the extent, and the way from there to its right and to its bottom.
    const [middleX, middleY] = [snap(a * x + c * y + e), snap(b * x + d * y + f)];
    const [rightX, rightY, downX, downY] = [snap(a * across), snap(b * across), snap(c * down), snap(d * down)];
    const [wholeX, wholeY] = [Math.floor(middleX), Math.floor(middleY)];
    const reachX = Math.ceil(Math.abs(rightX) + Math.abs(downX)) + 1;
    const reachY = Math.ceil(Math.abs(rightY) + Math.abs(downY)) + 1;
    const pixels = 4 * reachX * reachY;
    if (pixels > shapes * PIXELS_A_SHAPE) return false;

    const look = this.#see(
      `${id} ${variant} ${rightX} ${rightY} ${downX} ${downY} ${middleX - wholeX} ${middleY - wholeY}`,
    );
    if (!look.stamp && look.sightings >= RECURRING.sightings && this.#reserve(pixels)) {
      look.stamp = Object.assign(document.createElement("canvas"), { width: 2 * reachX, height: 2 * reachY });
      const own = Object.assign(contextOf(look.stamp), { lineJoin: context.lineJoin, lineCap: context.lineCap });
      own.translate(reachX + middleX - wholeX, reachY + middleY - wholeY);
      own.transform(rightX / across, rightY / across, downX / down, downY / down, 0, 0);
      own.translate(-x, -y);
      painter(own);
    }
    if (!look.stamp) return false;
    context.resetTransform();
    context.drawImage(look.stamp, wholeX - reachX, wholeY - reachY);
    context.setTransform(a, b, c, d, e, f);
    return true;
  }

  /** A subject has none until it has outlived a frame. */
  #idOf(subject: object): number | undefined {
    const known = this.#subjects.get(subject);
    if (!known) this.#subjects.set(subject, { id: this.#subjectCount++, firstSeenAt: this.#frame });
    return known && known.firstSeenAt < this.#frame ? known.id : undefined;
  }

  #see(key: string): Look {
    const look = this.#looks.get(key) ?? { sightings: 0, seenAt: 0 };
    if (look.sightings === 0) this.#looks.set(key, look);
    if (look.seenAt < this.#frame) look.sightings++;
    look.seenAt = this.#frame;
    return look;
  }

  #reserve(pixels: number): boolean {
    if (this.#pixelsThisFrame > MOST_PIXELS_A_FRAME || this.#pixels + pixels > MOST_PIXELS) return false;
    this.#pixels += pixels;
    this.#pixelsThisFrame += pixels;
    return true;
  }

  #forget(): void {
    for (const [key, { stamp, seenAt }] of this.#looks) {
      if (this.#frame - seenAt <= (stamp ? UNUSED_FRAMES : RECURRING.frames)) continue;
      this.#looks.delete(key);
      if (stamp) this.#pixels -= stamp.width * stamp.height;
    }
  }
}
