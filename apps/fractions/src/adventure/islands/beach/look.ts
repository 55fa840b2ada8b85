import type { Box } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { fillSky, outlineOf, paintCloud, scatter, wavyStrip } from "../../art/land.ts";
import type { Band, Look } from "../../art/look.ts";
import { WOOD } from "../../art/signs.ts";
import { luckAt } from "../../art/stage.ts";
import { CRAB } from "./crab.ts";
import { paintPalm, paintProp, paintShell, paintStarfish } from "./props.ts";
import { SONG } from "./song.ts";

const SAND = { top: "#fff0bd", face: "#f9dc96", deep: "#efc679", deeper: "#e2b066", line: "#a97a35" };

interface Hour {
  /** Each from the top down. */
  readonly sky: readonly [string, string];
  readonly sea: readonly [string, string];
  readonly sun: { readonly across: number; readonly up: number; readonly colour: string };
}

const NOON: Hour = {
  sky: ["#62c2ff", "#e6f8ff"],
  sea: ["#8fdcf2", "#a9ece6"],
  sun: { across: 0.86, up: 170, colour: COLOURS.sun },
};

/** The six levels are one day, and the next morning. */
const HOURS: Readonly<Record<string, Hour>> = {
  "beach-2": {
    sky: ["#2fa4f5", "#c8f1ff"],
    sea: ["#5fd3e6", "#8ff0d6"],
    sun: { across: 0.14, up: 190, colour: "#fff" },
  },
  "beach-3": {
    sky: ["#8aa3c4", "#dfe9f0"],
    sea: ["#8fbfcc", "#a9d6cf"],
    sun: { across: 0.8, up: 150, colour: "#eef3f8" },
  },
  "beach-4": {
    sky: ["#7cc4ee", "#fff0c2"],
    sea: ["#a5dfdc", "#c9eccd"],
    sun: { across: 0.12, up: 130, colour: "#ffe98a" },
  },
  "beach-5": {
    sky: ["#8f7fe0", "#ffc48a"],
    sea: ["#f5b3a0", "#9fb4e6"],
    sun: { across: 0.2, up: 62, colour: "#fff1a8" },
  },
  "beach-6": {
    sky: ["#5f8fe6", "#ffd9e6"],
    sea: ["#b9c9f5", "#8fe3e0"],
    sun: { across: 0.88, up: 70, colour: "#fffbe0" },
  },
};

const CLOUDS: Band = {
  width: 1100,
  y: -215,
  height: 110,
  parallax: 0.04,
  drift: 5,
  paint(context): void {
    paintCloud(context, 130, -140, 1.1);
    paintCloud(context, 470, -112, 0.65);
    paintCloud(context, 800, -152, 0.9);
  },
};

/** Far islands, one of them with the dark lighthouse that the story is about. */
const HORIZON: Band = {
  width: 1500,
  y: -104,
  height: 150,
  parallax: 0.1,
  paint(context): void {
    shape(context, "M60 1C110-40 150-70 190-62S250-24 290-30 350-12 390 1Z", "#9bd8c4");
    shape(context, "M1080 1c30-30 50-26 70-44s40 2 60 18 50 10 70 26Z", "#a9dcd6");
    shape(context, "M640 1c20-22 40-34 70-34s50 14 72 34ZM696-30l4-48h-4v-6h6v-10l8-8 8 8v10h6v6h-4l4 48Z", "#a3c6e0");
    at(context, 930, 14, () => {
      shape(context, "M-50 2q50-22 100 0Z", "#f6e9bd");
      context.scale(0.3, 0.3);
      paintPalm(context, 170, 20, "#72c2a5");
    });
    shape(context, "M480 22h34l-5 6h-24ZM496 20V-8l16 26Z", "#fff");
    for (let i = 0; i < 26; i++)
      stroke(context, `M${20 + i * 56} ${8 + luckAt(i) * 34}h${12 + luckAt(i, 1) * 22}`, "rgb(255 255 255 / 0.55)");
  },
};

export const LOOK: Look = {
  friend: CRAB,
  song: SONG,
  bands: [CLOUDS, HORIZON],
  pit: { surface: "#35b5ea", deep: "#1f7fcc", foam: "#fff" },
  paintProp,
  paintGround,
  paintPlatform,
  paintSky(context, width, height, horizon, level): void {
    const { sky, sea, sun } = HOURS[level] ?? NOON;
    const share = horizon / height;
    fillSky(context, width, height, [
      [0, sky[0]],
      [share, sky[1]],
      [share, sea[0]],
      [1, sea[1]],
    ]);
    context.globalAlpha = 0.4;
    shape(context, disc(width * sun.across, horizon - sun.up, 58), sun.colour);
    context.globalAlpha = 1;
    shape(context, disc(width * sun.across, horizon - sun.up, 38), sun.colour);
  },
};

function paintGround(context: Context, ground: Box, area: Box): void {
  const outline = outlineOf(ground, 12);
  shape(context, outline, SAND.deeper);
  context.save();
  context.clip(outline);
  shape(context, wavyStrip(area, ground.y, ground.y + 230, { length: 260, height: 22 }), SAND.deep);
  shape(context, wavyStrip(area, ground.y, ground.y + 110, { length: 190, height: 16 }), SAND.face);
  shape(context, wavyStrip(area, ground.y, ground.y + 14, { length: 56, height: 7 }), SAND.top);
  scatter(context, ground, area, { spacing: 64, depth: 96 }, (luck) => {
    context.rotate(luck * 40);
    if (luck < 0.08) paintShell(context, SAND.top, "#cf9f57");
    else if (luck < 0.14) paintStarfish(context, "#f5b98a", "#cf9f57");
    else if (luck < 0.7) stroke(context, "M0 0h.1M9 4h.1M2 10h.1", "#d6a75c", 3.5);
  });
  context.restore();
  stroke(context, outline, SAND.line);
}

function paintPlatform(context: Context, { x, y, width }: Box, kind: "fixed" | "crumbling" | "moving"): void {
  if (kind === "crumbling") {
    shape(
      context,
      `M${x + 2} ${y + 6}q0-6 6-6h${width - 16}q6 0 6 6l-3 15-9 6-8-4H${x + 22}l-9 5-9-7Z`,
      SAND.deep,
      SAND.line,
    );
    stroke(context, `M${x + width * 0.35} ${y + 1}l-4 8 6 5-3 8M${x + width * 0.7} ${y + 22}l3-8-5-5`, SAND.line);
    return;
  }
  if (kind === "moving") {
    stroke(context, `M${x + 22} ${y}v-80`, WOOD.line, 3);
    shape(context, `M${x + 25} ${y - 80}q34 26 46 62h-46Z`, "#fffaf0", COLOURS.ink);
    stroke(context, `M${x + 27} ${y - 36}h34`, "#ff6470", 6);
    shape(context, `M${x - 6} ${y}h${width + 12}q-6 20-24 20H${x + 18}q-18 0-24-20Z`, WOOD.face, WOOD.line);
    stroke(context, `M${x + 6} ${y + 9}h${width - 12}`, "#2f9be0", 4);
    return;
  }
  for (const post of [x + 14, x + width - 22]) shape(context, rounded(post, y + 8, 8, 26, 3), WOOD.dark, WOOD.line);
  shape(context, rounded(x, y, width, 20, 5), WOOD.face, WOOD.line);
  stroke(context, `M${x + 6} ${y + 5}h${width - 12}`, WOOD.lit, 3);
}
