import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../art/drawing.ts";
import {
  AMBER,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../../art/palette.ts";
import { broom } from "../../art/things.ts";
import { bounce, swing } from "../../rabbit/pose.ts";
import { beak, bill, eyes } from "../faces.ts";
import type { Figure } from "../figure.ts";
import { mirrored, syllables, wingTip } from "./parts.ts";

const RUSSET = "#e8a15c";
const TAWNY = "#a9774e";
const MOURNING = "#3b3644";
const BALD = "#e9a3a0";
const UNIFORM = "#4668b8";

function claw(colour: string, height: number): Drawing {
  return [tube(colour, `M0 ${-height}V-5M-13-2 0-6 14-2M0-6 2 0`, 3.5)];
}

function curler(colour: string): Drawing {
  return [inked(colour, box(-13, -8, 26, 16, 5)), line("M-4-7V7M3-7V7", INK, 1.6), inked(WHITE, oval(11, 0, 4, 7))];
}

const DAISY: Drawing = [flat(WHITE, star(6, 8, 4.5)), flat(YELLOW, oval(0, 0, 2.6))];

export const hen: Figure = {
  legs: mirrored(
    [tube(YELLOW, "M0-40V-8", 4), inked(PINK, "M-10 1Q-12-12 4-12Q22-12 22 1Z"), inked(WHITE, oval(13, -12, 6))],
    18,
  ),
  tail: {
    x: 40,
    y: -62,
    drawing: [
      inked(BROWN, "M0 10Q44 8 48-20Q24-26 0-4Z"),
      inked(RUSSET, "M0 4Q42-14 38-46Q10-40-4-8Z"),
      inked(FUR, "M-4-2Q26-30 14-60Q-8-44-10-10Z"),
    ],
  },
  body: [
    inked(PURPLE, "M-24-122Q-62-92-56-32Q0-18 56-32Q62-92 24-122Z"),
    ...[
      [-38, -84],
      [38, -82],
      [-42, -48],
      [42, -48],
      [-14, -96],
      [16, -98],
    ].map(([x, y]) => put(DAISY, x, y)),
    inked(WHITE, "M-28-76H28Q34-40 20-36Q14-28 7-34Q0-26-7-34Q-14-28-20-36Q-34-40-28-76Z"),
    line("M-52-76H52M-10-62H10V-54Q0-44-10-54Z"),
    inked(RUSSET, "M-26-128-32-106-18-110-12-98 0-108 12-98 18-110 32-106 26-128Z"),
  ],
  headAt: { x: -2, y: -152, reach: 58 },
  head: (expression) => [
    inked(RED, "M-18-28Q-34-52-16-54Q-14-72 0-62Q14-74 17-54Q34-52 18-28Z"),
    inked(RUSSET, oval(0, 0, 40, 37)),
    put(curler(SKY), -30, -32, -1, -0.75),
    put(curler(PINK), 31, -31, 1, 0.75),
    put(curler(PINK), -44, -6, -0.9, -1.4),
    put(curler(SKY), 45, -4, 0.9, 1.4),
    inked(RED, "M-6 22Q-24 42-14 50Q-6 52-5 40Q-2 53 6 49Q14 40-2 22Z"),
    put(eyes(expression, { lid: SKY, radius: 11.5, lashes: true }), -4, -7),
    put(beak(expression, YELLOW), -5, 14, 0.95),
  ],
  shoulder: { x: 36, y: -102 },
  sleeve: RUSSET,
  hand: wingTip(RUSSET),
  tool: [put(broom, 0, 28, 1.9)],
  // She holds her head still and then jerks it, to miss nothing.
  idle: (t) => ({
    headX: 5 * Math.round(swing(t, 0.6)),
    tilt: 0.1 * Math.round(swing(t, 0.35)),
    wag: 0.08 * swing(t, 1.4),
  }),
  voice: [
    ...syllables({ wave: "saw", hz: 520, fade: 0.06, slide: -1500, volume: 0.3 }, 0.11, [1, 1, 1.1, 1]),
    { wave: "saw", hz: 700, at: 0.48, hold: 0.14, fade: 0.1, slide: 1400, volume: 0.3 },
  ],
};

const SLATE_BOARD: Drawing = [
  inked(WOOD, box(-34, -52, 66, 50)),
  inked("#2f6b4f", box(-28, -46, 54, 38, 1)),
  line("M-23-19-17-36-11-19M-21-24H-13M-6-19V-36Q7-33-4-28Q9-22-6-19M21-33Q10-39 9-27T21-21", WHITE, 2.4),
];

export const owl: Figure = {
  legs: mirrored(claw(AMBER, 22), 18),
  body: [
    inked(TAWNY, oval(0, -64, 50, 52)),
    inked(FUR, oval(0, -58, 27, 42)),
    line("M-14-66q4 6 8 0M4-66q4 6 8 0M-5-52q4 6 8 0M-14-38q4 6 8 0M4-38q4 6 8 0", TAWNY, 2.4),
    ...mirrored([
      inked(TEAL, "M14-108Q50-100 51-60Q50-42 42-34L22-40Q28-76 14-108Z"),
      flat(YELLOW, oval(30, -62, 2.6) + oval(29, -49, 2.6)),
    ]),
    inked(WHITE, [-16, -8, 0, 8, 16].map((x) => oval(x, -85 - (x * x) / 44, 4.2)).join("")),
  ],
  headAt: { x: 0, y: -136, reach: 64 },
  head: (expression) => [
    inked(TAWNY, "M-50-14Q-62-32-60-50Q-44-42-32-38Q0-46 32-38Q44-42 60-50Q62-32 50-14Q62 40 0 42Q-62 40-50-14Z"),
    flat(FUR, oval(-24, 2, 26, 28) + oval(20, 2, 26, 28)),
    put(eyes(expression, { lid: TAWNY, radius: 15, apart: 22, white: "#ffe27a", lashes: true }), -2, 2),
    line(`${oval(-24, 3, 21)}${oval(20, 3, 21)}M-45-2l-8-8M41-2l9-8`, RED, 3.4),
    put(beak(expression, ORANGE), -2, 24, 0.66),
    inked(SLATE, "M-24-54V-38Q0-30 24-38V-54Z"),
    inked(SLATE, "M-46-58 0-72 46-58 0-46Z"),
    line("M0-59 34-52V-38", YELLOW, 3),
    inked(YELLOW, "M34-40 39-27H29Z"),
  ],
  shoulder: { x: 40, y: -86 },
  sleeve: TEAL,
  hand: wingTip(TAWNY),
  tool: [put(SLATE_BOARD, -14, 6)],
  idle: (t) => ({ tilt: 0.24 * swing(t, 0.22) ** 5, headY: 1.5 * swing(t, 0.5) }),
  voice: syllables({ wave: "sine", hz: 400, hold: 0.1, fade: 0.14, slide: -180, volume: 0.7 }, 0.26, [1.1, 0.95, 1.1]),
};

const BADGE: Drawing = [inked(YELLOW, star(5, 12, 6))];

export const goose: Figure = {
  legs: mirrored([tube(ORANGE, "M0-36V-6", 4.5), inked(ORANGE, "M-4-10-12 2 0-1 9 3 15-2 27 0 5-11Z")], 16),
  tail: { x: 38, y: -54, drawing: [inked(WHITE, "M-6-18Q20-14 38-32Q38-20 32-14L40-14Q30 14-8 18Z")] },
  body: [
    inked(WHITE, oval(2, -52, 46, 27)),
    tube(WHITE, "M0-108Q12-140-4-178", 21),
    inked(UNIFORM, "M-18-118Q-56-108-47-52Q0-40 48-52Q52-108 20-118Z"),
    inked(SLATE, "M-48-62Q0-52 49-62V-50Q0-38-47-50Z"),
    inked(YELLOW, box(-12, -58, 18, 15)),
    inked(SKY, "M-17-121-14-104-1-112 13-104 19-121 0-115Z"),
    inked(NAVY, "M-1-112 5-84-2-76-8-84Z"),
    put(BADGE, -24, -86),
    line("M14-88l8 5 8-5M14-80l8 5 8-5", YELLOW, 3),
    line(`${oval(30, -40, 6)}${oval(42, -35, 6)}M32-52V-46`, SLATE, 3),
  ],
  headAt: { x: -8, y: -188, reach: 56, back: 36 },
  head: (expression) => [
    inked(WHITE, oval(0, 0, 30, 28)),
    put(eyes(expression, { lid: WHITE, radius: 9.5 }), -3, -4),
    put(
      bill(
        expression,
        [inked(ORANGE, "M2 1Q0-12-16-11Q-30-6-52-5Q-60-1-52 3Z"), flat(INK, oval(-22, -4, 3, 1.5))],
        [inked(ORANGE, "M2 0H-48Q-48 9-28 10Q-4 14 2 0Z")],
      ),
      -6,
      15,
    ),
    inked(UNIFORM, "M-26-30-38-50Q-8-68 36-44L26-26Z"),
    inked(WHITE, "M-27-34Q0-38 28-31L26-23Q0-29-26-26Z"),
    inked(SLATE, "M-27-28Q-44-24-46-17Q-16-26 10-26Z"),
    put(BADGE, -8, -45, 0.8),
  ],
  shoulder: { x: 34, y: -100 },
  sleeve: UNIFORM,
  hand: wingTip(WHITE),
  tool: [tube(SLATE, "M3 14-12-48M-1-8-14-4", 6)],
  idle: (t) => ({
    lean: 0.035 * swing(t, 0.7),
    headX: -3 * swing(t, 0.7),
    headY: -3 * bounce(t, 1.4),
    wag: 0.15 * swing(t, 2.8),
  }),
  voice: [
    ...syllables({ wave: "sine", hz: 2300, fade: 0.04, volume: 0.25 }, 0.035, [1, 1.1, 1, 1.1, 1, 1.1]),
    ...syllables(
      { wave: "saw", hz: 310, at: 0.32, hold: 0.1, fade: 0.05, slide: 500, noise: 0.6, volume: 0.4 },
      0.24,
      [1, 1.12],
    ),
  ],
};

const shovel: Drawing = [
  tube(WOOD, "M0-44V44M-8-46H8", 4),
  inked(GREY, "M-16 42H16V62Q14 78 0 84Q-14 78-16 62Z"),
  line("M0 44V62", INK, 2),
];

export const vulture: Figure = {
  legs: mirrored(claw(GREY, 44), 14),
  tail: { x: 24, y: -52, drawing: [inked(MOURNING, "M-14-14 8-22Q20 8 40 30L20 26 22 38Q-4 20-14-14Z")] },
  body: [
    inked(MOURNING, "M-34-140Q-30-166-8-156Q40-190 48-134Q50-76 28-36H-26Q-42-90-34-140Z"),
    inked(WHITE, "M-22-140H10L-6-84Z"),
    inked(MOURNING, "M-17-124-6-119 5-124V-111L-6-116-17-111Z"),
    line("M-6-84V-38", GREY, 1.6),
    tube(YELLOW, "M16-140Q24-110 14-62", 5),
    line("M16-124h4M17-113h4M16-102h4M15-91h4M14-80h4M12-69h4", INK, 1.5),
    inked(
      FUR,
      "M-36-140Q-46-152-32-158Q-28-172-14-166Q0-176 8-164Q24-166 22-152Q32-140 18-136Q12-124 0-131Q-12-122-20-132Q-34-126-36-140Z",
    ),
    tube(BALD, "M-6-150Q0-186-28-180", 13),
  ],
  headAt: { x: -38, y: -174, reach: 66, back: 44 },
  head: (expression) => [
    inked(BALD, oval(0, 0, 28, 27)),
    line("M12 17q6-1 9-6", INK, 1.6),
    put(eyes(expression, { lid: "#a9869f", radius: 9.5, heavy: 0.28 }), -2, -5),
    put(
      bill(
        expression,
        [inked(FUR, "M2 1Q0-13-18-13Q-50-14-46 18Q-40 4-30 3Z"), inked(SLATE, "M-33-10Q-49-4-46 18Q-41 5-33 3Z")],
        [inked(FUR, "M2 0H-32Q-26 12-10 11Q0 9 2 0Z")],
      ),
      -6,
      15,
    ),
    put(
      [
        inked(MOURNING, "M-18 0-21-46H21L18 0Z"),
        inked(PURPLE, "M-18-2-19-13H19L18-2Z"),
        inked(MOURNING, box(-31, -4, 62, 8, 4)),
        line("M0-39V-20M-6-33H6", FUR, 3),
      ],
      5,
      -27,
      1,
      0.14,
    ),
    put([inked(WHITE, star(5, 9, 5)), flat(GREEN, oval(0, 0, 2))], 24, -33),
  ],
  shoulder: { x: 30, y: -102 },
  sleeve: MOURNING,
  hand: wingTip(WHITE),
  tool: [put(shovel, 0, 12)],
  idle: (t) => ({ lean: -0.02 - 0.02 * swing(t, 0.2), headY: 3 * swing(t, 0.2), tilt: 0.05 * swing(t, 0.1) }),
  voice: [
    ...syllables({ wave: "saw", hz: 98, hold: 0.14, fade: 0.12, slide: -40, noise: 1.6, volume: 0.35 }, 0.3, [1.2, 1]),
    { wave: "sine", hz: 196, at: 0.66, fade: 0.9, volume: 0.6 },
  ],
};
