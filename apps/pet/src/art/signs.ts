// The signs of a comic: what floats round a head, and what stands for the weather. Each reaches about 30 from the origin.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "./drawing.ts";
import { AMBER, BLUE, FUR, GREY, INK, ORANGE, RED, SKY, SLIME, WHITE, WOOD, YELLOW } from "./palette.ts";

export const twinkle: Drawing = [inked(YELLOW, star(5, 24, 11))];
export const sparkle: Drawing = [inked(WHITE, star(4, 22, 6))];
export const bang: Drawing = [inked(YELLOW, star(8, 32, 17)), flat(RED, star(8, 17, 9))];
export const drop: Drawing = [inked(BLUE, "M0-24Q20 4 15 14Q10 24 0 24T-15 14Q-20 4 0-24Z")];
export const snore: Drawing = [tube(WHITE, "M-13-14H13L-13 14H13", 5)];
export const note: Drawing = [line("M-8 14V-18L18-24V8", INK, 5), flat(INK, oval(-15, 16, 9, 7) + oval(11, 10, 9, 7))];
export const vein: Drawing = [line("M-20-7Q-7-7-7-20M7-20Q7-7 20-7M20 7Q7 7 7 20M-7 20Q-7 7-20 7", RED, 7)];
export const bolt: Drawing = [inked(YELLOW, "M6-28-15 4H-2L-7 28 15-7H2Z")];
export const query: Drawing = [tube(WHITE, "M-11-11Q-10-24 2-23T9-7Q0-1 0 7M0 23v1", 4)];
export const scribble: Drawing = [line("M-24 4C-20-24 22-22 14 0S-26 14-12-8 34-8 20 8-8 10 0-6 26 0 26 6")];
export const waft: Drawing = [line("M0 24Q-12 12 0 0T0-24", "#7fa32a", 6)];
export const germ: Drawing = [
  inked(SLIME, star(9, 22, 16)),
  flat(INK, oval(-6, -3, 3) + oval(6, -3, 3)),
  line("M-6 8Q0 3 6 8"),
];

export function cloud(colour: string): Drawing {
  return [inked(colour, "M-18 14Q-32 13-29 1Q-27-7-18-6Q-17-21-2-19Q8-19 12-9Q29-11 30 3Q30 14 18 14Z")];
}

export const puff = cloud(WHITE);
export const sun: Drawing = [inked(ORANGE, star(10, 31, 21)), inked(YELLOW, oval(0, 0, 17))];
export const swelter: Drawing = [inked(RED, star(12, 33, 22)), inked(ORANGE, oval(0, 0, 19)), put(drop, 17, 14, 0.5)];
export const moon: Drawing = [inked("#fff3b8", "M6-25A25 25 0 1 0 25 10A21 21 0 0 1 6-25Z")];
export const flake: Drawing = [0, 1, 2].map((third) =>
  put([line("M0-27V27M-7-24 0-16 7-24M-7 24 0 16 7 24", BLUE, 4.5)], 0, 0, 1, (third * Math.PI) / 3),
);

export const chatter: Drawing = [
  inked(YELLOW, "M-2-6H22Q30-6 30 2V13Q30 21 23 21L26 30 13 21H-2Q-9 21-9 13V2Q-9-6-2-6Z"),
  inked(WHITE, "M-21-27H8Q16-27 16-19V-4Q16 4 8 4H-12L-25 14-22 4Q-30 4-30-4V-19Q-30-27-21-27Z"),
  flat(INK, oval(-17, -11, 2.8) + oval(-7, -11, 2.8) + oval(3, -11, 2.8)),
];

export const smiley: Drawing = [
  inked(YELLOW, oval(0, 0, 27)),
  flat(INK, oval(-9, -7, 3.5, 5) + oval(9, -7, 3.5, 5)),
  line("M-14 7Q0 22 14 7", INK, 4),
];
export const hourglass: Drawing = [
  inked(SKY, "M-17-24H17Q17-8 3 0Q17 8 17 24H-17Q-17 8-3 0Q-17-8-17-24Z"),
  inked(AMBER, "M-14 24 0 10 14 24Z"),
  tube(WOOD, "M-20-26H20M-20 26H20", 3),
];
export const padlock: Drawing = [
  tube(GREY, "M-13-2V-12A13 13 0 0 1 13-12V-2", 4),
  inked(YELLOW, box(-22, -3, 44, 32, 6)),
  line("M0 8V18", INK, 6),
];
export const cog: Drawing = [0, 1, 2, 3]
  .map((quarter) => put([line("M0-23V23", INK, 11)], 0, 0, 1, (quarter * Math.PI) / 4))
  .concat(flat(INK, oval(0, 0, 21)), flat(FUR, oval(0, 0, 9)));

export function thought(of: Drawing): Drawing {
  return [inked(WHITE, oval(-36, 42, 4) + oval(-26, 31, 6.5)), inked(WHITE, oval(0, 0, 33, 30)), put(of, 0, 0, 0.72)];
}
