// A drawing is data, so that one picture can be a prop on the canvas and an icon on a button.

export interface Shape {
  /** An SVG path. */
  readonly d: string;
  readonly fill: string | undefined;
  readonly stroke: string | undefined;
  /** A stroke of this width grows with its drawing. Without one it keeps the game's line weight at any size. */
  readonly width: number | undefined;
  path: Path2D | undefined;
}

export interface Placed {
  readonly drawing: Drawing;
  readonly x: number;
  readonly y: number;
  /** Negative sizes are mirrored. */
  readonly size: number;
  readonly turn: number;
}

export type Part = Shape | Placed;
export type Drawing = readonly Part[];
