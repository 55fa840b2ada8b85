import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { WOOD } from "../../art/signs.ts";

const CACTUS = { face: "#4fae74", lit: "#8fdca0", line: "#1f5f43" };
export const ROCK = {
  top: "#f7c27c",
  line: "#6e2c1c",
  strata: ["#e0793f", "#cd6236", "#e58f52", "#bd5232", "#d46d3c"],
};

/** A mandacaru. With a `shade`, it is a distant silhouette. */
export function paintCactus(context: Context, height: number, shade?: string): void {
  const arms = [
    `M0-4V${-height}`,
    `M0 ${-height * 0.3}q-28 2-28-22v${-height * 0.28}`,
    `M0 ${-height * 0.44}q27 2 27-22v${-height * 0.24}`,
  ].join("");
  stroke(context, arms, shade ?? CACTUS.line, 21);
  if (shade) return;
  stroke(context, arms, CACTUS.face, 17);
  at(context, -3, -1, () => stroke(context, arms, CACTUS.lit, 2.5));
  for (let y = 22; y < height; y += 24) stroke(context, `M10 ${-y}l5-3M-10 ${-y - 10}l-5-3`, CACTUS.line, 1.5);
  at(context, 0, -height - 9, () => paintFlower(context, "#fff"));
}

function paintFlower(context: Context, fill: string): void {
  shape(context, "M0 3-10-2-5-4-6-11 0-6 6-11 5-4 10-2Z", fill, "#a8385c");
  shape(context, disc(0, -2, 2.2), COLOURS.yellow);
}

function paintPricklyPear(context: Context): void {
  for (const [x, y, angle] of [
    [-20, -50, -0.6],
    [34, -68, 0.3],
    [19, -44, 0.6],
    [0, -19, 0],
  ] as const) {
    at(context, x, y, () => {
      context.rotate(angle);
      shape(context, "M0 21C-24 10-20-21 0-21S24 10 0 21Z", "#7cc576", CACTUS.line);
      stroke(context, "M-6-9h.1M6-6h.1M-4 4h.1M4 10h.1", CACTUS.line, 2.5);
      if (x !== 0 && x !== 19) shape(context, disc(0, -25, 5), "#ff6490", "#a8385c");
    });
  }
}

/** A yellow ipê, which flowers when all else is dry. */
function paintTree(context: Context): void {
  const boughs = "M0 0C-6-40 8-60 0-96M1-56q-22-10-32-40M2-70q24-6 34-34";
  stroke(context, boughs, WOOD.line, 13);
  stroke(context, boughs, "#b59a84", 9);
  const crown = [disc(-40, -110, 26), disc(42, -118, 27), disc(-14, -138, 30), disc(18, -142, 26), disc(2, -112, 24)];
  for (const tuft of crown) stroke(context, tuft, "#a8760f", 4);
  for (const tuft of crown) shape(context, tuft, "#ffd23a");
  stroke(context, "M-48-116h.1M-20-148h.1M-6-126h.1M22-150h.1M46-124h.1M16-110h.1M-30-102h.1", "#fff3a8", 8);
}

function paintBoulders(context: Context): void {
  shape(context, "M-46 1-42-26-22-36 24-34 42-22 47 1Z", "#d9865a", ROCK.line);
  shape(context, "M-30-35-34-52-18-66 16-64 28-50 22-34Z", "#eaa46c", ROCK.line);
  shape(context, "M-12-66-14-78-2-87 14-82 15-64Z", "#cd7a4c", ROCK.line);
  stroke(context, "M-34-22l14-6M-25-52l9-7M-7-78l6-3", ROCK.top, 3.5);
  stroke(context, "M14-33l-4 11 7 7M8-50h9", ROCK.line, 1.5);
}

function paintWindpump(context: Context): void {
  stroke(context, "M-22 0-4-140M22 0 4-140M-19-24 15-56-11-88H11L-15-56 19-24Z", WOOD.line, 3.5);
  at(context, 0, -146, () => {
    shape(context, "M0-2H36l16-12V14L36 2H0Z", "#3fa9f0", COLOURS.ink);
    for (let blade = 0; blade < 10; blade++) {
      context.rotate(Math.PI / 5);
      shape(context, "M0 0-7-33H7Z", blade % 2 ? "#fffaf0" : "#ff6470", COLOURS.ink);
    }
    shape(context, disc(0, 0, 5), COLOURS.yellow, COLOURS.ink);
  });
}

function paintCottage(context: Context): void {
  shape(context, rounded(-42, -58, 84, 59, 2), "#fff3dc", ROCK.line);
  shape(context, "M-52-56-34-86H34L52-56Z", "#c9502f", ROCK.line);
  stroke(context, "M-20-85l-10 28M-7-85l-3 28M7-85l3 28M20-85l10 28", "#e88a5c");
  shape(context, rounded(-29, -42, 22, 43, 2), "#3fa9f0", COLOURS.ink);
  shape(context, rounded(8, -42, 22, 20, 2), COLOURS.yellow, COLOURS.ink);
  stroke(context, "M19-42v20M8-32h22", COLOURS.ink);
}

/** What is made by hand is rarer than what grows. */
const LARGE_PROPS = [
  paintPricklyPear,
  paintBoulders,
  paintTree,
  paintPricklyPear,
  paintWindpump,
  paintTree,
  paintBoulders,
  paintCottage,
];

export function paintProp(context: Context, luck: number, room: boolean): void {
  if (room && luck < 0.4) paintCactus(context, 104 + ((luck * 900) % 56));
  else if (room) LARGE_PROPS[Math.floor(luck * 997) % LARGE_PROPS.length]?.(context);
  else if (luck < 0.35) shape(context, "M-11 1-17-13-6-6-5-22 2-7 11-19 8-5 18-9 11 1Z", "#d9c96a", "#7d6a24");
  else if (luck < 0.7) {
    shape(context, "M-11 1C-18-20 18-20 11 1Z", CACTUS.face, CACTUS.line);
    stroke(context, "M-4 0q-2-8 1-13M4 0q2-8-1-13", CACTUS.lit, 1.5);
    shape(context, rounded(-5, -21, 10, 8, 4), "#ff6470", "#a8385c");
  } else {
    shape(context, "M-18 1l3-12 11-4 9 7 1 9Z", "#e8a06c", ROCK.line);
    shape(context, "M3 1l4-8 8 1 3 7Z", "#cd7a4c", ROCK.line);
  }
}
