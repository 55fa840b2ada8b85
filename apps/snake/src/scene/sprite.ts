import type { Context } from "@core/shell/brush";
import { Layer, type Surface } from "@core/shell/layer";
import type { Point } from "./frame.ts";

/** Sizes and angles are rounded, so that something that pulses or spins needs only so many pictures. */
const SIZE_STEP = 0.02;
const ANGLES = 120;
const ANGLE_STEP = (2 * Math.PI) / ANGLES;

export interface Sprite {
  paint(context: Context): void;
  readonly spins: boolean;
  /** Its picture at a size and an angle, painted when first asked for. */
  pose(size?: number, angle?: number): Layer;
}

/**
 * A picture centred on the origin, which reaches `radius` cells each way. One that spins gives its `symmetry`: how
 * many times it looks the same in one turn. It gets a picture for every angle, so it should leave its glow to a `halo`.
 */
export function sprite(radius: number, paint: (context: Context) => void, symmetry?: number): Sprite {
  const poses = new Map<number, Layer>();
  const period = ANGLES / (symmetry ?? 1);
  const pose: Sprite["pose"] = (size = 1, angle = 0) => {
    const sizeSteps = Math.round(size / SIZE_STEP);
    const angleSteps = ((Math.round(angle / ANGLE_STEP) % period) + period) % period;
    const key = sizeSteps * ANGLES + angleSteps;
    const known = poses.get(key);
    if (known) return known;
    const reach = radius * sizeSteps * SIZE_STEP;
    const layer = new Layer({ x: -reach, y: -reach, width: 2 * reach, height: 2 * reach }, (context) => {
      context.rotate(angleSteps * ANGLE_STEP);
      context.scale(reach / radius, reach / radius);
      paint(context);
    });
    poses.set(key, layer);
    return layer;
  };
  return { paint, pose, spins: symmetry !== undefined };
}

export function isRightAngle(angle: number): boolean {
  return Math.abs(Math.sin(2 * angle)) < 1e-6;
}

/**
 * With no GPU, a picture costs ten times as much to stretch as to copy, and twenty times as much to turn. So a sprite
 * is copied wherever it can be, painted afresh in the middle of a turn, and resampled only as it shrinks or fades askew.
 */
export function stamp(
  { viewport }: { readonly viewport: Surface },
  { paint, pose, spins }: Sprite,
  { x, y }: Point,
  angle = 0,
  size = 1,
  alpha = 1,
): void {
  const { context } = viewport;
  if (alpha !== 1) context.globalAlpha = alpha;
  if (size >= 1 && (spins || isRightAngle(angle))) pose(size, angle).copy(viewport, x, y);
  else {
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(size, size);
    if (size === 1 && alpha === 1) paint(context);
    else pose().draw(viewport);
    context.restore();
  }
  if (alpha !== 1) context.globalAlpha = 1;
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
