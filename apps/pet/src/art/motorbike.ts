import { box, type Drawing, inked, line, oval, put, tube } from "./drawing.ts";
import { GREY, INK, SLATE, WHITE, YELLOW } from "./palette.ts";

export const wheel: Drawing = [
  inked(SLATE, oval(0, 0, 27)),
  inked(WHITE, oval(0, 0, 16)),
  line("M-15 0H15M0-15V15M-11-11 11 11M11-11-11 11", INK, 1.5),
  inked(GREY, oval(0, 0, 5)),
];

/** It faces left, is 200 long, and has its saddle 76 above the origin, which is on the ground. */
export function motorbike(colour: string): Drawing {
  return [
    put(wheel, -70, -27),
    put(wheel, 68, -27),
    tube(GREY, "M-70-27-44-102-26-108", 5),
    tube(SLATE, "M-30-107-18-110", 6),
    inked(GREY, box(-30, -56, 54, 32, 8)),
    line("M-22-47H0M-22-40H0M-22-33H0", INK, 2),
    inked(colour, "M-98-46Q-76-70-46-48L-50-42Q-74-58-94-40ZM14-66H78Q100-62 102-46Q70-66 38-44H22Z"),
    inked(colour, "M-46-76Q-30-94-4-82L16-70V-56H-40Z"),
    inked(SLATE, "M2-76Q30-70 48-78H76Q82-66 72-64H6Z"),
    tube(GREY, "M4-24H44L96-32", 6),
    inked(YELLOW, "M-50-96Q-70-100-70-86T-52-76Z"),
  ];
}
