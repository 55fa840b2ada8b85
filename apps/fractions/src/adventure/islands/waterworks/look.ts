import type { Box } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { fillSky, outlineOf, paintCloud, paintMasonry } from "../../art/land.ts";
import type { Band, Look } from "../../art/look.ts";
import { OTTER } from "./otter.ts";
import { COPPER, paintProp } from "./props.ts";
import { SONG } from "./song.ts";

const BRICK = { face: "#d9826b", odd: "#e69b82", mortar: "#b3604f", line: "#5e2b26", width: 60, height: 30 };
const TILE = { face: "#fffaf0", ink: "#2f6fd0", size: 20 };

/** Each level's sky, at the top and at the horizon. */
const SKIES: Readonly<Record<string, readonly [string, string]>> = {
  "waterworks-1": ["#7fd6e6", "#f4fbe6"],
  "waterworks-2": ["#9fc6d9", "#ffeccc"],
  "waterworks-3": ["#5cc0e0", "#d9fbf0"],
  "waterworks-4": ["#86b8f0", "#ffe3d6"],
  "waterworks-5": ["#7f9fc0", "#d6e8ee"],
  "waterworks-6": ["#6f9ee6", "#ffd9a8"],
};

/** An aqueduct of two tiers, with water spilling from it. */
const AQUEDUCT: Band = {
  width: 960,
  y: -150,
  height: 190,
  parallax: 0.14,
  paint(context): void {
    paintCloud(context, 250, -96, 0.9, "rgb(255 255 255 / 0.7)");
    const wall = new Path2D("M0-104H960V24H0Z");
    for (let x = 0; x < 960; x += 80) {
      wall.addPath(new Path2D(`M${x + 14} 24V-14a26 26 0 0 1 52 0V24Z`));
      for (const left of [x + 9, x + 49]) wall.addPath(new Path2D(`M${left}-56V-78a11 11 0 0 1 22 0V-56Z`));
    }
    context.fillStyle = "#eef0e6";
    context.fill(wall, "evenodd");
    context.fillStyle = "#cfdbd9";
    for (const y of [-108, -54]) context.fillRect(0, y, 960, 6);
    for (const x of [160, 640]) {
      shape(context, rounded(x - 9, -104, 18, 134, 6), "#a8e3f5");
      stroke(context, `M${x - 3}-90v40M${x + 3}-30v36`, "#fff");
      paintCloud(context, x, 36, 0.36);
    }
    shape(context, "M836-108v-24l24-16 24 16v24Z", "#e8c4b8");
  },
};

export const LOOK: Look = {
  friend: OTTER,
  song: SONG,
  bands: [AQUEDUCT],
  pit: { surface: "#2fb8d6", deep: "#1b86b8", foam: "#fff" },
  paintProp,
  paintGround,
  paintPlatform,
  paintSky(context, width, height, horizon, level): void {
    const [top, low] = SKIES[level] ?? ["#7fd6e6", "#f4fbe6"];
    const shore = (horizon + 22) / height;
    fillSky(context, width, height, [
      [0, top],
      [shore, low],
      [shore, "#a3dfe0"],
      [1, "#7cc9d6"],
    ]);
    const hills = `M0 ${horizon + 22}V${horizon - 30}q${width / 8}-90 ${width / 3}-20t${width / 3}-10 ${width / 3}-20V${horizon + 22}Z`;
    shape(context, hills, "#a9dcb8");
    paintCloud(context, width * 0.14, horizon - 176, 0.8);
    paintCloud(context, width * 0.84, horizon - 196, 1);
  },
};

/** Brick, under a frieze of blue and white tiles. */
function paintGround(context: Context, ground: Box, area: Box): void {
  const outline = outlineOf(ground, 4);
  shape(context, outline, BRICK.mortar);
  context.save();
  context.clip(outline);
  paintMasonry(context, area, BRICK);
  context.fillStyle = TILE.face;
  context.fillRect(area.x, ground.y, area.width, TILE.size + 8);
  const flowers = new Path2D();
  for (let x = Math.floor(area.x / TILE.size) * TILE.size; x < area.x + area.width; x += TILE.size)
    flowers.addPath(new Path2D(`M${x + 10} ${ground.y + 10}q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8Z`));
  shape(context, flowers, TILE.ink);
  stroke(context, `M${area.x - 4} ${ground.y + 7}h${area.width + 8}m0 22H${area.x - 4}`, TILE.ink);
  context.restore();
  stroke(context, outline, BRICK.line);
}

/** A pipe stays put, a barge moves, and a rusty grate gives way. */
function paintPlatform(context: Context, { x, y, width }: Box, kind: "fixed" | "crumbling" | "moving"): void {
  if (kind === "fixed") {
    shape(context, rounded(x + 2, y, width - 4, 20, 4), COPPER.face, COPPER.line);
    stroke(context, `M${x + 14} ${y + 6}h${width - 28}`, COPPER.lit, 3);
    for (const end of [x, x + width - 10]) shape(context, rounded(end, y - 1, 10, 24, 3), COPPER.lit, COPPER.line);
  } else if (kind === "moving") {
    shape(context, `M${x - 2} ${y}h${width + 4}l-10 22H${x + 8}Z`, "#2f6fd0", COLOURS.ink);
    shape(context, rounded(x - 4, y, width + 8, 7, 3), COLOURS.yellow, COLOURS.ink);
    for (let ring = x + 24; ring < x + width - 16; ring += 36)
      at(context, ring, y + 15, () => stroke(context, disc(0, 0, 4.5), "#fff", 3));
  } else {
    shape(context, rounded(x + 1, y, width - 2, 16, 2), "#a8603a", "#4a2412");
    for (let hole = x + 8; hole < x + width - 12; hole += 14) shape(context, rounded(hole, y + 4, 8, 8, 1), "#4a2412");
    stroke(context, `M${x + width / 2} ${y}l-4 8 6 8`, "#ffd9b8", 2.5);
  }
}
