// Shorthand for drawing scenery.
import { type Drawing, flat, inked, type Part, put } from "../art/drawing.ts";
import { FAR } from "./place.ts";

export function rect(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

/** A stripe from one side of the world to the other. */
export function stripe(top: number, bottom: number): string {
  return rect(-FAR, top, 2 * FAR, bottom - top);
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A path repeated every `step`, from one x up to another. */
export function row(from: number, to: number, step: number, path: (x: number, index: number) => string): string {
  return times(Math.floor((to - from) / step) + 1, (index) => path(from + index * step, index)).join("");
}

export function when(condition: boolean, ...parts: Part[]): Part {
  return put(condition ? parts : []);
}

/** A number from 0 to 1 that looks random, and is always the same for one index. */
export function scatter(index: number): number {
  const wave = Math.sin(index * 127.1 + 3.7) * 43_758.5453;
  return wave - Math.floor(wave);
}

/** Overlapping shapes with one outline round them all. */
export function merged(fill: string, ...paths: string[]): Part {
  const fills = paths.map((path) => flat(fill, path));
  return put([...paths.map((path) => ({ ...inked(fill, path), width: 6 })), ...fills]);
}

/** The same drawing with every colour moved a share of the way to `tint`. Colours are #rrggbb or #rrggbbaa. */
export function tinted(drawing: Drawing, tint: string, share: number): Drawing {
  if (share === 0) return drawing;
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const blend = (colour: string): string => {
    const mixed = [1, 3, 5].map((at) => Math.round(channel(colour, at) * (1 - share) + channel(tint, at) * share));
    return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}${colour.slice(7)}`;
  };
  return drawing.map((part) =>
    "d" in part
      ? { ...part, fill: part.fill && blend(part.fill), stroke: part.stroke && blend(part.stroke) }
      : { ...part, drawing: tinted(part.drawing, tint, share) },
  );
}
