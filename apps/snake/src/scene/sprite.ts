// With no GPU, a picture costs a tenth as much to copy as to stretch or turn, and less than half as much as to paint.
// So a sprite keeps a picture for each size and angle that it is seen at, and is only ever copied.
import type { Context } from "@core/shell/brush";
import type { Surface } from "@core/shell/layer";
import { contextOf } from "@core/shell/viewport";
import { type Point, snapped } from "./frame.ts";

/** Sizes and angles are rounded to so many steps in a whole one, which limits the pictures that a sprite needs. */
const SIZES = 50;
const ANGLES = 120;

/** Gives its picture, which has even sides, at so many pixels to a cell. */
export type Sprite = (scale: number, angle: number, size: number) => HTMLCanvasElement;

/**
 * A picture centred on the origin, which reaches `radius` cells each way. One that spins gives its `symmetry`: how
 * many times it looks the same in one turn. It gets a picture for every angle, so it should leave its glow to a `halo`.
 * A long one reaches `extra` cells further to the left and the right.
 */
export function sprite(radius: number, paint: (context: Context) => void, symmetry = 1, extra = 0): Sprite {
  const period = ANGLES / symmetry;
  // The last two scales are kept, so that a match does not make every picture again after each close-up.
  let [latest, earlier] = [albumAt(0), albumAt(0)];
  return (scale, angle, size) => {
    if (scale !== latest.scale) [latest, earlier] = [scale === earlier.scale ? earlier : albumAt(scale), latest];
    const { pictures } = latest;
    const sizeSteps = Math.round(size * SIZES);
    const angleSteps = ((Math.round((angle * ANGLES) / (2 * Math.PI)) % period) + period) % period;
    const key = sizeSteps * ANGLES + angleSteps;
    const known = pictures.get(key);
    if (known) return known;
    const zoom = (scale * sizeSteps) / SIZES;
    const turn = (2 * Math.PI * angleSteps) / ANGLES;
    const reach = (share: number): number => Math.ceil((radius + extra * Math.abs(share)) * zoom) || 1;
    const [x, y] = [reach(Math.cos(turn)), reach(Math.sin(turn))];
    const picture = Object.assign(document.createElement("canvas"), { width: 2 * x, height: 2 * y });
    const context = contextOf(picture);
    context.setTransform(zoom, 0, 0, zoom, x, y);
    context.rotate(turn);
    paint(context);
    pictures.set(key, picture);
    return picture;
  };
}

function albumAt(scale: number): { scale: number; pictures: Map<number, HTMLCanvasElement> } {
  return { scale, pictures: new Map() };
}

/** Copies a sprite onto whole pixels, with its middle at the `snapped` point. */
export function stamp(
  { viewport }: { readonly viewport: Surface },
  sprite: Sprite,
  { x, y }: Point,
  angle = 0,
  size = 1,
  alpha = 1,
): void {
  const { context, scale } = viewport;
  const picture = sprite(scale, angle, size);
  const width = picture.width / scale;
  const height = picture.height / scale;
  // Smoothing would take the least rounding error for a stretch.
  context.imageSmoothingEnabled = false;
  if (alpha !== 1) context.globalAlpha = alpha;
  context.drawImage(picture, snapped(viewport, x) - width / 2, snapped(viewport, y) - height / 2, width, height);
  if (alpha !== 1) context.globalAlpha = 1;
}

/** For a size that changes too quickly to need a picture for every step. */
export function roughly(size: number): number {
  return Math.round(size * 10) / 10;
}

/** A sprite that is only a `glow`. */
export function halo(radius: number, colour: string, strength: string): Sprite {
  return sprite(radius, (context) => glow(context, radius, colour, strength));
}

/** A soft round light. `colour` is six hex digits after a hash. */
export function glow(context: Context, radius: number, colour: string, strength: string): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0.3, colour + strength);
  light.addColorStop(1, `${colour}00`);
  context.fillStyle = light;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}
