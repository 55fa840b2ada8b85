// Cakes, seen from above, and the plates that they are served on.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import type { Stage } from "../../art/stage.ts";

const CAKE = { crust: "#7a4326", icing: "#ff9fc4", line: "#3d1f10" };
const PLATE = { face: "#fff", line: "#7590b8" };
export const PLATE_RADIUS = 23;

/** On a plate, centred on the origin. Its first `gone` slices, clockwise from the top, have been taken. */
export function paintCake(context: Context, radius: number, parts: number, gone: number, kept = parts): void {
  shape(context, disc(0, 0, radius + 4), PLATE.face, PLATE.line);
  for (let slice = 0; slice < parts; slice++) {
    const [from, to] = [slice, slice + 1].map((edge) => (edge / parts - 0.25) * 2 * Math.PI) as [number, number];
    const sector = (reach: number): Path2D => {
      const path = new Path2D();
      if (parts > 1) path.moveTo(0, 0);
      path.arc(0, 0, reach, from, to);
      path.closePath();
      return path;
    };
    if (slice < gone || slice >= kept) {
      stroke(context, sector(radius), "#c9d6e8", 1.2);
      continue;
    }
    shape(context, sector(radius), CAKE.crust);
    shape(context, sector(radius * 0.86), CAKE.icing);
    stroke(context, sector(radius), CAKE.line);
    const dollops = radius > PLATE_RADIUS ? Math.round(16 / parts) : 0;
    for (let dollop = 0.5; dollop < dollops; dollop++) {
      const angle = from + ((to - from) * dollop) / dollops;
      shape(context, disc(0.78 * radius * Math.cos(angle), 0.78 * radius * Math.sin(angle), radius * 0.1), "#fff");
    }
    const [middle, reach] = [(from + to) / 2, parts > 1 ? radius * 0.48 : 0];
    shape(context, disc(reach * Math.cos(middle), reach * Math.sin(middle), radius * 0.11), COLOURS.wrong);
  }
}

const cakes = remembering((key: string) => {
  const [radius, parts, gone, kept] = JSON.parse(key) as [number, number, number, number];
  const area = { x: -radius - 6, y: -radius - 6, width: 2 * radius + 12, height: 2 * radius + 12 };
  return new Layer(area, (context) => paintCake(context, radius, parts, gone, kept));
});

export function cakeOf(radius: number, parts: number, gone: number, kept = parts): Layer {
  return cakes(JSON.stringify([radius, parts, gone, kept]));
}

/** So many slices put back together as cakes, on as many plates as they fill, in a line along `span` about a point. */
export function paintPortion(
  stage: Stage,
  { parts, slices }: { parts: number; slices: number },
  { x, y }: { x: number; y: number },
  span: { x: number; y: number },
): void {
  const plates = Math.max(1, Math.ceil(slices / parts));
  const room = Math.min(1, ((plates - 1) * (2 * PLATE_RADIUS + 6)) / Math.hypot(span.x, span.y));
  for (let plate = 0; plate < plates; plate++) {
    const along = plates > 1 ? room * (plate / (plates - 1) - 0.5) : 0;
    stage.put(
      cakeOf(PLATE_RADIUS, parts, 0, Math.min(parts, slices - plate * parts)),
      x + span.x * along,
      y + span.y * along,
    );
  }
}

/** A picnic table, tipped toward us. Its origin is on the ground at its left edge. */
export const TABLE = new Layer({ x: -8, y: -184, width: 352, height: 186 }, (context) => {
  for (const x of [22, 302]) shape(context, rounded(x, -70, 11, 70, 2), "#a86b38", "#5f3a1e");
  const cloth = rounded(-5, -180, 345, 114, 12);
  shape(context, cloth, "#eaf6ff");
  at(context, 0, 0, () => {
    context.clip(cloth);
    context.fillStyle = "rgb(63 143 214 / 0.25)";
    for (let x = -5; x < 340; x += 30) context.fillRect(x, -180, 15, 114);
    for (let y = -180; y < -60; y += 30) context.fillRect(-5, y, 345, 15);
  });
  stroke(context, cloth, COLOURS.ink);
});
