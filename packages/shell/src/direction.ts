export type Direction = "up" | "right" | "down" | "left";

/** The way that a movement mostly goes, with y pointing down. */
export function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}
