import type { Box } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { fillSky, outlineOf, paintCloud, scatter, wavyStrip } from "../../art/land.ts";
import type { Band, Look } from "../../art/look.ts";
import { WOOD } from "../../art/signs.ts";
import { luckAt } from "../../art/stage.ts";
import { CAPYBARA } from "./capybara.ts";
import { BUNTING, LANDMARKS } from "./landmarks.ts";
import { BARK, paintCrown, paintOrange, paintProp } from "./props.ts";
import { SONG } from "./song.ts";

/** The red earth of the orange country. */
const EARTH = { face: "#c9703f", deep: "#b25c35", deeper: "#974a2e", line: "#5a2a18" };
const GRASS = { face: "#7ccf4a", lit: "#b4ec6e", line: "#2c6b2c" };
/** Where the hills end, and the colour of the valley from there down. */
const VALLEY = { y: 96, near: "#dbe9a4", deep: "#b3d391" };

interface Hour {
  /** From the top down. */
  readonly sky: readonly [string, string];
  readonly sun: { readonly across: number; readonly up: number; readonly colour: string };
  readonly isFeast?: boolean;
}

const MORNING: Hour = { sky: ["#8fd8e8", "#fff6c9"], sun: { across: 0.12, up: 120, colour: "#fffbe0" } };

/** The six levels are the day of the harvest, which ends in a feast. */
const HOURS: Readonly<Record<string, Hour>> = {
  "orchard-2": { sky: ["#57c0ee", "#e3fbe0"], sun: { across: 0.2, up: 190, colour: "#fff" } },
  "orchard-3": { sky: ["#a5c8ff", "#ffe6ee"], sun: { across: 0.85, up: 190, colour: "#fffbe0" } },
  "orchard-4": { sky: ["#9fb8a8", "#f0ecc4"], sun: { across: 0.82, up: 150, colour: "#f7f3d6" } },
  "orchard-5": { sky: ["#ffa978", "#ffeaa6"], sun: { across: 0.88, up: 90, colour: "#fff6c2" } },
  "orchard-6": { sky: ["#3b3a8c", "#f2a08e"], sun: { across: 0.14, up: 160, colour: "#fffbe0" }, isFeast: true },
};

/** Rows of trees on far hills, and the capybara's farm. */
const HILLS: Band = {
  width: 1200,
  y: -96,
  height: 150,
  parallax: 0.08,
  paint(context): void {
    const heightAt = (x: number): number =>
      -34 - 24 * Math.sin((x * Math.PI) / 200) - 12 * Math.sin((x * Math.PI) / 600);
    const ridge = new Path2D("M0 54");
    for (let x = 0; x <= 1200; x += 10) ridge.lineTo(x, heightAt(x));
    ridge.lineTo(1200, 54);
    shape(context, ridge, "#cbe8a6");
    for (let row = 0; row < 4; row++)
      for (let x = 12 + (row % 2) * 12; x < 1195; x += 24)
        if (x % 400 < 290)
          shape(context, disc(x, heightAt(x) * (1 - row / 5) + 12 + row * 11, 4 + row * 0.6), "#acd894");
    at(context, 520, heightAt(520) + 4, () => {
      shape(context, "M-22 0v-16h44V0Z", "#fff6e0");
      shape(context, "M-27-15-16-27h32l11 12ZM-3 0v-10h7V0Z", "#eba58c");
    });
  },
};

const GROVE: Band = {
  width: 900,
  y: -34,
  height: VALLEY.y + 36,
  parallax: 0.22,
  paint(context): void {
    shape(context, rounded(0, 48, 900, VALLEY.y - 46, 0), VALLEY.near);
    for (let tree = 0; tree < 9; tree++) {
      const [x, y, size] = [50 + tree * 100, 6 + luckAt(tree) * 22, 38 + luckAt(tree, 1) * 10];
      const isInBloom = tree % 4 === 1;
      shape(context, rounded(x - 4, y, 8, 56, 3), "#b5b084");
      paintCrown(
        context,
        x,
        y,
        size,
        isInBloom ? { face: "#f5c9d3", lit: "#fadde0" } : { face: "#a6d69c", lit: "#b6dfa6" },
      );
      for (let fruit = 0; fruit < 5 && !isInBloom; fruit++)
        shape(context, disc(x - 26 + fruit * 13, y + 12 - (fruit % 2) * 20, 3.2), "#f5c982");
    }
  },
};

export const LOOK: Look = {
  friend: CAPYBARA,
  song: SONG,
  bands: [HILLS, GROVE],
  pit: { surface: "#3cb8b0", deep: "#23868f", foam: "#e6fff4" },
  paintProp,
  paintGround,
  paintPlatform,
  paintSky(context, width, height, horizon, level): void {
    const { sky, sun, isFeast } = HOURS[level] ?? MORNING;
    const share = horizon / height;
    fillSky(context, width, height, [
      [0, sky[0]],
      [share, sky[1]],
      [share, VALLEY.near],
      [(horizon + VALLEY.y) / height, VALLEY.near],
      [1, VALLEY.deep],
    ]);
    context.globalAlpha = 0.35;
    shape(context, disc(width * sun.across, horizon - sun.up, 54), sun.colour);
    context.globalAlpha = 1;
    shape(context, disc(width * sun.across, horizon - sun.up, 34), sun.colour);
    if (isFeast) paintFeast(context, width, horizon);
    else
      for (const across of [0.3, 0.68, 0.97])
        paintCloud(context, width * across, horizon * (0.3 + across * 0.3), 0.8, "#fffdf2");
    at(context, width * 0.66, horizon, () => LANDMARKS[level]?.(context, horizon));
    for (let x = 0; x < width + 60; x += 84)
      paintCrown(
        context,
        x,
        -14 + luckAt(x) * 16,
        50,
        isFeast ? { face: "#25405e", lit: "#25405e" } : { face: "#5fb56e", lit: "#74c478" },
      );
  },
};

function paintFeast(context: Context, width: number, horizon: number): void {
  for (let star = 0; star < 40; star++)
    shape(context, disc(luckAt(star) * width, luckAt(star, 1) * (horizon - 90), 1 + luckAt(star, 2)), "#fff6c2");
  context.globalAlpha = 0.7;
  for (let flag = 0; flag * 26 < width; flag++) {
    const y = horizon * 0.3 + 34 * Math.abs(Math.sin(flag / 4));
    shape(context, `M${flag * 26} ${y}h18v22l-9-7-9 7Z`, BUNTING[flag % BUNTING.length] ?? "#fff");
  }
  context.globalAlpha = 1;
}

function paintGround(context: Context, ground: Box, area: Box): void {
  const { x, y, width } = ground;
  const outline = outlineOf(ground, 10);
  shape(context, outline, EARTH.deeper);
  context.save();
  context.clip(outline);
  shape(context, wavyStrip(area, y, y + 250, { length: 300, height: 26 }), EARTH.deep);
  shape(context, wavyStrip(area, y, y + 120, { length: 210, height: 18 }), EARTH.face);
  scatter(context, ground, area, { spacing: 70, depth: 76 }, (luck) => paintBuried(context, luck));
  context.restore();
  stroke(context, outline, EARTH.line);
  const tufts = Math.max(1, Math.round(width / 20));
  const fringe = `q${-(width + 6) / tufts / 2} 13 ${-(width + 6) / tufts} 0`.repeat(tufts);
  shape(context, `M${x - 3} ${y + 9}q0-9 9-9h${width - 12}q9 0 9 9v6${fringe}Z`, GRASS.face, GRASS.line);
  stroke(context, `M${x + 7} ${y + 5}h${width - 14}`, GRASS.lit, 3.5);
}

function paintBuried(context: Context, luck: number): void {
  if (luck < 0.05) {
    stroke(context, "M-14 4q5-12 10-2t10 0 8-6", "#f2a69a", 6);
    shape(context, disc(14, -5, 1.2), EARTH.line);
  } else if (luck < 0.2) {
    stroke(context, "M0-16q-6 12 2 20t-2 14M1 2q-8 2-11 10M-2-6q8 0 11 7", "#d98f5c");
  } else if (luck < 0.5) {
    context.rotate(luck * 40);
    shape(context, rounded(-7, -4, 10 + luck * 14, 9, 5), "#d98452");
  }
}

function paintPlatform(context: Context, { x, y, width }: Box, kind: "fixed" | "crumbling" | "moving"): void {
  at(context, x, y, () =>
    ({ fixed: paintBough, crumbling: paintRottenBough, moving: paintSwing })[kind](context, width),
  );
}

/** One too long to be a bough is a pier. */
function paintBough(context: Context, width: number): void {
  if (width > 400) {
    shape(context, rounded(0, 0, width, 20, 4), WOOD.face, WOOD.line);
    stroke(context, `M6 5h${width - 12}`, WOOD.lit, 3);
    return;
  }
  for (let x = 30; x < width - 10; x += 56)
    paintCrown(context, x, 24, 30, { face: "#3fa552", lit: "#55b858", line: "#1f6436" });
  for (let x = 44; x < width - 20; x += 62) paintOrange(context, x, 44 + luckAt(x, width) * 6, 7);
  shape(context, `M6 0H${width - 6}q9 7 0 14Q${width / 2} 22 6 19q-12-10 0-19Z`, BARK.face, BARK.line);
  stroke(context, `M9 5h${width - 22}`, BARK.lit, 3);
  stroke(context, `M${width * 0.3} 12h18M${width * 0.62} 11h12`, BARK.dark);
}

function paintRottenBough(context: Context, width: number): void {
  shape(context, "M16 16q-8 12 0 22 8-10 0-22Z", "#e0a23c", "#7a5208");
  shape(context, `M3 0H${width - 3}l-6 6 6 5-7 7H5l-4-6 6-5Z`, "#d8c7a5", "#6b5a42");
  for (let x = 15; x < width - 10; x += 13) shape(context, disc(x, 6 + luckAt(x) * 7, 2.6), "#6b5a42");
  // A termite peeps out.
  stroke(context, `M${width - 26} 26l-4 7M${width - 22} 26l4 7`, "#6b5a42", 1.5);
  shape(context, disc(width - 24, 22, 6), "#ffe9b8", "#6b5a42");
  stroke(context, `M${width - 26} 22h.1M${width - 22} 22h.1`, COLOURS.ink);
}

/** Two butterflies carry it. */
function paintSwing(context: Context, width: number): void {
  for (const x of [10, width - 10]) {
    stroke(context, `M${x} 0V-64`, COLOURS.leafLine, 3);
    for (const y of [-20, -42]) shape(context, `M${x} ${y}q4-10 12-7-3 9-12 7Z`, GRASS.face, COLOURS.leafLine);
    for (const side of [-1, 1]) {
      at(context, x, -68, () => {
        context.scale(side, 1);
        shape(context, "M0 0C6-26 30-18 18-2 26 12 6 16 0 0Z", "#4aa8ff", COLOURS.ink);
        shape(context, disc(13, -9, 3.5), "#fff");
      });
    }
    stroke(context, `M${x} -75v13`, COLOURS.ink, 4);
  }
  shape(context, rounded(0, 0, width, 16, 7), "#ff7a85", "#8c2434");
  stroke(context, `M8 5h${width - 16}`, "#ffc2c7", 3);
}
