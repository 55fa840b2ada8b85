// The tools of the eight adult lives. Each reaches about 30 from the origin, unless it says otherwise.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "./drawing.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  SLIME,
  WHITE,
  WOOD,
  YELLOW,
} from "./palette.ts";

export const rubberStamp: Drawing = [
  inked(WOOD, "M-5 10-4-8Q-15-14-11-24Q0-35 11-24Q15-14 4-8L5 10Z"),
  inked(BROWN, box(-22, 8, 44, 12)),
  inked(RED, box(-19, 20, 38, 6, 1)),
];

export const form: Drawing = [
  inked(WHITE, box(-21, -27, 42, 54, 1)),
  line("M-13-18H13M-13-10H8M-13-2H2", GREY, 2.6),
  line(`${oval(5, 13, 9)}M1 13l3 4 6-8`, RED, 2.6),
];

/** A heap of paperwork so many sheets high. The origin is under it. */
export function paperwork(sheets: number): Drawing {
  return Array.from({ length: sheets }, (_, index) =>
    inked(index % 4 === 2 ? "#ffe9a8" : WHITE, box(-24 + 4 * Math.sin(index * 2.4), -9 - 8 * index, 48, 9, 1)),
  );
}

export const steam: Drawing = [line("M0 14Q-8 7 0 0T0-14", WHITE, 4)];
export const coffeeCup: Drawing = [
  inked(WHITE, oval(0, 18, 27, 6)),
  tube(WHITE, "M16-4Q31-5 27 5Q24 11 13 10", 1.5),
  inked(WHITE, "M-19-8H19Q19 18 0 18T-19-8Z"),
  inked(BROWN, oval(0, -8, 19, 5)),
];
export const thermos: Drawing = [
  tube(SLATE, "M13-14Q28-12 26 2Q26 14 13 16", 2),
  inked(SLATE, "M-10-20V-26L-21-29-8-33H10V-20Z"),
  inked(RED, box(-14, -21, 28, 52, 5)),
  line("M-13-4H13M-13 14H13M-4-19V29M5-19V29", YELLOW, 1.6),
];

export function flask(colour: string): Drawing {
  return [
    inked(WHITE, "M-7-26H7V-8L24 21Q27 29 18 29H-18Q-27 29-24 21L-7-8Z"),
    inked(colour, "M-13 3H13L24 21Q27 29 18 29H-18Q-27 29-24 21Z"),
    flat(WHITE, oval(-7, 19, 3.5) + oval(7, 13, 2.4)),
    inked(WHITE, box(-10, -30, 20, 6)),
  ];
}
export const testTube: Drawing = [
  inked(WHITE, "M-7-28H7V22A7 7 0 0 1-7 22Z"),
  inked(PINK, "M-7-6H7V22A7 7 0 0 1-7 22Z"),
  line("M-10-28H10"),
];
export const potion: Drawing = [
  inked(WHITE, box(-7, -29, 14, 22, 2)),
  inked(PURPLE, oval(0, 8, 22)),
  flat(WHITE, oval(0, 5, 10, 9) + box(-5, 11, 10, 8, 1)),
  flat(INK, oval(-4, 5, 2.8) + oval(4, 5, 2.8)),
];

export const redCard: Drawing = [inked(RED, box(-14, -20, 28, 40))];
export const boot: Drawing = [
  line("M-20 16v6M-9 16v6M10 16v6M21 16v6", INK, 4.5),
  inked(ORANGE, "M-27-16Q-16-8-6-16Q2-2 22 0Q32 4 28 16H-27Z"),
  line("M-4-6l6-4M4-1l5-5M-20 8Q-6 10 0 3", WHITE, 2.6),
];
export const crutch: Drawing = [tube(WOOD, "M-9-28-2 10V32M9-28 2 10M-6-8H6", 2), tube(PINK, "M-12-29H12", 4)];

/** It reaches 40. */
export const deliveryBox: Drawing = [
  inked(RED, box(-38, -38, 76, 76, 6)),
  line("M-38-22H38"),
  line("M-10-8V24M-16-8V2Q-10 10-4 2V-8M12 24V-8Q21 0 13 10", WHITE, 3.4),
];
export const pizzaBox: Drawing = [
  inked(FUR, box(-32, -7, 64, 14, 2)),
  line("M-26 0H-12", GREEN, 4),
  line("M12 0H26", RED, 4),
];
export const spanner: Drawing = [inked(GREY, "M-5-8Q-20-16-9-31L-6-19H6L9-31Q20-16 5-8V26Q0 34-5 26Z")];

export const ringLight: Drawing = [
  flat("#fffbd066", oval(0, 0, 38)),
  tube("#fffbd0", oval(0, 0, 24), 7),
  line("M0 12V22"),
  inked(SLATE, box(-8, -14, 16, 27)),
  flat(RED, oval(0, -7, 3)),
];
/** Its top is at the origin. */
export function tripod(height: number): Drawing {
  return [tube(SLATE, `M0 0V${height - 4}M-20 ${height} 0 ${height - 26} 20 ${height}`, 1.5)];
}
export const openBox: Drawing = [
  inked(WOOD, "M-24-4-36-18-8-16 0-4ZM24-4 37-15 10-18 2-4Z"),
  inked(AMBER, box(-24, -4, 48, 33, 2)),
  flat(FUR, box(-5, -3, 10, 13, 1)),
  line("M8 18H18M8 23H15M-15 24V14m-4 4 4-4 4 4", BROWN, 2),
];

export const rose: Drawing = [
  line("M0-8Q3 10 0 30", "#2f8f3c", 3.4),
  inked(GREEN, "M1 14Q10 2 16 7Q12 17 1 14Z"),
  inked(RED, oval(0, -16, 12)),
  line("M0-16q5-3 2 4t-8-2 8-8", INK, 1.8),
];
export const tambourine: Drawing = [
  inked(RED, oval(0, 0, 25)),
  inked(FUR, oval(0, 0, 18)),
  ...[0, 1, 2, 3, 4].map((fifth) => put([inked(YELLOW, oval(0, -24, 6, 3.5))], 0, 0, 1, fifth * 1.257)),
];

export const rosette: Drawing = [
  inked(GREEN, "M-12 6-20 31-8 26-2 33 2 8ZM12 6 20 31 8 26 2 33-2 8Z"),
  put([inked(YELLOW, star(12, 24, 19)), inked(BLUE, oval(0, 0, 12)), line("M-5 0l4 5 7-10", WHITE, 3)], 0, -8),
];
export const bow: Drawing = [
  inked(RED, "M0 0-14 26-4 22 0 8 4 22 14 26ZM0 0Q-26-22-26-2T0 0Q26-22 26-2T0 0Z"),
  inked(RED, oval(0, 0, 6)),
];
const BLADE: Drawing = [inked(WHITE, "M-6-3Q14-9 34 0L-6 4Z"), tube(YELLOW, `M-4 0H-12${oval(-21, 0, 9, 6)}`, 1.5)];
/** They point right, and are `gape` radians open. */
export function scissors(gape: number): Drawing {
  return [put(BLADE, 0, 0, 1, -gape / 2), put(BLADE, 0, 0, 1, gape / 2)];
}

export const eightBall: Drawing = [
  inked(SLATE, oval(0, 0, 20)),
  flat(WHITE, oval(0, -2, 11)),
  line(oval(0, -6, 3) + oval(0, 2, 4), INK, 2.2),
];
/** It reaches 60. */
export const cue: Drawing = [
  inked(AMBER, "M-1.5-60H1.5L4.5 60H-4.5Z"),
  inked(BROWN, "M-3.6 24H3.6L4.5 60H-4.5Z"),
  flat(BLUE, box(-2.5, -64, 5, 5, 1)),
];
export const tumbler: Drawing = [
  inked(WHITE, "M-13-18H13L10 18H-10Z"),
  inked(YELLOW, "M-12-8H12L10 18H-10Z"),
  line("M-4-3V13M4-3V13", AMBER, 2),
];
export const skull: Drawing = [
  inked(FUR, "M-11 14Q-24 8-22-6Q-19-24 0-24T22-6Q24 8 11 14V24H-11Z"),
  flat(INK, `${oval(-9, -2, 6)}${oval(9, -2, 6)}M0 5 3 11H-3Z`),
  line("M-4 17V24M4 17V24", INK, 2),
];
export const lightBulb: Drawing = [
  inked(GREY, box(-8, 12, 16, 14)),
  inked(YELLOW, "M-9 13Q-24-4-17-16Q0-36 17-16Q24-4 9 13Z"),
  line("M-5-2 0 4 5-2M0 4V12", ORANGE, 2.4),
];

export const marketBag: Drawing = [
  inked(GREEN, "M-16-4Q-28-24-14-26Q-8-34-2-24Q6-16-2-4Z"),
  inked(AMBER, "M4-2 14-30Q24-32 22-22L16-2Z"),
  inked(WHITE, "M-24-6H24L20 29H-20Z"),
  line("M-14-4-12 27M14-4 12 27", RED, 5),
  line("M0-4V27", BLUE, 5),
];
export const streetCorner: Drawing = [
  tube(SLATE, "M0 0V31", 4),
  inked(SLATE, box(-13, -32, 26, 50, 6)),
  ...[RED, YELLOW, SLIME].map((colour, index) => flat(colour, oval(0, -22 + 15 * index, 6))),
  line("M-28 30h12M16 30h12", SKY, 5),
];
