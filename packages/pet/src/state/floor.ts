import { type RandomState, roll } from "@core/kit";
import type { DirtKind } from "../tables/names.ts";

/** Centimetres from the left wall, and from the back one. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Dirt extends Spot {
  readonly kind: DirtKind;
}

/** The ground that he can stand on and dirt can fall on. He does things, and picks up the broom, on the `rug`. */
export const FLOOR: { readonly width: number; readonly depth: number; readonly rug: Spot } = Object.freeze({
  width: 360,
  depth: 150,
  rug: Object.freeze({ x: 180, y: 80 }),
});

export function randomSpot(owner: { random: RandomState }): Spot {
  return { x: roll(owner, FLOOR.width + 1), y: roll(owner, FLOOR.depth + 1) };
}

export function distance(from: Spot, to: Spot): number {
  const [across, along] = [to.x - from.x, to.y - from.y];
  return Math.sqrt(across * across + along * along);
}
