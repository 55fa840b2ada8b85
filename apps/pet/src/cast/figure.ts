import type { Tone } from "@core/shell/speaker";
import type { Drawing } from "../art/drawing.ts";
import type { Expression } from "./faces.ts";

/** How a figure differs from standing still. Lengths are logical pixels and angles are radians. */
interface Sway {
  /** The body about the feet, the head about its centre, and the tail about its root. */
  readonly lean?: number;
  readonly tilt?: number;
  readonly wag?: number;
  readonly headX?: number;
  readonly headY?: number;
}

/** One character, in the parts that move. The origin is on the floor between the feet. */
export interface Figure {
  /** What stays on the floor: legs, and anything parked behind them. */
  readonly legs: Drawing;
  readonly tail?: { readonly x: number; readonly y: number; readonly drawing: Drawing };
  readonly body: Drawing;
  /** The centre of the head, and how far the head reaches from it, and how far behind it if that is less. */
  readonly headAt: { readonly x: number; readonly y: number; readonly reach: number; readonly back?: number };
  /** From the centre of the head. */
  head(expression: Expression): Drawing;
  /** The right shoulder. The left one mirrors it. */
  readonly shoulder: { readonly x: number; readonly y: number };
  readonly sleeve: string;
  readonly hand: Drawing;
  /** The tool of their trade, from the hand, which they hold when they have brought nothing else. */
  readonly tool: Drawing;
  idle(seconds: number): Sway;
  /** Whether the arms stay down whatever the face says. */
  readonly isUnmoved?: boolean;
  readonly voice: readonly Tone[];
}
