import { oval } from "./drawing.ts";

/** One path made of so many like pieces. */
export function repeated(count: number, path: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => path(index)).join("");
}

/** Round dots, at each pair of coordinates. */
export function dots(radius: number, ...coordinates: number[]): string {
  return repeated(coordinates.length / 2, (index) =>
    oval(coordinates[2 * index] ?? 0, coordinates[2 * index + 1] ?? 0, radius),
  );
}
