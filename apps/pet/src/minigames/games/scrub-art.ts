import { box, type Drawing, flat, inked, line, oval, put, tube } from "../../art/drawing.ts";
import {
  AMBER,
  BROWN,
  GREEN,
  GREY,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../../art/palette.ts";
import { soap, toothbrush } from "../../art/things.ts";
import { merged, rect, row, scatter, times } from "../../places/shapes.ts";
import { BOTTOM, band, LEFT, RIGHT, TOP } from "./town.ts";

/** The near edge of the tub. */
export const RIM = 412;
const FLOOR = 560;

/** The electric shower, wired by somebody's brother-in-law. */
const SHOWER: Drawing = [
  line("M4-26Q20-70 50-52T96-64", RED, 3),
  line("M-6-26Q-4-84 40-72T96-76", "#33407a", 3),
  inked(INK, box(40, -60, 14, 12)),
  tube(GREY, "M0-16H110", 8),
  inked(WHITE, "M-18-30H18L22 0 34 14H-34L-22 0Z"),
  inked(GREY, oval(0, 14, 34, 7)),
  flat(RED, box(-8, -16, 16, 6, 2)),
];

export const BATHROOM: Drawing = [
  flat("#bfe6ee", band(TOP, FLOOR)),
  flat(
    "#a9d9e6",
    row(LEFT, RIGHT, 120, (x) => row(TOP, FLOOR, 120, (y) => rect(x, y, 60, 60) + rect(x + 60, y + 60, 60, 60))),
  ),
  inked(WHITE, band(250, 274)),
  flat(
    TEAL,
    row(LEFT, RIGHT, 30, (x) => `M${x} 262l8-7 8 7-8 7Z`),
  ),
  inked("#d9774f", band(FLOOR, BOTTOM)),
  line(
    row(LEFT, RIGHT, 90, (x) => `M${x} ${FLOOR}L${x + (x - 240) * 0.7} ${BOTTOM}`) +
      "M-460 620H940M-460 700H940M-460 800H940",
    "#b85f3c",
    3,
  ),
  put(SHOWER, 420, 30, 1.15),
  tube(GREY, "M-190 110H-50", 5),
  inked(PINK, "M-172 102H-70V226H-172Z"),
  line("M-170 200H-72M-170 211H-72", WHITE, 4),
  flat("#8a623999", oval(-120, 158, 20, 17) + oval(-134, 128, 6, 17) + oval(-108, 128, 6, 17)),
  inked(WOOD, box(540, 220, 160, 12)),
  put(soap, 578, 196, 0.9),
  inked(PURPLE, "M626 220V172Q626 162 636 160V148H650V160Q660 162 660 172V220Z"),
  put(toothbrush, 682, 190, 0.9, 1.4),
  line("M-20 30 0 60-8 84M0 60 22 66", INK, 2),
  inked(WHITE, oval(240, RIM - 16, 262, 40)),
  inked("#8fcfe0", oval(240, RIM - 10, 242, 30)),
];

export const TUB: Drawing = [
  merged(
    WHITE,
    ...times(17, (index) => oval(8 + index * 29, RIM - 6 - 7 * scatter(index), 17 + 7 * scatter(index + 5))),
  ),
  tube(YELLOW, "M70 560 52 600M410 560 428 600", 16),
  inked(WHITE, `M-14 ${RIM}H494Q490 580 380 580H100Q-10 580-14 ${RIM}Z`),
  flat(SKY, "M30 520Q60 560 110 562H372Q420 560 450 520Q420 578 376 577H104Q56 576 30 520Z"),
  inked(WHITE, box(-26, RIM - 4, 532, 26, 13)),
  flat(AMBER, `M96 ${RIM + 24}q6 40 10 0Z`),
];

const MUD = [
  inked(BROWN, "M-26-8Q-34-26-14-24Q-6-38 8-26Q28-32 26-12Q40 0 26 10Q28 30 10 24Q6 40-2 26Q-22 32-22 14Q-38 8-26-8Z"),
  flat(WOOD, oval(-14, -15, 5, 3) + oval(17, 13, 3)),
];
const EYES = [inked(WHITE, oval(-9, -4, 8) + oval(9, -5, 9)), flat(INK, oval(-7, -3, 3) + oval(7, -4, 3))];

export const SMUDGES = {
  smug: [...MUD, ...EYES, line("M-17-14-3-8M18-16 3-9M-8 12Q2 19 11 9")],
  scared: [...MUD, ...EYES, inked(INK, oval(1, 14, 5, 6))],
} satisfies Record<string, Drawing>;
/** The dirt that is going to run has legs for it. */
export const LEGS: Drawing = [
  line("M-10 24-14 42h-8M10 24 14 42h8", INK, 4),
  inked(RED, oval(-20, 43, 8, 4) + oval(20, 43, 8, 4)),
];

export const SPONGE: Drawing = [
  inked(YELLOW, box(-30, -14, 60, 32, 8)),
  inked(GREEN, box(-30, -22, 60, 13, 5)),
  flat(ORANGE, oval(-16, 2, 3.5) + oval(2, 9, 2.5) + oval(15, 0, 4)),
];

export function foot(fur: string): Drawing {
  return [
    inked(fur, oval(0, 8, 17, 26)),
    flat(PINK, oval(0, 12, 8, 10) + oval(-8, -5, 3.5) + oval(0, -10, 3.5) + oval(8, -5, 3.5)),
  ];
}

export const STING: Drawing = [flat("#ea4a3f70", oval(-18, -10, 19) + oval(18, -10, 19))];
