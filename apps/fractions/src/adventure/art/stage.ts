import type { Context } from "@core/shell/brush";
import type { Layer, Surface } from "@core/shell/layer";

/** The canvas during one frame, with its origin somewhere in the level. */
export interface Stage extends Surface {
  readonly context: Context;
  /** For decoration. It stands still for a player who prefers reduced motion. */
  readonly seconds: number;
  /** Puts down a picture that was painted once. The context may be moved, but not turned or scaled. */
  put(layer: Layer, x?: number, y?: number): void;
}

/** A number from 0 to 1 that depends only on its arguments, so that scenery is the same every time it is painted. */
export function luckAt(x: number, y = 0): number {
  const mixed = Math.imul(Math.imul(x | 0, 0x2c1b_3c6d) ^ Math.imul((y | 0) + 7, 0x297a_2d39), 0x45d9_f3b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x45d9_f3b) >>> 0) / 2 ** 32;
}
