import { type Drawing, inked, line, oval } from "./drawing.ts";
import { BROWN, YELLOW } from "./palette.ts";

export const coin: Drawing = [
  inked(YELLOW, oval(0, 0, 30)),
  inked("#eeeef2", oval(0, 0, 20)),
  line("M7-8Q-8-13-8-5Q-8-1 0 0T8 6Q8 13-8 8M0-15V15", BROWN, 4),
];
