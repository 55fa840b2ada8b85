// What he plays, washes, studies and is punished with. Each reaches about 30 from the origin.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "./drawing.ts";
import {
  BLUE,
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
} from "./palette.ts";

export const ball: Drawing = [
  inked(WHITE, oval(0, 0, 26)),
  flat(
    INK,
    "M0-11 10-3 6 9H-6L-10-3ZM-8-25H8L0-19ZM21-15 26 0 18-6ZM-21-15-26 0-18-6ZM21 15 8 25 11 16ZM-21 15-8 25-11 16Z",
  ),
  line("M0-11V-20M10-3 19-6M6 9 12 17M-6 9-12 17M-10-3-19-6", INK, 2),
];

export function television(screen: string, picture: Drawing): Drawing {
  return [
    line("M-12-31 0-18 14-31M-18 24-21 30M18 24 21 30"),
    inked(WOOD, box(-30, -18, 60, 43, 6)),
    inked(screen, box(-25, -13, 41, 33, 7)),
    flat(INK, oval(23, -6, 2.5) + oval(23, 3, 2.5)),
    put(picture, -4.5, 3.5),
  ];
}

export const testCard: Drawing = [YELLOW, GREEN, RED, BLUE].map((colour, index) =>
  flat(colour, box(-16 + 8 * index, -12, 8, 24, 0.5)),
);

export const book: Drawing = [
  inked(WHITE, "M0-12Q-12-26-26-23V10H26V-23Q12-26 0-12Z"),
  inked(GREEN, "M0-10-30-17V18L0 25 30 18V-17Z"),
  line("M0-10V25"),
  line("M8-3 23-6.5M8 4 19 1.5", YELLOW, 3),
];

export const sword: Drawing = [
  inked(WHITE, "M-4 12V-24Q-3-32 4-37V12Z"),
  flat(RED, "M-2.5-24Q-2-30 2.5-34V-12L0-18-2.5-14Z"),
  tube(NAVY, "M0 15V29", 3),
  tube(YELLOW, "M-8 13H8", 2),
];
export const clash: Drawing = [inked(RED, star(9, 32, 19)), put(sword, 0, 2, 0.9, 0.7), put(sword, 0, 2, -0.9, -0.7)];

export const gamepad: Drawing = [
  inked(PURPLE, "M-16-17H16Q28-17 31 10Q32 23 22 21L11 11H-11L-22 21Q-32 23-31 10Q-28-17-16-17Z"),
  line("M-22-3h13M-15.5-9.5v13", INK, 4.5),
  inked(YELLOW, oval(11, 0, 4)),
  inked(RED, oval(20, -7, 4)),
];

export const heart: Drawing = [
  inked(RED, "M0 26Q-30 4-28-11Q-26-25-13-24Q-4-23 0-14Q4-23 13-24Q26-25 28-11Q30 4 0 26Z"),
  line("M-19-10Q-18-16-13-16", WHITE, 3.5),
];
export const thumb: Drawing = [
  inked(BLUE, oval(0, 0, 24)),
  flat(WHITE, "M-6-3 0-16Q7-15 4-5H14Q17-3 12 12H-6ZM-15-3h7v15h-7Z"),
];
export const smartphone: Drawing = [
  inked(SLATE, box(-18, -30, 36, 60, 6)),
  flat(SKY, box(-13, -24, 26, 44, 2)),
  put(thumb, 0, -2, 0.5),
  flat(GREY, oval(0, 25, 2.5)),
];
export const handset: Drawing = [inked(RED, "M-4-30Q-24 0-4 30L12 27Q16 18 8 13L-2 14Q-8 0-2-14L8-13Q16-18 12-27Z")];

function bunny(fur: string): Drawing {
  return [
    inked(fur, oval(-7, -16, 5, 14) + oval(7, -16, 5, 14)),
    inked(fur, oval(0, 8, 17, 15)),
    flat(INK, oval(-6, 5, 2.2) + oval(6, 5, 2.2)),
    line("M-6 12Q0 18 6 12"),
  ];
}
export const friends: Drawing = [put(bunny(WOOD), 14, 2, 1, 0.2), put(bunny(FUR), -13, 5, 1, -0.2)];

export const partyHat: Drawing = [
  inked(PURPLE, "M0-22 19 25Q0 32-19 25Z"),
  line("M-6-3 8 4M-12 12 13 18", YELLOW, 4),
  inked(RED, oval(0, -24, 6)),
];
export const dunceCap: Drawing = [inked(WHITE, "M0-32 21 26Q0 33-21 26Z"), line("M-5 2V20Q9 20 9 11T-5 2Z", RED, 3.5)];
export const wizardHat: Drawing = [
  inked(NAVY, oval(0, 22, 34, 8)),
  inked(NAVY, "M-19 20Q-10-14 14-32Q8-6 19 20Q0 26-19 20Z"),
  put([flat(YELLOW, star(5, 9, 4))], 0, 7),
];

export const die: Drawing = [
  inked(RED, "M0-29 26-14V14L0 29-26 14V-14Z"),
  inked(PINK, "M0-16 17 12H-17Z"),
  line("M0-29V-16L26-14 17 12 26 14M0-16-26-14-17 12-26 14M-17 12 0 29 17 12", INK, 2),
  line("M-3-1 1-4V7"),
];

export const bubble: Drawing = [inked("#e6f6ffcc", oval(0, 0, 10)), line("M-5-2Q-4-5-1-5", WHITE, 2)];
export const toothbrush: Drawing = [
  inked(WHITE, box(-30, -11, 20, 10, 2)),
  line("M-23-9v6M-17-9v6", INK, 1.5),
  tube(TEAL, "M-29 1H29", 4),
  tube(PINK, "M-29-15q4-5 8 0t9-1", 3),
];
export const soap: Drawing = [
  inked(PINK, box(-28, -4, 50, 29, 11)),
  line("M-15 8H6", WHITE, 4),
  put(bubble, 16, -10, 1.3),
  put(bubble, -6, -19, 0.9),
  put(bubble, -22, -12, 0.6),
];
export const duck: Drawing = [
  inked(ORANGE, "M-12-14-24-10-12-6Z"),
  inked(YELLOW, "M-10-3Q-19-22-4-22Q8-21 3-5Q12-2 19-9Q22 14 0 14Q-20 13-10-3Z"),
  flat(INK, oval(-6, -14, 2)),
];

export const tub: Drawing = [
  tube(YELLOW, "M-17 20-20 26M17 20 20 26", 2),
  inked(WHITE, "M-27-2Q-30-12-20-11Q-17-20-8-13Q0-19 6-12Q16-18 19-10Q30-12 27-2Z"),
  inked(SKY, "M-28 0H28Q28 22 10 22H-10Q-28 22-28 0Z"),
  inked(WHITE, box(-31, -4, 62, 6)),
];

export const broom: Drawing = [
  tube(WOOD, "M0-34V8", 2.5),
  inked(YELLOW, "M-6 8H6Q14 18 16 32H-16Q-14 18-6 8Z"),
  inked(RED, box(-8, 6, 16, 6, 2)),
  line("M-6 21-8 31M1 21V31M7 22 9 31", INK, 1.6),
];

export const perfume: Drawing = [
  line("M4-17H14"),
  inked(RED, oval(21, -15, 9, 7)),
  inked(YELLOW, box(-9, -22, 14, 14)),
  inked(PURPLE, "M-12-8H8L20 7 10 28H-14L-24 7Z"),
  line("M-14 6-9 19", WHITE, 3),
  line("M-15-19-27-25M-15-16H-29", PURPLE, 2.5),
];

export const backpack: Drawing = [
  tube(SLATE, "M-8-20Q0-34 8-20", 1.5),
  inked(BLUE, "M-23 23V-2Q-22-22 0-22T23-2V23Q23 29 17 29H-17Q-23 29-23 23Z"),
  inked(YELLOW, box(-14, 5, 28, 17, 4)),
  line("M-22-4Q0 2 22-4M-14 11H14"),
];

export const school: Drawing = [
  line("M0-18V-32"),
  inked(GREEN, "M0-32H14V-23H0Z"),
  inked(YELLOW, box(-26, -1, 52, 29, 1)),
  inked(RED, "M-31 0 0-20 31 0Z"),
  inked(BROWN, "M-6 28V12Q0 6 6 12V28Z"),
  inked(SKY, box(-21, 8, 9, 9, 1) + box(12, 8, 9, 9, 1)),
  inked(WHITE, oval(0, -7, 4)),
];

export const pencil: Drawing = [
  inked(PINK, box(-5, -30, 10, 12)),
  inked(YELLOW, "M-5-21H5V16H-5Z"),
  inked(FUR, "M-5 16H5L0 29Z"),
];
export const homework: Drawing = [
  inked(WHITE, box(-26, -28, 42, 55)),
  line("M-18-16H8M-18-6H6M-18 4H0M-18 14H-6", BLUE, 2.5),
  put(pencil, 15, 0, 0.95, 0.5),
];

export const tree: Drawing = [
  inked(GREEN, oval(0, 27, 28, 5)),
  inked(BROWN, "M-5 27-4 0H4L6 27Z"),
  inked(GREEN, "M-16 8Q-32 4-24-10Q-26-26-10-24Q0-37 11-24Q28-26 24-10Q32 5 15 8Z"),
  flat(RED, oval(-11, -9, 3.5) + oval(6, -17, 3.5) + oval(12, -2, 3.5)),
];

export const flowers: Drawing = [
  inked(GREEN, "M0 28-14-6H14Z"),
  ...[-13, 13, 0].map((x) =>
    put([inked(x ? RED : PINK, star(6, 13, 9)), inked(YELLOW, oval(0, 0, 3.5))], x, x ? -10 : -20),
  ),
];
export const cap: Drawing = [
  inked(RED, "M10 6H52Q50-6 22-4Z"),
  inked(RED, "M-30 6Q-30-22 0-22T30 6Z"),
  line("M0-22Q10-10 8 6"),
];

export const whistle: Drawing = [
  line("M-22-2Q-36-24-14-26T-14-8", RED),
  inked(GREY, "M-6-10H30V2H12A19 19 0 1 1-6-10Z"),
  inked(SLATE, oval(-6, 9, 6)),
  line("M8-10V-5H16V-10M12-18l3-8M22-16l7-6"),
];
export const megaphone: Drawing = [
  tube(SLATE, "M-12 6-14 22", 4),
  inked(WHITE, "M-20-7 18-23V23L-20 7Z"),
  inked(RED, box(-30, -9, 14, 18, 5)),
  inked(RED, oval(19, 0, 7, 23)),
];
export const slipper: Drawing = [
  inked(BLUE, "M0-31Q18-30 15-6Q10 6 11 20Q10 31 0 31T-11 20Q-10 8-14-6Q-17-30 0-31Z"),
  tube(YELLOW, "M-12 5Q-9-10 0-18Q9-10 12 5", 2.5),
];
export const whip: Drawing = [
  line("M-14 6Q-2-34 20-24T6-2Q-2 14 26 14", INK, 5),
  line("M-14 6Q-2-34 20-24T6-2Q-2 14 26 14", WOOD, 2),
  tube(BROWN, "M-23 27-14 6", 5),
  line("M28 7l4-4M29 20l4 4", RED),
];
