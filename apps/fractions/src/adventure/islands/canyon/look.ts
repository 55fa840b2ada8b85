import type { Box } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { fillSky, outlineOf, scatter, wavyStrip } from "../../art/land.ts";
import type { Band, Look } from "../../art/look.ts";
import { WOOD } from "../../art/signs.ts";
import { luckAt } from "../../art/stage.ts";
import { ARMADILLO } from "./armadillo.ts";
import { paintCactus, paintProp, ROCK } from "./props.ts";
import { SONG } from "./song.ts";

/** Pixels from one layer of rock to the next. They lie at the same heights on both sides of a gap, as real ones do. */
const STRATUM = 46;
/** The haze that the nearest mesas stand in. It is the same at every hour, so that they have no lower edge. */
const HAZE = { near: "#eeb08c", deep: "#c98a86" };

interface Hour {
  /** From the top down. */
  readonly sky: readonly [string, string, string];
  readonly sun: { readonly across: number; readonly up: number; readonly colour: string };
  readonly hasStars?: boolean;
}

const MORNING: Hour = { sky: ["#4fc0d8", "#b9ecdf", "#fff0bd"], sun: { across: 0.1, up: 150, colour: "#fffbe0" } };

/** The six levels run from one morning to the next dawn. */
const HOURS: Readonly<Record<string, Hour>> = {
  "canyon-2": { sky: ["#2a9fe0", "#8fdcf0", "#f4f6d0"], sun: { across: 0.3, up: 205, colour: "#fff" } },
  "canyon-3": { sky: ["#62bcd0", "#f7e6a8", "#ffcf8a"], sun: { across: 0.9, up: 160, colour: "#fff6c2" } },
  "canyon-4": { sky: ["#c9629a", "#ff9a6b", "#ffdc7a"], sun: { across: 0.86, up: 96, colour: "#fff1a8" } },
  "canyon-5": {
    sky: ["#2c2f78", "#7a559f", "#f09a86"],
    sun: { across: 0.09, up: 165, colour: "#fdf6dc" },
    hasStars: true,
  },
  "canyon-6": { sky: ["#7d8fe0", "#f7b9c9", "#ffe9b0"], sun: { across: 0.12, up: 100, colour: "#fffbe0" } },
};

/** Thin clouds, and vultures that circle under them. */
const HIGH_AIR: Band = {
  width: 1200,
  y: -222,
  height: 84,
  parallax: 0.03,
  drift: 6,
  paint(context): void {
    stroke(
      context,
      "M80-190h130M130-178h140M560-160h110M600-149h120M900-206h150M880-195h90",
      "rgb(255 255 255 / 0.5)",
      12,
    );
    stroke(context, "M380-190q8-9 14 0 6-9 14 0M424-172q6-7 10 0 4-7 10 0M1090-160q7-8 12 0 5-8 12 0", "#7a4a52", 2.5);
  },
};

function mesa(x: number, width: number, height: number, foot: number): string {
  const cliff = height * 0.55;
  const slope = (foot + height - cliff) * 0.9;
  return `M${x - slope - 8} ${foot}L${x - 8} ${cliff - height}L${x} ${6 - height}l8-6h${width - 16}l8 7L${x + width + 9} ${cliff - height}L${x + width + slope + 9} ${foot}Z`;
}

const FAR_MESAS: Band = {
  width: 1400,
  y: -112,
  height: 134,
  parallax: 0.08,
  paint(context): void {
    for (const [x, width, height] of [
      [90, 190, 78],
      [370, 36, 108],
      [520, 250, 56],
      [900, 110, 96],
      [1050, 26, 70],
      [1180, 130, 50],
    ] as const) {
      shape(context, mesa(x, width, height, 2), "#e8ad9c");
      shape(
        context,
        `M${x + width * 0.7} ${-height}h${width * 0.3 - 8}l8 7 9 ${height * 0.55 - 7}h${-width * 0.22}Z`,
        "#dc9c96",
      );
      stroke(context, `M${x + 4} ${14 - height}h${width * 0.5}`, "#f5c6ac", 3);
    }
  },
};

/** A wall of buttes with an arch in it, whose feet fade into the haze. */
const NEAR_BUTTES: Band = {
  width: 1500,
  y: -74,
  height: 190,
  parallax: 0.2,
  paint(context): void {
    const fade = context.createLinearGradient(0, -30, 0, 114);
    fade.addColorStop(0, "#dd9070");
    fade.addColorStop(0.6, "#df9878");
    fade.addColorStop(1, `${HAZE.near}00`);
    const arch = "M590 114 620 10 630-34q60-26 150-4l14 50 30 102H764C760-20 664-24 658 114Z";
    shape(context, `${mesa(110, 200, 16, 114)}${mesa(990, 60, 44, 114)}${mesa(1180, 190, 0, 114)}${arch}`, fade);
    stroke(context, "M116-4h120M170 10h130M996-30h36M1010-14h40M1190 14h110M644-28q50-16 110-6", "#eaab86", 4);
    for (const [x, y] of [
      [150, -14],
      [270, -14],
      [1240, 2],
      [1330, 2],
      [1016, -42],
    ] as const) {
      at(context, x, y, () => {
        context.scale(0.22, 0.22);
        paintCactus(context, 100 + luckAt(x) * 30, "#b9846c");
      });
    }
  },
};

export const LOOK: Look = {
  friend: ARMADILLO,
  song: SONG,
  bands: [HIGH_AIR, FAR_MESAS, NEAR_BUTTES],
  pit: { surface: "#2fbfa8", deep: "#17857f", foam: "#e3fff4" },
  paintProp,
  paintGround,
  paintPlatform,
  paintSky(context, width, height, horizon, level): void {
    const { sky, sun, hasStars } = HOURS[level] ?? MORNING;
    const share = horizon / height;
    fillSky(context, width, height, [
      [0, sky[0]],
      [share * 0.62, sky[1]],
      [share, sky[2]],
      [share, "#e8ad9c"],
      [share + 50 / height, HAZE.near],
      [1, HAZE.deep],
    ]);
    for (let star = 0; hasStars && star < 50; star++)
      shape(context, disc(luckAt(star) * width, luckAt(star, 5) * horizon * 0.65, 0.8 + luckAt(star, 9)), "#fff");
    for (const radius of [72, 52, 34]) {
      context.globalAlpha = radius > 40 ? 0.22 : 1;
      shape(context, disc(width * sun.across, horizon - sun.up, radius), sun.colour);
    }
  },
};

function paintGround(context: Context, ground: Box, area: Box): void {
  const outline = outlineOf(ground, 7);
  context.save();
  context.clip(outline);
  const first = Math.floor(area.y / STRATUM) - 1;
  for (let layer = Math.ceil((area.y + area.height) / STRATUM) + 1; layer >= first; layer--) {
    const wave = { length: 200 + 40 * Math.floor(luckAt(layer) * 4), height: 9 };
    const colour = ROCK.strata.at(layer % ROCK.strata.length) ?? ROCK.top;
    shape(context, wavyStrip(area, (layer - 2) * STRATUM, layer * STRATUM + luckAt(layer, 3) * 18, wave), colour);
  }
  scatter(context, ground, area, { spacing: 76, depth: 100 }, (luck) => paintMark(context, luck));
  // The sun is on the left.
  shape(context, rounded(ground.x + ground.width - 14, area.y, 14, area.height, 0), "rgb(110 44 28 / 0.22)");
  shape(context, rounded(ground.x, area.y, 7, area.height, 0), "rgb(255 230 180 / 0.25)");
  shape(context, wavyStrip(area, ground.y, ground.y + 18, { length: 44, height: 7 }), "rgb(110 44 28 / 0.25)");
  shape(context, wavyStrip(area, ground.y, ground.y + 12, { length: 44, height: 7 }), ROCK.top);
  context.restore();
  stroke(context, outline, ROCK.line);
}

/** Cracks and pebbles and, here and there, a rock painting like those of the Serra da Capivara. */
function paintMark(context: Context, luck: number): void {
  const [paint, crack] = ["#fbdcb0", "rgb(110 44 28 / 0.4)"];
  if (luck < 0.04)
    stroke(context, "M-11 10l3-11H7l3 11M-4-1v11M4-1v11M7-1l4-9h5M10-10l-4-6M11-10l2-7M-8-1l-4-4", paint, 2.5);
  else if (luck < 0.08) stroke(context, "M0 0q4-2 3 3t-8 1-1-10 13-1 2 15", paint, 2.5);
  else if (luck < 0.11) stroke(context, "M-7 13 0 3l7 10M0 3V-7M-9-10l9 6 9-6M0-13a2 2 0 1 0 .1 0", paint, 2.5);
  else if (luck < 0.35) stroke(context, "M-3-13l5 8-4 7 5 10M2-5l7 2", crack);
  else if (luck < 0.6) stroke(context, "M-12 0H6M0 6h12", crack);
}

function paintPlatform(context: Context, { x, y, width }: Box, kind: "fixed" | "crumbling" | "moving"): void {
  if (kind === "crumbling") {
    // Dried mud, in plates that are already coming apart.
    for (let left = x; left < x + width; left += 40) {
      at(context, left, y, () => {
        shape(context, "M1 3 4 0H22L18 8 24 14 19 23 7 20 2 13Z", "#c9b39c", ROCK.line);
        shape(context, "M24 0H37L39 4 38 16 31 22 23 22 27 14 21 8Z", "#ad9582", ROCK.line);
        stroke(context, "M6 4h10M27 4h7", "#f3e6d0", 3);
      });
    }
    stroke(context, `M${x + 20} ${y + 31}h.1M${x + width - 18} ${y + 36}h.1M${x + 26} ${y + 42}h.1`, ROCK.line, 4);
    return;
  }
  if (kind === "moving") {
    const middle = x + width / 2;
    const cable = context.createLinearGradient(x - 20, 0, x + width + 20, 0);
    for (const [share, alpha] of ["00", "ff", "ff", "00"].entries()) cable.addColorStop(share / 3, COLOURS.ink + alpha);
    shape(context, rounded(x - 20, y - 68, width + 40, 3, 0), cable);
    stroke(context, `M${x + 6} ${y}L${middle} ${y - 72}L${x + width - 6} ${y}`, WOOD.line, 2.5);
    shape(context, disc(middle, y - 76, 10), COLOURS.yellow, COLOURS.ink);
    stroke(context, `M${middle - 5} ${y - 76}h10m-5-5v10`, COLOURS.ink);
    shape(context, `M${x - 2} ${y}h${width + 4}l-8 24H${x + 6}Z`, "#2f9be0", COLOURS.ink);
    for (let left = x + 12; left < x + width - 20; left += 20)
      shape(context, `M${left} ${y + 6}h16l-8 13Z`, (left - x - 12) % 40 ? "#fffaf0" : COLOURS.yellow);
    shape(context, rounded(x - 4, y, width + 8, 7, 3), WOOD.lit, WOOD.line);
    return;
  }
  const underside = `l-5 14-14 5-9 12H${x + width * 0.45}l-9-7H${x + 20}l-14-9Z`;
  shape(context, `M${x} ${y + 4}H${x + width}${underside}`, "#bd5232", ROCK.line);
  stroke(context, `M${x + 16} ${y + 18}h${width * 0.4}`, "#e58f52", 3);
  shape(context, rounded(x - 1, y, width + 2, 11, 5), ROCK.top, ROCK.line);
}
