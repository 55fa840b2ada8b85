import type { Box } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { fillSky, outlineOf, paintCloud, paintMasonry } from "../../art/land.ts";
import type { Band, Look } from "../../art/look.ts";
import { WOOD } from "../../art/signs.ts";
import { luckAt } from "../../art/stage.ts";
import { OWL } from "./owl.ts";
import { SONG } from "./song.ts";

const STONE = { face: "#9aa6c4", odd: "#b0bbd6", mortar: "#6f7ca0", cap: "#dfe6f5", line: "#262f52" };
/** One for each island. */
const BANNERS = ["#ffd84a", "#7fe08a", "#ff8a5c", "#ffffff", "#55bdf0", "#b98cff"];

const STORM: Band = {
  width: 1000,
  y: -270,
  height: 120,
  parallax: 0.03,
  drift: 14,
  paint(context): void {
    for (const [x, y, size] of [
      [130, -176, 1.5],
      [420, -196, 1.1],
      [640, -156, 0.8],
      [860, -184, 1.4],
    ] as const)
      paintCloud(context, x, y, size, "#5a5f9e");
  },
};

const TOWERS: Band = {
  width: 1100,
  y: -160,
  height: 200,
  parallax: 0.15,
  paint(context): void {
    const shade = "#4a4f8c";
    shape(context, rounded(0, -16, 1100, 56, 0), shade);
    for (let x = 0; x < 1100; x += 44) shape(context, rounded(x, -30, 24, 16, 0), shade);
    for (const [x, height] of [
      [120, 96],
      [400, 64],
      [690, 104],
      [930, 76],
    ] as const) {
      shape(context, `M${x - 28} 0V${-height}h-9L${x} ${-height - 52}l37 52h-9V0Z`, shade);
      shape(context, rounded(x - 6, 14 - height, 12, 22, [6, 6, 0, 0]), "#ffd98a");
    }
  },
};

export const LOOK: Look = {
  friend: OWL,
  song: SONG,
  bands: [STORM, TOWERS],
  pit: { surface: "#3a5fc4", deep: "#1f3585", foam: "#dfe6f5" },
  paintGround,
  paintPlatform,
  paintProp,
  paintSky(context, width, height, horizon): void {
    const wall = (horizon + 38) / height;
    fillSky(context, width, height, [
      [0, "#2b2d6b"],
      [wall, "#f0a08a"],
      [wall, "#4a4f8c"],
      [1, "#33386e"],
    ]);
    for (let i = 0; i < 30; i++)
      shape(context, disc(luckAt(i, 6) * width, luckAt(i, 7) * (horizon - 150), 1.2), "#ffffffaa");
  },
};

function paintGround(context: Context, ground: Box, area: Box): void {
  const outline = outlineOf(ground, 3);
  shape(context, outline, STONE.mortar);
  context.save();
  context.clip(outline);
  paintMasonry(context, area, { width: 80, height: 40, face: STONE.face, odd: STONE.odd });
  shape(context, rounded(area.x - 4, ground.y - 4, area.width + 8, 20, 0), STONE.cap, STONE.line);
  context.restore();
  stroke(context, outline, STONE.line);
}

/** A ledge stays put, a drawbridge's leaf moves, and a cracked slab gives way. */
function paintPlatform(context: Context, { x, y, width }: Box, kind: "fixed" | "crumbling" | "moving"): void {
  if (kind === "moving") {
    shape(context, rounded(x, y, width, 18, 3), WOOD.face, WOOD.line);
    for (const strap of [x + 12, x + width - 20]) shape(context, rounded(strap, y, 8, 18, 0), "#44597f", WOOD.line);
  } else if (kind === "fixed") {
    for (let corbel = x + 12; corbel < x + width - 20; corbel += 40)
      shape(context, `M${corbel} ${y + 14}h16v8l-16 12Z`, STONE.face, STONE.line);
    shape(context, rounded(x, y, width, 18, 3), STONE.cap, STONE.line);
  } else {
    shape(context, `M${x + 2} ${y}h${width - 4}l-3 16-12 5-9-4H${x + 20}l-8 4-8-6Z`, "#c9b3a3", STONE.line);
    stroke(context, `M${x + width * 0.4} ${y}l-5 8 7 4-3 5M${x + width * 0.72} ${y + 17}l3-8-5-4`, STONE.line);
  }
}

function paintProp(context: Context, luck: number, room: boolean): void {
  if (!room) {
    shape(context, rounded(-17, -22, 34, 23, 2), STONE.mortar, STONE.line);
  } else if (luck < 0.6) {
    stroke(context, "M0 0V-176M-2-166H50", STONE.line, 5);
    shape(context, "M6-166H48V-84L27-100 6-84Z", BANNERS[Math.floor(luck * 61) % BANNERS.length] ?? "", STONE.line);
    // One sixth of a whole, as each island has given.
    shape(context, disc(27, -138, 14), "#fffaf0", COLOURS.ink);
    shape(context, "M27-138v-14a14 14 0 0 1 12.1 7Z", "#e0701a", COLOURS.ink);
  } else {
    shape(context, disc(0, -92, 40), "rgb(255 200 110 / 0.2)");
    stroke(context, "M-14 0 0-26 14 0M0-26V-64", STONE.line, 5);
    at(context, 0, -76, () => {
      shape(context, "M-13 0C-22-18-6-22-4-42 6-32 6-26 8-22L12-28C20-14 18-6 13 0Z", "#ffa62b", "#a8420f");
      shape(context, "M-6 0C-10-10-2-12 0-20 6-12 9-8 6 0Z", "#fff3b8");
      shape(context, "M-20-2H20L10 13H-10Z", "#44597f", STONE.line);
    });
  }
}
