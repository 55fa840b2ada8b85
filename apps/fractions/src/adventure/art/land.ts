// What the islands' own painters have in common.
import type { Box } from "@core/fractions";
import { at, type Context, rounded } from "@core/shell/brush";
import { shape } from "../../scene/brush.ts";
import { luckAt } from "./stage.ts";

/** Calls `paint` at scattered points of a ground, about one to each square of `spacing`, from `depth` pixels down. */
export function scatter(
  context: Context,
  ground: Box,
  area: Box,
  { spacing, depth }: { spacing: number; depth: number },
  paint: (luck: number) => void,
): void {
  const margin = 18;
  for (let column = Math.floor(area.x / spacing) - 1; column * spacing < area.x + area.width + spacing; column++) {
    for (let row = Math.floor(area.y / spacing) - 1; row * spacing < area.y + area.height + spacing; row++) {
      const x = (column + luckAt(column, row) * 0.7) * spacing;
      const y = (row + luckAt(row, column + 99) * 0.7) * spacing;
      if (x > ground.x + margin && x < ground.x + ground.width - margin && y > ground.y + depth)
        at(context, x, y, () => paint(luckAt(column + 31, row + 17)));
    }
  }
}

/** A ground's outline, with rounded shoulders. */
export function outlineOf({ x, y, width, height }: Box, radius: number): Path2D {
  return rounded(x, y, width, height, [radius, radius, 0, 0]);
}

/** The part of `area` from `top` down to a wavy edge at about `bottom`. The waves meet from one area to the next. */
export function wavyStrip(area: Box, top: number, bottom: number, wave: { length: number; height: number }): Path2D {
  const first = (Math.floor(area.x / wave.length) - 1) * wave.length;
  let path = `M${first} ${top}V${bottom}`;
  for (let x = first; x < area.x + area.width; x += wave.length)
    path += `q${wave.length / 4} ${wave.height} ${wave.length / 2} 0t${wave.length / 2} 0`;
  return new Path2D(`${path}V${top}Z`);
}

/** Fills a view from top to bottom through colours, each with its height as a share of the view's. */
export function fillSky(context: Context, width: number, height: number, stops: readonly [number, string][]): void {
  const gradient = context.createLinearGradient(0, 0, 0, height);
  for (const [share, colour] of stops) gradient.addColorStop(Math.min(1, share), colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, width, height);
}

export function paintCloud(context: Context, x: number, y: number, size: number, fill = "#fff"): void {
  at(context, x, y, () => {
    context.scale(size, size);
    shape(context, "M-52 0a16 16 0 0 1 6-31 24 24 0 0 1 42-14 20 20 0 0 1 34 12 17 17 0 0 1 16 33Z", fill);
  });
}

/** Lays courses of bricks or stones over an area, with gaps where the mortar under them shows. */
export function paintMasonry(
  context: Context,
  area: Box,
  { width, height, face, odd }: { width: number; height: number; face: string; odd: string },
): void {
  for (let row = Math.floor(area.y / height); row * height < area.y + area.height; row++) {
    const shift = (Math.abs(row) % 2) * (width / 2);
    for (let column = Math.floor(area.x / width) - 1; column * width < area.x + area.width; column++) {
      context.fillStyle = luckAt(column, row) < 0.25 ? odd : face;
      context.fillRect(column * width + shift + 1, row * height + 1, width - 2, height - 2);
    }
  }
}
