import { expect, test } from "vitest";
import { CATALOGUE } from "../catalogue.ts";
import { geographyFor, spotOf } from "./geography.ts";

test.each([
  [320, 568],
  [568, 320],
  [820, 1100],
  [700, 700],
  [1366, 768],
])("at %i by %i every level has a stop on the map, a finger's width from the others", (width, height) => {
  const geography = geographyFor(width, height);
  const spots = CATALOGUE.map((level) => spotOf(geography, level));
  for (const [index, [x, y]] of spots.entries()) {
    expect(Math.min(x, y, geography.width - x, geography.height - y) * geography.unit).toBeGreaterThan(22);
    for (const [otherX, otherY] of spots.slice(0, index))
      expect(Math.hypot(x - otherX, y - otherY) * geography.unit).toBeGreaterThan(44);
  }
});
