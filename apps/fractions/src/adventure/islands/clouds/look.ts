import type { Box } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { fillSky, scatter } from "../../art/land.ts";
import type { Band, Look } from "../../art/look.ts";
import { WOOD } from "../../art/signs.ts";
import { luckAt } from "../../art/stage.ts";
import { MACAW } from "./macaw.ts";
import { COTTON, paintAirBalloon, paintProp, paintRainbow, paintStar, RAINBOW } from "./props.ts";
import { SONG } from "./song.ts";

const RAIN = { face: "#414873", lit: "#7d86b8", line: "#e4e8ff", drop: "#7fd4ff" };

interface Weather {
  /** Overhead, at the horizon, and under it. */
  readonly sky: readonly [string, string, string];
  /** What else is in the sky, painted from the middle of the horizon. */
  paint(context: Context, width: number): void;
}

const DAWN: Weather = {
  sky: ["#6fa8f5", "#ffd9ec", "#b9b4f2"],
  paint(context, width): void {
    context.globalAlpha = 0.4;
    at(context, width * 0.12, 70, () => paintRainbow(context, 280, 13));
  },
};

/** The climb takes a day, through a storm and out above it at night. */
const WEATHERS: Readonly<Record<string, Weather>> = {
  "clouds-2": {
    sky: ["#4aa6f7", "#c4f0ff", "#9cc6f7"],
    paint: (context, width) => paintSun(context, width * 0.34, -180),
  },
  "clouds-3": {
    sky: ["#1f93c4", "#7fd8cd", "#4aa9cf"],
    paint(context, width): void {
      for (let i = 0; i < 9; i++) {
        const gust = `M${(luckAt(i, 4) - 0.6) * width} ${-30 - i * 38}q60-14 120 0t70-8a11 11 0 1 0-14-12`;
        stroke(context, gust, "rgb(255 255 255 / 0.35)", 3);
      }
    },
  },
  "clouds-4": {
    sky: ["#9a86ea", "#ffcf9a", "#eea6c4"],
    paint: (context, width) => paintSun(context, -width * 0.3, -30),
  },
  "clouds-5": {
    sky: ["#4d5687", "#a4aed1", "#747fb3"],
    paint(context, width): void {
      at(context, width * 0.3, -230, () => shape(context, "M0 0-34 84-8 80-36 170 26 56-2 60 30 0Z", "#fff3b0aa"));
      for (let i = 0; i < width / 9; i++)
        stroke(context, `M${(luckAt(i, 5) - 0.5) * width} ${-luckAt(i, 6) * 480}l-7 20`, "#ffffff38");
    },
  },
  "clouds-6": {
    sky: ["#23266b", "#8d74d1", "#5a54ad"],
    paint(context, width): void {
      for (let i = 0; i < width / 11; i++) {
        at(context, (luckAt(i, 7) - 0.5) * width, -20 - luckAt(i, 8) * 480, () => {
          context.scale(0.2 + 0.6 * luckAt(i, 9) ** 3, 0.2 + 0.6 * luckAt(i, 9) ** 3);
          paintStar(context, "#fff6c2");
        });
      }
      at(context, -width * 0.38, -150, () => shape(context, "M10-36A37 37 0 1 0 34 16 31 31 0 0 1 10-36Z", "#fff6c2"));
    },
  },
};

function paintSun(context: Context, x: number, y: number): void {
  shape(context, disc(x, y, 64), "#fff6c266");
  shape(context, disc(x, y, 42), COLOURS.sun);
}

/** Billows from one edge of a band to the other, as one shape, so that it can be seen through evenly. */
function billows(width: number, count: number, top: number, bottom: number, seed: number): string {
  const stride = width / count;
  let path = `M0 ${bottom}V${top}`;
  for (let i = 1; i <= count; i++) {
    const [x, y] =
      i === count ? [width, top] : [(i + 0.4 * luckAt(i, seed) - 0.2) * stride, top - 26 * luckAt(seed, i)];
    path += `A${stride * 0.62} ${stride * 0.5} 0 0 1 ${x} ${y}`;
  }
  return `${path}V${bottom}Z`;
}

const FAR_BALLOONS: Band = {
  width: 1300,
  y: -170,
  height: 110,
  parallax: 0.05,
  drift: 4,
  paint(context): void {
    context.globalAlpha = 0.55;
    for (const [i, [x = 0, y = 0, size = 1]] of [
      [160, -96, 0.6],
      [620, -128, 0.36],
      [700, -72, 0.46],
      [1080, -110, 0.3],
    ].entries()) {
      at(context, x, y, () => {
        context.scale(size, size);
        paintAirBalloon(context, RAINBOW[(i * 5) % RAINBOW.length] ?? "#fff");
      });
    }
  },
};

/** A bank of cloud that fades downward, so that it needs no bottom edge. */
function bank(band: Omit<Band, "paint">, count: number, strength: number): Band {
  const { width, y, height } = band;
  return {
    ...band,
    paint(context): void {
      const fading = context.createLinearGradient(0, y, 0, y + height);
      fading.addColorStop(0.3, `rgb(255 255 255 / ${strength})`);
      fading.addColorStop(1, "rgb(255 255 255 / 0)");
      shape(context, billows(width, count, y + 62, y + height, count), fading);
    },
  };
}

export const LOOK: Look = {
  friend: MACAW,
  song: SONG,
  bands: [
    FAR_BALLOONS,
    bank({ width: 1200, y: -50, height: 120, parallax: 0.1, drift: 3 }, 15, 0.4),
    bank({ width: 1100, y: 30, height: 130, parallax: 0.24, drift: 8 }, 10, 0.45),
  ],
  pit: { surface: "#6f68c866", deep: "#6f68c899", foam: "#ffffff66" },
  paintProp,
  paintGround,
  paintPlatform,
  paintSky(context, width, height, horizon, level): void {
    const { sky, paint } = WEATHERS[level] ?? DAWN;
    fillSky(context, width, height, [
      [0, sky[0]],
      [horizon / height, sky[1]],
      [1, sky[2]],
    ]);
    at(context, width / 2, horizon, () => paint(context, width));
  },
};

/** Pixels from one billow to the next, down a ground's side. */
const BILLOW = 44;

/** Level on top, where the duck walks, and billowing down both sides. */
function outlineOf({ x, y, width }: Box, bottom: number): Path2D {
  const count = Math.max(1, Math.ceil((bottom - y) / BILLOW));
  const side = (down: number): string => `a27 27 0 0 1 0 ${down * BILLOW}`.repeat(count);
  return new Path2D(`M${x + 2} ${y}H${x + width - 2}${side(1)}H${x + 2}${side(-1)}Z`);
}

/** The part of `area` from `top` down to a row of scallops. They meet from one area to the next. */
function scallops(area: Box, top: number, bottom: number, size: number): string {
  const first = (Math.floor(area.x / size) - 1) * size;
  const row = `a${size * 0.6} ${size * 0.5} 0 0 0 ${size} 0`.repeat(Math.ceil(area.width / size) + 3);
  return `M${first} ${top}V${bottom}${row}V${top}Z`;
}

function paintGround(context: Context, ground: Box, area: Box): void {
  const outline = outlineOf(ground, area.y + area.height + BILLOW);
  shape(context, outline, COTTON.deeper);
  context.save();
  context.clip(outline);
  shape(context, scallops(area, ground.y, ground.y + 190, 130), COTTON.deep);
  shape(context, scallops(area, ground.y, ground.y + 84, 86), COTTON.face);
  shape(context, scallops(area, ground.y, ground.y + 22, 46), "#ffd9ec");
  shape(context, scallops(area, ground.y, ground.y + 15, 46), COTTON.top);
  scatter(context, ground, area, { spacing: 84, depth: 116 }, (luck) => {
    if (luck < 0.2) paintStar(context, "#fff");
    else if (luck < 0.55) stroke(context, "M-16 4a9 9 0 0 1 13-8 11 11 0 0 1 20 8", "#ffffffaa", 3);
  });
  context.restore();
  stroke(context, outline, COTTON.line);
}

function paintPlatform(context: Context, { x, y, width }: Box, kind: "fixed" | "crumbling" | "moving"): void {
  if (kind === "moving") {
    for (const [i, tie] of [x + 12, x + width - 12].entries()) {
      stroke(context, `M${tie} ${y}v-36`, COLOURS.ink);
      at(context, tie, y - 34, () => {
        shape(context, "M-4 3 0-1C-34-16-26-54 0-54S34-16 0-1L4 3Z", i ? COLOURS.yellow : "#ff6470", COLOURS.ink);
        stroke(context, "M-13-34q1-9 9-12", "#fff", 3);
      });
    }
    shape(context, rounded(x, y, width, 24, [3, 3, 12, 12]), WOOD.face, WOOD.line);
    for (let weave = x + 12; weave < x + width - 12; weave += 14) stroke(context, `M${weave} ${y + 11}l5 8`, WOOD.dark);
    shape(context, rounded(x - 3, y, width + 6, 8, 4), WOOD.lit, WOOD.line);
    return;
  }
  const count = Math.round(width / 27);
  const [left, span] = [x + 8, width - 16];
  const under = `a${(span / count) * 0.56} 14 0 0 1 ${-span / count} 0`.repeat(count);
  const outline = `M${left} ${y}h${span}a11 11 0 0 1 0 22${under}a11 11 0 0 1 0-22Z`;
  if (kind === "fixed") {
    shape(context, outline, COTTON.deep);
    shape(context, rounded(left - 6, y, span + 12, 17, 9), COTTON.top);
    stroke(context, outline, COTTON.line);
    return;
  }
  for (let i = 0; i < count; i++) stroke(context, `M${left + 12 + i * 22} ${y + 37 + (i % 2) * 8}l-3 8`, RAIN.drop, 3);
  shape(context, outline, RAIN.face, RAIN.line);
  stroke(context, `M${left + 2} ${y + 5}h${span - 4}`, RAIN.lit, 3);
  at(context, x + width / 2, y + 14, () => stroke(context, "M-9-1h.1M9-1h.1M-3 6q3-3 6 0", RAIN.line, 3));
}
