import { box, flat, inked, line, oval, put, star, tube } from "../art/drawing.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  GREEN,
  GREY,
  INK,
  NAVY,
  ORANGE,
  PURPLE,
  RED,
  SLATE,
  TEAL,
  WHITE,
  YELLOW,
} from "../art/palette.ts";
import type { Costume } from "./costume.ts";

export const TEENAGERS: Partial<Record<string, Costume>> = {
  nerd: {
    belly: -2,
    shoes: BROWN,
    cloth: (band) => [band(WHITE, 0, 0.56), band(GREEN, 0.56, 1)],
    front: [
      line("M-13-76V-44M13-76V-44", NAVY, 4),
      inked(RED, "M0-67-15-75V-59ZM0-67 15-75V-59Z"),
      inked(RED, oval(0, -67, 3.5)),
      put(
        [
          inked(GREY, box(-9, -12, 18, 24, 2)),
          flat("#c9f0b4", box(-6, -9, 12, 6, 1)),
          line("M-4 2h0M0 2h0M4 2h0M-4 7h0M0 7h0M4 7h0", INK, 2.4),
        ],
        6,
        -30,
        1,
        0.12,
      ),
    ],
    headgear: () => [
      inked(BROWN, "M-46-16Q-48-52 0-52T46-16Q40-34 8-34L0-43-8-34Q-40-34-46-16Z"),
      line("M2-52Q0-66 10-68M2-52Q8-60 16-59"),
    ],
    trimmings: [
      line(`${box(-39, -28, 36, 36, 8)}${box(3, -29, 36, 37, 8)}M-39-16-48-18M39-16 48-18`, INK, 5.5),
      inked(WHITE, box(-4, -18, 8, 12, 1)),
      line("M-9 27H9", BLUE, 2.6),
    ],
  },
  jock: {
    belly: 5,
    shoes: RED,
    cloth: (band) => [band(ORANGE, 0, 0.68), band(NAVY, 0.68, 1)],
    front: [line("M-8-62H9L-2-40", WHITE, 6), line("M-22-30-18-17M22-30 18-17", WHITE, 3), line("M0-18V-5")],
    headgear: () => [
      inked(YELLOW, "M-26-38-24-56-14-50-9-64 0-54 9-64 14-50 24-56 26-38Z"),
      inked(BLUE, "M-38-40Q0-52 38-40L46-25Q0-38-46-25Z"),
      line("M-40-33Q0-45 40-33", WHITE, 3),
    ],
    trimmings: [
      line("M-31 12H-19M21 13H33", INK, 4.5),
      put([inked("#f2c894", box(-11, -4, 22, 8, 3)), flat(WHITE, box(-3, -2, 6, 4, 1))], -36, 29, 1, 0.5),
    ],
  },
  "show-off": {
    sleeves: "#ff62b0",
    shoes: YELLOW,
    parting: 0.42,
    cloth: (band) => [band("#ff62b0", 0, 0.7), band(WHITE, 0.7, 1)],
    front: [
      inked(PURPLE, "M-10-80H10L8-31H-8Z"),
      tube(YELLOW, "M-14-78Q0-44 14-78", 2),
      put([inked(YELLOW, star(5, 15, 7))], 0, -49),
    ],
    headgear: () => [
      inked(YELLOW, "M-42-22Q-50-46-30-52Q-52-70-26-82Q14-92 36-58Q48-42 42-22Q30-38 0-36T-42-22Z"),
      line("M-26-54Q-4-60 12-44M-24-72Q8-76 26-46", "#d9a21b", 2.4),
    ],
    trimmings: [
      ...[-21, 21].map((x) => put([flat("#ff62b044", star(5, 29, 19)), line(star(5, 29, 19), "#e0308c", 3.6)], x, -9)),
    ],
  },
  rebel: {
    sleeves: SLATE,
    shoes: SLATE,
    parting: 0.5,
    cloth: (band) => [band(SLATE, 0, 0.7), band(TEAL, 0.7, 1)],
    front: [
      line(`${oval(0, -50, 12)}M-10-36 0-66 10-36M-15-47 15-51`, RED, 3.4),
      line("M-18-22h9M-16-17h7M8-20h9", WHITE, 2.4),
      inked(WHITE, "M-22-77-29-66-16-72ZM22-77 29-66 16-72Z"),
    ],
    headgear: () => [inked(GREEN, "M-12-34-32-70-14-62-17-94-4-72 2-104 9-72 22-92 17-60 34-68 12-34Q0-28-12-34Z")],
    marks: [line(`${oval(56, 3, 5)}${oval(58, 14, 5)}`, AMBER, 2.8)],
    trimmings: [line("M-30 4Q-18 12-6 5M31 4Q18 14 6 5", INK, 4)],
  },
};
