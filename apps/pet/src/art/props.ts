// What a caller may bring. Each reaches about 30 from the origin.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "./drawing.ts";
import { entryOf } from "./entry.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREY,
  INK,
  MAROON,
  ORANGE,
  PINK,
  RED,
  SKY,
  SLATE,
  WHITE,
  WOOD,
  YELLOW,
} from "./palette.ts";
import { bottle, carrot, syringe } from "./pantry.ts";
import { ball, book, flowers, smartphone } from "./things.ts";

export const banknote: Drawing = [
  inked("#8fd47a", box(-28, -14, 56, 28, 2)),
  flat("#d5f2c4", oval(0, 0, 11)),
  line("M5-5Q-7-8-4-1Q8 1 3 6Q-1 8-5 5M0-10V10M-21 0h2M19 0h2", "#2f6b4f", 2.4),
];

export const beerMug: Drawing = [
  tube(SKY, "M14-10Q30-10 28 4Q28 16 14 16", 3),
  inked(YELLOW, box(-18, -18, 34, 45, 4)),
  line("M-9-4V19M-1-4V19M7-4V19", AMBER, 3),
  inked(WHITE, "M-20-12Q-28-24-15-26Q-10-35-1-29Q10-35 14-26Q25-22 17-12Q10-8 4-13Q0-2-6-12Q-14-8-20-12Z"),
];

export const PROPS = {
  letter: [
    inked(WHITE, box(-29, -19, 58, 39, 2)),
    line("M-28-18 0 5 28-18M-28 19-9-2M28 19 9-2", INK, 2),
    inked(RED, oval(0, 4, 6)),
  ],
  parcel: [
    inked(WOOD, "M-28-12-16-25H30V14L18 27H-28Z"),
    inked(AMBER, box(-28, -12, 46, 39, 1)),
    line("M18-12 30-25", INK, 2),
    line("M-5 26V-12L7-24M-27 7H18L29-5M1-19Q-16-36-12-22Q0-16 14-30Q8-36 1-19", MAROON, 2.6),
    flat(WHITE, box(1, 13, 13, 9, 1)),
  ],
  bottle,
  ball,
  money: [put(banknote, -2, -9, 1, -0.45), put(banknote, 2, -1, 1, -0.1), put(banknote, 0, 11, 1, 0.2)],
  cake: [
    inked(WHITE, oval(0, 23, 32, 6)),
    inked(PINK, box(-24, -6, 48, 28, 4)),
    inked(BROWN, "M-25 4Q-26-10-16-10H16Q26-10 25 4Q20 12 15 3Q10 14 4 3Q-2 12-8 3Q-14 14-19 3Z"),
    tube(SKY, "M0-11V-19", 2),
    inked(YELLOW, "M0-36Q9-24 0-23Q-9-24 0-36Z"),
  ],
  egg: [
    inked(FUR, "M0-28Q20-24 22 6Q20 25 0 25T-22 6Q-20-24 0-28Z"),
    flat(AMBER, oval(8, -8, 2.5) + oval(-9, 4, 2) + oval(11, 6, 1.8)),
    inked(AMBER, "M-28 12-18 17-12 11-4 18 4 12 11 18 18 11 28 13Q22 30 0 30T-28 12Z"),
  ],
  phone: smartphone,
  guitar: [
    put(
      [
        inked(AMBER, "M0-8Q16-8 13 4Q11 9 16 14Q24 34 0 35Q-24 34-16 14Q-11 9-13 4Q-16-8 0-8Z"),
        inked(BROWN, box(-3.5, -32, 7, 34, 1)),
        inked(WOOD, box(-6, -42, 12, 13)),
        flat(INK, oval(0, 11, 6) + box(-7, 23, 14, 4, 1)),
        line("M-1.4-32V24M1.4-32V24", FUR, 0.9),
      ],
      0,
      2,
      1,
      0.5,
    ),
  ],
  trophy: [
    tube(YELLOW, "M-16-21Q-33-22-26-8Q-22-1-12 0M16-21Q33-22 26-8Q22-1 12 0", 1.5),
    inked(YELLOW, "M-19-28H19Q19 2 4 7V14L11 20H-11L-4 14V7Q-19 2-19-28Z"),
    inked(BROWN, box(-16, 19, 32, 11, 2)),
    put([flat(WHITE, star(5, 8, 3.5))], 0, -13),
  ],
  pot: [
    line("M-10-22q-5-5 0-9t0-7M10-22q-5-5 0-9t0-7", GREY, 3),
    tube(SLATE, "M-22 4H-31M22 4H31", 2.5),
    inked(RED, "M-24-4H24V18Q24 27 14 27H-14Q-24 27-24 18Z"),
    inked(SLATE, oval(0, -17, 5, 4)),
    inked(GREY, "M-27-3Q0-26 27-3Z"),
    flat(WHITE, oval(-12, 10, 3) + oval(0, 16, 3) + oval(12, 10, 3)),
  ],
  clipboard: [
    inked(WOOD, box(-23, -27, 46, 58)),
    inked(WHITE, box(-17, -20, 34, 45, 1)),
    inked(GREY, box(-10, -31, 20, 12)),
    line("M-2-8H12M-2 4H12M-2 16H12", SLATE, 2.4),
    line("M-13-9l3 3 4-6M-13 3l3 3 4-6M-13 13l6 6m0-6-6 6", RED, 2),
  ],
  flowers,
  syringe: [put(syringe, 0, 0, 1, Math.PI)],
  coffin: [
    inked(BROWN, "M-10-34H10L21-14 12 34H-12L-21-14Z"),
    flat(WOOD, "M-7-29H7L15-14 8 29H-8L-15-14Z"),
    line("M0-21V8M-8-11H8", YELLOW, 4),
  ],
  key: [
    put(
      [tube(YELLOW, "M0-6V28H11M0 18H9", 4), inked(YELLOW, oval(0, -17, 15)), inked(WHITE, oval(0, -19, 5))],
      0,
      0,
      1,
      -0.6,
    ),
  ],
  microphone: [
    line("M0 26Q0 38 14 32T28 30", INK, 2.4),
    inked(SLATE, "M-8-6H8L4 28H-4Z"),
    inked(GREY, oval(0, -17, 15)),
    line("M-13-22H13M-14-14H14M-5-30V-5M5-30V-5", SLATE, 1.5),
    inked(RED, box(-10, -6, 20, 6, 2)),
  ],
  book,
  ticket: [
    put(
      [
        inked(ORANGE, "M-31-17H31V-6A6 6 0 0 0 31 6V17H-31V6A6 6 0 0 0-31-6Z"),
        line("M13-13v4M13-4v3M13 4v3M13 11v3", INK, 2),
        put([flat(WHITE, star(5, 11, 5))], -7, 1),
      ],
      0,
      0,
      1,
      -0.25,
    ),
  ],
  // The caramel mongrel of every street in the country.
  dog: [
    tube(AMBER, "M20 14Q32 10 29-4", 3),
    inked(AMBER, "M-14 0H12Q26 10 22 29H-16Z"),
    line("M-6 18V29M4 18V29", INK, 2),
    inked(AMBER, oval(-4, -11, 18, 16)),
    inked(BROWN, "M-16-25Q-34-22-28-2Q-18-6-16-25ZM8-25Q26-22 20-2Q10-6 8-25Z"),
    inked(PINK, box(-8, -2, 8, 12, 4)),
    inked(FUR, oval(-4, -4, 9, 6)),
    flat(INK, oval(-11, -15, 2.4) + oval(3, -15, 2.4) + oval(-4, -7, 4, 3)),
  ],
  chick: [
    line("M-5 20V29h-6M7 20V29h-6", ORANGE, 3.4),
    inked(ORANGE, "M-17-16-30-10-17-5Z"),
    inked(YELLOW, "M-14 0Q-26-24-4-26Q12-24 10-6Q20-4 27-10Q28 23 0 23Q-22 22-14 0Z"),
    line("M0 4Q8 16 16 3M-5-26-8-33M-2-26 2-33", INK, 2),
    flat(INK, oval(-9, -14, 2.6)),
  ],
  helmet: [
    inked(RED, "M-28 4Q-28-27 2-27Q30-26 29 4Q28 18 20 22L-22 27Q-31 22-28 4Z"),
    inked(SKY, "M-27-8H2Q10 0 2 9L-29 12Z"),
    line("M-18-3-22 6", WHITE, 3),
    line("M-8-21Q14-22 22-2", WHITE, 4),
    flat(INK, oval(11, 2, 2.6)),
  ],
  carrot,
  sign: [
    tube(WOOD, "M0 6V32", 3),
    inked(WHITE, box(-30, -32, 60, 40, 2)),
    line("M-21-22H8M-21-12H4M-21-2H8", BLUE, 3.6),
    line("M19-24V-10M19-1v0", RED, 5),
  ],
} satisfies Record<string, Drawing>;

/** What a modder's prop is, nobody knows: it comes wrapped. */
export function propDrawing(id: string): Drawing {
  return entryOf<Drawing>(PROPS, id) ?? PROPS.parcel;
}
