import { derived } from "@core/kit";
import { svgPathBbox } from "svg-path-bbox";
import type { Drawing, Part, Placed } from "./part.ts";

/** The box that a picture stays within, and how many shapes it takes to paint. A line is two, being twice as dear. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly shapes: number;
}

const NOTHING: Extent = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity, shapes: 0 };

/** It leaves out lines of the game's own weight, which depends on the size that the drawing is painted at. */
export const extentOf: (drawing: Drawing) => Extent = derived((drawing: Drawing) => joined(drawing.map(extentOfPart)));

export function around(x: number, y: number, reach: number): Extent {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach, shapes: 0 };
}

export function grown({ left, top, right, bottom, shapes }: Extent, margin: number): Extent {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin, shapes };
}

export function joined(extents: readonly Extent[]): Extent {
  return extents.reduce(
    (all, each) => ({
      left: Math.min(all.left, each.left),
      top: Math.min(all.top, each.top),
      right: Math.max(all.right, each.right),
      bottom: Math.max(all.bottom, each.bottom),
      shapes: all.shapes + each.shapes,
    }),
    NOTHING,
  );
}

function extentOfPart(part: Part): Extent {
  if (!("d" in part)) return placed(extentOf(part.drawing), part);
  if (part.d === "") return NOTHING;
  const [left, top, right, bottom] = svgPathBbox(part.d);
  return grown(
    { left, top, right, bottom, shapes: (part.fill ? 1 : 0) + (part.stroke ? 2 : 0) },
    (part.width ?? 0) / 2,
  );
}

function placed({ left, top, right, bottom, shapes }: Extent, { x, y, size, turn }: Placed): Extent {
  if (shapes === 0) return NOTHING;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const corners = [left * size, right * size].flatMap((across) =>
    [top * Math.abs(size), bottom * Math.abs(size)].map((down) =>
      around(x + cos * across - sin * down, y + sin * across + cos * down, 0),
    ),
  );
  return { ...joined(corners), shapes };
}
