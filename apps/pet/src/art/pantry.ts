// What he eats, drinks and is dosed with. Each reaches about 30 from the origin.
import { box, type Drawing, flat, inked, line, oval, put, tube } from "./drawing.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  MAROON,
  ORANGE,
  PINK,
  RED,
  SKY,
  SLATE,
  SLIME,
  TEAL,
  WHITE,
  YELLOW,
} from "./palette.ts";

export const carrot: Drawing = [
  inked(GREEN, "M3-14Q-6-28 2-31Q8-27 8-21Q14-33 22-27Q19-18 10-12Z"),
  inked(ORANGE, "M-6-15Q10-20 15-6Q6 14-17 29Q-16 3-6-15Z"),
  line("M-9-2l8 3M-12 11l6 2M4 5l-4-2"),
];

const bacon: Drawing = [inked(RED, "M-8-28Q2-20-6-11T-6 8H9Q3-2 10-11T7-31Z"), line("M0-27Q8-19 2-11T1 6", PINK, 3.5)];

function soup(broth: string, bowl: string, garnish: Drawing): Drawing {
  return [inked(broth, oval(0, 2, 28, 8)), ...garnish, inked(bowl, "M-28 2Q-27 28 0 28Q27 28 28 2Q0 16-28 2Z")];
}

export const carrotSoup = soup(ORANGE, BLUE, [put(carrot, 5, -9, 0.8)]);
export const baconSoup = soup(AMBER, YELLOW, [put(bacon, -9, 0, 0.9, -0.3), put(bacon, 11, 1, 0.8, 0.35)]);
export const spoon: Drawing = [
  tube(GREY, "M6 4-22-6", 3),
  inked(GREY, oval(-26, -8, 10, 6)),
  flat(ORANGE, oval(-26, -9, 6, 3)),
];

export const milk: Drawing = [
  inked(BLUE, "M-17-10-10-23V-30H10V-23L17-10Z"),
  inked(WHITE, box(-17, -10, 34, 39)),
  flat(INK, `M-16-2Q-4-6-3 3T-16 11ZM16 10Q3 8 4 18T16 24Z${oval(8, -2, 4, 3)}${oval(-8, 21, 4, 3)}`),
  line("M-10-23H10"),
];

export const water: Drawing = [
  inked(WHITE, "M-19-26H19L14 27H-14Z"),
  inked(BLUE, "M-17.5-11Q-9-17 0-11T17.5-11L14 27H-14Z"),
  line("M-8-1-6 18", SKY, 4),
];

export const bonbon: Drawing = [
  inked(YELLOW, "M-14 0-31-13Q-26 0-31 13ZM14 0 31-13Q26 0 31 13Z"),
  inked(BROWN, oval(0, 0, 18, 16)),
  line("M-10-4Q-5-11 0-4T10-4", FUR, 3),
  inked(RED, "M2 8Q12 22 6 26T-3 21Z"),
];

export const bottle: Drawing = [
  inked(AMBER, "M-5-29H5V-15Q14-10 14-2V27Q14 31 10 31H-10Q-14 31-14 27V-2Q-14-10-5-15Z"),
  inked(RED, box(-6, -33, 12, 6, 2)),
  inked(FUR, "M-14 2H14V21H-14Z"),
  line("M-10 8l5 7m0-7-5 7M-2.5 8l5 7m0-7-5 7M5 8l5 7m0-7-5 7", MAROON, 1.8),
];

export const cocktail: Drawing = [
  line("M0 2V26M-13 28H13M4-14 15-31H24"),
  inked(WHITE, "M-25-20H25L0 6Z"),
  inked(PINK, "M-18-13H18L0 6Z"),
  inked(SLIME, oval(-22, -20, 9)),
];

export const syringe: Drawing = [
  line("M0 16V34"),
  tube(GREY, "M0-18V-28M-8-29H8", 2),
  inked(WHITE, box(-9, -18, 18, 35)),
  inked(YELLOW, box(-9, -5, 18, 22)),
  line("M-14-18H14M-9 3h7M-9 10h7"),
];

export const pill: Drawing = [inked(WHITE, box(-20, -9, 40, 18, 9)), inked(RED, "M0-9H11A9 9 0 0 1 11 9H0Z")];
const cross = "M-4-12H4V-4H12V4H4V12H-4V4H-12V-4H-4Z";

export const medicine: Drawing = [
  inked(TEAL, box(-18, -17, 36, 46, 7)),
  inked(WHITE, box(-14, -29, 28, 12)),
  put([inked(WHITE, cross)], 0, 6, 1.05),
];

export const firstAid: Drawing = [
  tube(SLATE, "M-10-16V-24H10V-16", 2),
  inked(RED, box(-28, -16, 56, 42, 7)),
  put([flat(WHITE, cross)], 0, 5, 1.2),
];

export const thermometer: Drawing = [
  tube(WHITE, "M0 0 40-10", 5),
  line("M4-1 34-8.5", RED, 2.5),
  inked(RED, oval(42, -10.5, 6)),
];

export const icePack: Drawing = [
  inked(GREY, box(-8, -24, 16, 10)),
  inked(BLUE, "M-30 6Q-32-12-6-15H6Q32-12 30 6Q0 16-30 6Z"),
  line("M-6-14-12-3M6-14 12-3M0-14V-4"),
];
