import { type Drawing, type Part, put } from "../art/drawing.ts";
import type { Build } from "./builds.ts";
import type { EYES, MOUTHS } from "./features.ts";

/** Lengths are logical pixels, angles are radians, and left and right are the viewer's. */
export const AT_REST = {
  x: 0,
  y: 0,
  /** The whole of him, about his feet; and from standing at 0 to flat on his back at 1. */
  lean: 0,
  lying: 0,
  /** Shorter and wider above 0, taller and thinner below. */
  squash: 0,
  tilt: 0,
  nod: 0,
  /** Where his face points, from -1 to 1 each way. */
  lookX: 0,
  lookY: 0,
  /** How far outward each ear leans, and how much it bends. */
  leftEar: 0.16,
  rightEar: 0.2,
  leftFlop: 0.1,
  rightFlop: 0.75,
  /** From wide open at 0 to shut at 1; and from sorrowful at -1 to furious at 1. */
  lids: 0.12,
  scowl: 0,
  pupils: 5,
  /** Each hand, from the neck. Below it, 60 is the floor at any age. */
  leftX: -40,
  leftY: 34,
  rightX: 40,
  rightY: 34,
  /** How high each foot is lifted. */
  leftFoot: 0,
  rightFoot: 0,
};

export type Joints = typeof AT_REST;

/** A pose says only how it differs from standing at rest. */
export interface Pose extends Partial<Joints> {
  readonly eyes?: keyof typeof EYES;
  readonly mouth?: keyof typeof MOUTHS;
  /** The colour of his face. */
  readonly flush?: string;
  readonly seated?: boolean;
  readonly turnedAway?: boolean;
  /** Takes off his own hat, to make room for something in `wears`. */
  readonly bareheaded?: boolean;
  /** Puts his neck at this height at any age, for sitting behind furniture. */
  readonly neckAt?: number;
  /** Props: from the centre of his head, from his neck, from each hand, and from the floor. */
  readonly wears?: Drawing;
  readonly carries?: Drawing;
  readonly inLeft?: Drawing;
  readonly inRight?: Drawing;
  readonly behind?: Drawing;
  readonly before?: Drawing;
  /** Signs that stay upright, from the centre of his head. */
  readonly signs?: Drawing;
  /** Names the pose of a guest that comes round again and again, wherever he stands, so that its picture can be kept. */
  readonly cel?: string;
  readonly company?: readonly (readonly [Build, Pose])[];
}

/** Every joint is given. */
export type Stance = Pose & Joints;

/** The viewer's left, and right. */
export const SIDES = [-1, 1] as const;
export type Side = (typeof SIDES)[number];

/** A pose for each moment, in seconds from its start. */
export type Animation = (t: number) => Pose;

/** Swings from -1 to 1, so many times a second. */
export function swing(t: number, hz: number): number {
  return Math.sin(2 * Math.PI * hz * t);
}

/** Bounces from 0 to 1 and back, so many times a second. */
export function bounce(t: number, hz: number): number {
  return Math.abs(Math.sin(Math.PI * hz * t));
}

export function hands(leftX: number, leftY: number, rightX = -leftX, rightY = leftY): Pose {
  return { leftX, leftY, rightX, rightY };
}

export function ears(lean: number, flop: number): Pose {
  return { leftEar: lean, rightEar: lean, leftFlop: flop, rightFlop: flop };
}

/** Copies of a sign that swell and shrink as they drift from one point by `dx` and `dy`. */
export function stream(
  sign: Drawing,
  t: number,
  [x, y, dx, dy]: readonly [number, number, number, number],
  size: number,
  hz = 0.6,
): Part[] {
  return [0, 1, 2].map((copy) => {
    const share = (t * hz + copy / 3) % 1;
    return put(
      sign,
      x + dx * share + 5 * swing(share + copy / 3, 1),
      y + dy * share,
      size * Math.sqrt(bounce(share, 1)),
    );
  });
}

/** Copies of a sign that circle above his head. */
export function orbit(sign: Drawing, t: number, size: number): Part[] {
  return [0, 1, 2].map((copy) =>
    put(sign, 62 * swing(t + copy / 2.1, 0.7), -52 + 12 * swing(t + copy / 2.1 + 0.36, 0.7), size),
  );
}
