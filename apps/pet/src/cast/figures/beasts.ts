import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../art/drawing.ts";
import { motorbike } from "../../art/motorbike.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  MAROON,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  TEAL,
  WHITE,
  YELLOW,
} from "../../art/palette.ts";
import { firstAid } from "../../art/pantry.ts";
import { beerMug, PROPS } from "../../art/props.ts";
import { heart } from "../../art/things.ts";
import { bounce, swing } from "../../rabbit/pose.ts";
import { eyes, mouth } from "../faces.ts";
import type { Figure } from "../figure.ts";
import { mirrored, paw, syllables } from "./parts.ts";

const GINGER = "#f57f2c";
const RIVER_BROWN = "#b9824f";
const HAM = "#ffb3b8";
const MOSS = "#9ccb6a";
const SOOT = "#46404f";

const WATCH: Drawing = [
  tube(BROWN, "M0 0V38", 4),
  inked(YELLOW, oval(0, 22, 9)),
  flat(WHITE, oval(0, 22, 5)),
  line("M0 18V22H3", INK, 1.4),
];
const PLAYING_CARD: Drawing = [inked(WHITE, box(-10, -38, 20, 32)), flat(RED, "M0-31 5-24 0-17-5-24Z")];

export const fox: Figure = {
  legs: mirrored([inked(WHITE, "M-14-62H12L14-10H-8Z"), inked(BROWN, "M-9-12H12Q32-8 34 1H-9Z")], 14),
  tail: {
    x: 20,
    y: -52,
    drawing: [
      inked(GINGER, "M0-6Q24-8 28-40Q34-72 66-84Q86-40 62-8Q40 18 0 8Z"),
      inked(WHITE, "M36-60Q46-78 66-84Q76-62 74-44L62-54 56-44 48-58Z"),
    ],
  },
  body: [
    inked(WHITE, "M-22-130H22L28-58H-28Z"),
    line("M-5-82l3 5 3-5 3 5M-6-72l4 4 3-4", INK, 1.6),
    ...mirrored([
      inked(TEAL, "M18-132Q38-126 36-54L12-52Q22-90 18-132Z"),
      put([flat(PINK, star(5, 7, 4))], 27, -92),
      put([flat(YELLOW, star(5, 7, 4))], 26, -66),
      inked(TEAL, "M16-134 42-122 20-108Z"),
    ]),
    tube(YELLOW, "M-15-126Q0-88 15-126", 3),
    inked(YELLOW, oval(0, -97, 11)),
    line("M4-101Q-6-104-3-98T-4-92M0-105V-89", INK, 1.6),
  ],
  headAt: { x: -2, y: -160, reach: 62, back: 50 },
  head: (expression) => [
    ...mirrored([
      inked(GINGER, "M8-28Q20-58 40-70Q48-44 38-14Z"),
      flat(INK, "M26-57 40-70Q44-58 43-47Z"),
      flat(FUR, "M20-30 35-48 35-24Z"),
    ]),
    inked(GINGER, "M0-36Q36-36 42-4L60 10 46 14 52 24Q20 40 0 38Q-20 40-50 24L-46 14-58 8-42-4Q-36-36 0-36Z"),
    inked(WHITE, "M60 10 46 14 52 24Q20 42-4 40Q-34 38-46 18Q-10 18 8 10Q30 0 60 10Z"),
    put(eyes(expression, { lid: GINGER, radius: 11 }), -4, -10),
    inked(GINGER, "M-4 2Q-30 4-60 0Q-62 16-40 20Q-12 22 6 12"),
    inked(INK, oval(-60, 3, 7, 6)),
    put(
      [...mouth(expression), ...(expression.face === "worried" ? [] : [inked(YELLOW, box(3, 0, 7, 8, 1))])],
      -4,
      22,
      0.9,
    ),
    put([inked(SLATE, "M-26-6H-3Q-3 8-14 8T-26-6ZM3-6H26Q26 8 14 8T3-6Z"), line("M-30-6H30", YELLOW, 3)], 0, -39, 0.9),
  ],
  shoulder: { x: 30, y: -114 },
  sleeve: GINGER,
  hand: paw(BROWN),
  tool: [
    put(WATCH, -6, 2, 1, 0.3),
    put(WATCH, 8, 4, 1, -0.25),
    ...[-0.6, -0.1, 0.4].map((turn) => put(PLAYING_CARD, 0, 2, 1, turn)),
  ],
  idle: (t) => ({ lean: 0.03 * swing(t, 0.45), tilt: -0.07 * swing(t, 0.45), wag: 0.16 * swing(t, 0.9) }),
  voice: syllables(
    { wave: "triangle", hz: 250, hold: 0.04, fade: 0.06, slide: 900, volume: 0.6 },
    0.085,
    [1, 1.3, 1.1, 1.5, 1.2, 1, 1.7],
  ),
};

const GOURD: Drawing = [
  tube(GREY, "M2-22 12-46", 2),
  inked(BROWN, "M-12-24H12L9-16Q22 6 0 8Q-22 6-9-16Z"),
  inked(GREEN, oval(0, -24, 12, 4)),
];
const FRIEND: Drawing = [
  inked(WHITE, oval(-6, -14, 4.5, 12) + oval(6, -14, 4.5, 12)),
  inked(WHITE, oval(0, 5, 14, 12)),
  flat(INK, oval(-5, 3, 2) + oval(5, 3, 2) + oval(0, 9, 2.4, 1.6)),
];

export const capybara: Figure = {
  legs: mirrored(
    [
      tube(RIVER_BROWN, "M0-30V-10", 15),
      inked(BLUE, box(-14, -4, 40, 6)),
      inked(BROWN, oval(6, -9, 16, 6)),
      line("M0-5 10-14 16-5", YELLOW, 3),
    ],
    22,
  ),
  body: [
    inked(RIVER_BROWN, box(-50, -130, 100, 106, 42)),
    inked(GREEN, "M-50-52H50L46-22H6L0-32-6-22H-46Z"),
    inked(YELLOW, "M-36-120Q-54-104-52-56Q0-46 52-56Q54-104 36-120Q0-100-36-120Z"),
    put(heart, -17, -77, 0.5),
    put(FRIEND, 15, -74, 0.85),
  ],
  headAt: { x: -6, y: -142, reach: 62 },
  head: (expression) => [
    inked(BROWN, oval(14, -38, 8, 9)),
    inked(RIVER_BROWN, "M-52-24Q-10-40 24-36Q52-30 50 6Q48 38 10 38H-36Q-64 36-64 4Q-66-20-52-24Z"),
    inked(BROWN, oval(40, -31, 9, 10)),
    flat("#7f5635", "M-51-22Q-40-26-34-25Q-24 6-34 36Q-62 34-62 4Q-64-18-51-22Z"),
    line("M-56-10l5 5M-39-11l-5 6M-48 2V16M26 18l6 3M34 8l6 2", INK, 3),
    put(eyes(expression, { lid: RIVER_BROWN, radius: 8.5, apart: 13, heavy: 0.55 }), 6, -12),
    put(mouth(expression), -40, 20, 0.62),
    inked(ORANGE, oval(-12, -46, 15, 13)),
    inked(GREEN, "M-12-58Q-8-70 4-66Q0-56-12-58Z"),
  ],
  shoulder: { x: 42, y: -98 },
  sleeve: RIVER_BROWN,
  hand: paw(BROWN),
  tool: [put(GOURD, -2, -2, 1.1)],
  isUnmoved: true,
  idle: (t) => ({ headY: 1.5 * swing(t, 0.15) }),
  voice: [{ wave: "triangle", hz: 118, hold: 0.36, fade: 0.22, slide: -14, volume: 0.9 }],
};

export const pig: Figure = {
  legs: mirrored([inked(NAVY, "M-18-44H18L14-10H-12Z"), inked(BROWN, "M-12-11H14L20 1H7L4-5 1 1H-12Z")], 24),
  tail: { x: 58, y: -54, drawing: [tube(HAM, "M0 0Q22 4 22-10Q16-20 11-10Q12 2 30-4", 3)] },
  body: [
    inked(HAM, oval(0, -80, 62, 54)),
    inked(WHITE, "M-36-124H-24Q0-92 24-124H36Q38-100 60-92L61-70Q0-56-61-70L-60-92Q-38-100-36-124Z"),
    flat("#e9d38a", oval(-22, -82, 8, 5) + oval(-11, -76, 3)),
    inked(GREEN, "M-58-58Q0-44 58-58L46-22Q0-14-46-22Z"),
    line("M-16-42H16V-30H-16ZM-2-59q3 3 6 0", INK, 2.2),
    inked(WHITE, "M22-130 46-124Q52-100 46-76L22-80Q28-104 22-130Z"),
    line("M25-88 46-84M26-96 47-92", RED, 3),
  ],
  headAt: { x: -2, y: -150, reach: 56, back: 64 },
  head: (expression) => [
    inked(HAM, "M0-38Q40-38 46 0Q56 42 0 42T-46 0Q-40-38 0-38Z"),
    ...mirrored([inked("#f58e9c", "M20-34Q40-56 58-44Q62-26 52-14Q44-30 20-34Z")]),
    line("M-8-38-10-47M0-38V-48M8-38 11-46", INK, 2),
    put([tube(YELLOW, "M0 0 20-14", 3), flat(INK, "M22-19 29-21 25-13Z")], 40, -4),
    put(eyes(expression, { lid: HAM, radius: 9.5, apart: 14 }), -4, -13),
    put(mouth(expression), -5, 27, 0.8),
    inked(SLATE, "M-6 14Q-30 10-38 28Q-18 30-6 22Q8 30 28 28Q20 10-6 14Z"),
    inked("#f58e9c", oval(-7, 7, 19, 13)),
    flat(MAROON, oval(-14, 7, 3.2, 5.5) + oval(0, 7, 3.2, 5.5)),
  ],
  shoulder: { x: 46, y: -104 },
  sleeve: HAM,
  hand: paw(HAM),
  tool: [put(beerMug, -16, -10, 1.05)],
  idle: (t) => ({ lean: 0.015 * swing(t, 0.4), headY: 2.5 * swing(t, 0.8), wag: 0.3 * swing(t, 1.6) }),
  voice: syllables(
    { wave: "saw", hz: 105, hold: 0.07, fade: 0.07, slide: 420, noise: 3, volume: 0.55 },
    0.19,
    [1, 1.25, 0.9],
  ),
};

export const tortoise: Figure = {
  legs: mirrored(
    [inked(MOSS, "M-12-36H12L16 0H-15Z"), inked(FUR, oval(-8, -3, 4) + oval(1, -3, 4) + oval(10, -3, 4))],
    19,
  ),
  body: [
    inked("#8a6a34", "M0-128Q84-136 88-66Q88-20 20-22Z"),
    inked(AMBER, "M44-104 62-108 76-88 70-70H50ZM50-60H70L74-46 60-32 46-36Z"),
    line("M62-108 64-115M76-88 84-90M70-70 87-64M74-46 83-44", INK, 2.2),
    tube(MOSS, "M-4-110Q-6-134-26-142", 20),
    inked(WHITE, "M-22-118Q-46-104-42-26H42Q46-104 20-118Z"),
    inked("#f1dd92", "M-16-118H14L10-26H-12Z"),
    line("M-13-92H11M-12-70H10M-12-48H10M20-56H36V-42H20Z", INK, 2),
    line("M-28-58V-42M-36-50H-20", RED, 5),
    line("M-20-118Q-26-88-4-86Q16-88 17-118M-4-86Q-6-66 10-70", NAVY, 4),
    inked(GREY, oval(15, -73, 8)),
  ],
  headAt: { x: -28, y: -150, reach: 52 },
  head: (expression) => [
    inked(WHITE, oval(26, -26, 14)),
    inked(MOSS, "M0-32Q34-32 35 2Q34 30-4 31Q-44 30-44 8Q-42-4-32-10Q-26-32 0-32Z"),
    flat("#7fb04f", oval(24, 8, 4) + oval(18, 18, 3) + oval(28, -4, 2.5)),
    put(eyes(expression, { lid: MOSS, radius: 10, heavy: 0.34, lashes: true }), -6, -6),
    flat(INK, oval(-35, 6, 1.6) + oval(-28, 7, 1.6)),
    put(mouth(expression), -12, 15, 0.75),
    line("M-26-24Q2-34 30-18", SLATE, 5),
    inked(GREY, oval(-8, -36, 14)),
    flat(WHITE, oval(-8, -36, 9)),
    flat(INK, oval(-8, -36, 2.6)),
  ],
  shoulder: { x: 34, y: -86 },
  sleeve: WHITE,
  hand: paw(MOSS),
  tool: [put(firstAid, -2, 24, 0.95)],
  idle: (t) => ({ headX: -5 * swing(t, 0.12), headY: -3 * swing(t, 0.12), lean: 0.012 * swing(t, 0.12) }),
  voice: syllables(
    { wave: "triangle", hz: 230, hold: 0.24, fade: 0.16, slide: -70, noise: 0.3, volume: 0.6 },
    0.56,
    [1, 1.12, 0.85],
  ),
};

/** Jussara without her motorbike, for pictures in which she rides it. */
export const catAfoot: Figure = {
  legs: mirrored(
    [
      inked(BLUE, "M-13-64H13L12-26H-8Z"),
      inked(BROWN, "M-10-30H13V-12Q28-10 28 1H-10Z"),
      line("M-8-20H11", YELLOW, 2.5),
    ],
    14,
  ),
  tail: { x: 18, y: -62, drawing: [tube(SOOT, "M0 0Q44 0 40-40Q38-70 58-68", 9)] },
  body: [
    inked(WHITE, "M-20-126H20L24-60H-24Z"),
    flat(YELLOW, "M3-108-8-88H0L-3-72 8-94H1Z"),
    ...mirrored([
      inked(RED, "M14-128Q36-124 34-104L30-62H11Q16-94 14-128Z"),
      inked(MAROON, "M13-130 34-120 15-98Z"),
      flat(WHITE, oval(22, -118, 2) + oval(22, -86, 2) + oval(21, -76, 2)),
    ]),
    inked(SLATE, box(-28, -66, 56, 9)),
    inked(GREY, box(-7, -68, 14, 13)),
  ],
  headAt: { x: -2, y: -156, reach: 58 },
  head: (expression) => [
    ...mirrored([inked(SOOT, "M10-32 40-62Q50-40 42-12Z"), flat(PINK, "M23-33 38-49Q42-37 39-24Z")]),
    line(`${oval(48, -32, 6)}`, YELLOW, 3),
    inked(SOOT, "M0-36Q42-36 44 0L54 10 44 14 48 22Q28 38 0 38T-48 22L-44 14-54 10-44 0Q-42-36 0-36Z"),
    flat("#8d8696", oval(-4, 21, 21, 14)),
    put(eyes(expression, { lid: PURPLE, radius: 12, apart: 16, white: "#dff26a", brow: GREY, lashes: true }), -4, -6),
    put(mouth(expression), -4, 20, 0.75),
    inked(PINK, "M-10 9H2L-4 16Z"),
    line("M-28 16-62 10M-28 22-60 26M20 16 58 10M20 22 56 27", WHITE, 1.8),
  ],
  shoulder: { x: 29, y: -112 },
  sleeve: RED,
  hand: paw(SOOT),
  tool: [put(PROPS.helmet, -8, -16, 0.9)],
  idle: (t) => ({ lean: 0.03, tilt: -0.05 + 0.03 * swing(t, 0.3), headY: bounce(t, 1.5), wag: 0.22 * swing(t, 0.5) }),
  voice: [
    ...syllables(
      { wave: "saw", hz: 62, hold: 0.02, fade: 0.04, noise: 1, volume: 0.5 },
      0.05,
      [1, 1.1, 1.25, 1.4, 1.6, 1.5],
    ),
    { wave: "saw", hz: 480, at: 0.4, hold: 0.12, fade: 0.03, slide: 1700, volume: 0.22 },
    { wave: "saw", hz: 730, at: 0.54, hold: 0.14, fade: 0.16, slide: -1000, volume: 0.22 },
  ],
};

export const cat: Figure = { ...catAfoot, legs: [put(motorbike(PURPLE), 8, -4, 0.95), ...catAfoot.legs] };

const RAINCOAT = "#cdb183";

/** Whoever a modder adds: a raincoat and a hat, with somebody in between. */
export const stranger: Figure = {
  legs: mirrored([tube(SLATE, "M0-34V-10", 10), inked(BROWN, "M-9-12H10Q28-10 28 1H-9Z")], 15),
  body: [
    inked(RAINCOAT, "M-26-126Q-44-110-44-28H44Q44-110 26-126Z"),
    inked(BROWN, box(-42, -72, 84, 10)),
    line("M-4-110V-28"),
    flat(INK, oval(8, -94, 3) + oval(8, -82, 3) + oval(8, -48, 3)),
    ...mirrored([inked(RAINCOAT, "M0-106 44-140 38-108 18-98Z")]),
  ],
  headAt: { x: -2, y: -150, reach: 58 },
  head: (expression) => [
    inked(GREY, oval(-38, -10, 11) + oval(38, -10, 11)),
    inked(GREY, oval(0, 0, 38, 35)),
    flat(FUR, oval(-4, 18, 22, 15)),
    put(eyes(expression, { lid: GREY, radius: 10.5 }), -4, -6),
    put(mouth(expression), -4, 19, 0.75),
    inked(INK, oval(-5, 10, 6, 4)),
    inked(BROWN, "M-28-32-22-60Q0-52 22-60L28-32Z"),
    inked(SKY, "M-28-32-26-42H26L28-32Z"),
    inked(BROWN, "M-52-28Q0-42 52-28Q0-24-52-28Z"),
  ],
  shoulder: { x: 33, y: -104 },
  sleeve: RAINCOAT,
  hand: paw(GREY),
  tool: [line("M-9 10V0H9V10"), inked(BROWN, box(-24, 9, 48, 34, 4)), inked(YELLOW, box(-4, 18, 8, 7, 1))],
  idle: (t) => ({ lean: 0.02 * swing(t, 0.3), headX: 3 * swing(t, 0.2) }),
  voice: syllables(
    { wave: "saw", hz: 190, hold: 0.04, fade: 0.05, slide: -200, volume: 0.25 },
    0.12,
    [1, 1.2, 0.9, 1.3],
  ),
};
