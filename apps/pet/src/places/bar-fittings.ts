// The bar's furniture.

import { box, type Drawing, flat, inked, line, oval, put, tube } from "../art/drawing.ts";
import { BLUE, BROWN, GREY, PINK, RED, SKY, SLIME, WHITE, WOOD, YELLOW } from "../art/palette.ts";
import { coxinha } from "../art/snacks.ts";
import { rect, row } from "./shapes.ts";

export const COUNTER_TOP = -146;

/** In the bar's own coordinates. */
export const counter: Drawing = [
  inked("#c8473c", rect(64, -136, 290, 72)),
  line(
    row(88, 340, 24, (x) => `M${x}-134v68`),
    "#a5362f",
    2,
  ),
  inked(GREY, box(56, COUNTER_TOP, 306, 12, 4)),
  // The warming cabinet, and the jar of eggs in colours that no hen intended.
  inked("#fff0b8", "M214-146V-180Q214-190 226-190H290V-146Z"),
  put(coxinha, 232, -159, 0.42),
  put(coxinha, 253, -159, 0.42),
  put(
    [inked(SLIME, "M0-22Q18 0 15 9Q12 18 0 18T-15 9Q-18 0 0-22Z"), flat(WHITE, oval(-5, 2, 4) + oval(6, 2, 4))],
    274,
    -160,
    0.6,
  ),
  inked(SKY, box(68, -184, 32, 38, 8)),
  inked(RED, box(71, -190, 26, 7, 2)),
  flat(PINK, oval(78, -156, 6, 7) + oval(87, -172, 6, 7)),
  flat(BLUE, oval(91, -157, 6, 7)),
];

export const barStool: Drawing = [
  tube(GREY, "M-14-44-20 0M14-44 20 0M-17-16H17", 2.5),
  inked(RED, box(-22, -54, 44, 12, 6)),
];

/** From the floor under its middle. The cloth is 76 above it. */
export const snookerTable: Drawing = [
  inked(BROWN, "M-92-50h20l-4 50h-12ZM72-50h20l-4 50h-12Z"),
  inked(WOOD, "M-92-96H92L112-62V-44H-112V-62Z"),
  inked("#2f9e5f", "M-86-91H86L101-66H-101Z"),
  flat(
    "#1c2a22",
    oval(-84, -88, 6, 3) + oval(84, -88, 6, 3) + oval(-95, -69, 7, 3) + oval(95, -69, 7, 3) + oval(0, -68, 7, 3),
  ),
  // One leg is short.
  inked(YELLOW, rect(70, -4, 24, 5)),
];

export function snookerBall(colour: string): Drawing {
  return [inked(colour, oval(0, 0, 7))];
}
