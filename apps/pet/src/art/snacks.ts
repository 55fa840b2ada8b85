// The shop's foods. Each reaches about 30 from the origin.
import { box, type Drawing, flat, inked, line, oval, put, tube } from "./drawing.ts";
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
  RED,
  SKY,
  SLIME,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "./palette.ts";
import { carrot } from "./pantry.ts";
import { dots, repeated } from "./patterns.ts";

export const CHOCOLATE = "#55301c";
export const ACAI = "#5b2378";
const CHEESE = "#ffe9a0";
const CLAY = "#c4623a";
const LEAF = "#2f8f46";

export const cheeseBall: Drawing = [
  inked(CHEESE, "M-13 2Q-15-12-1-13Q14-14 14 0Q14 12 0 12T-13 2Z"),
  flat(AMBER, oval(-5, -6, 3, 2) + oval(5, -7, 2) + oval(7, 1, 2.6, 2) + oval(-2, 1, 1.6) + oval(-8, 3, 1.6)),
];
export const cheeseBread: Drawing = [
  inked(RED, "M-33-2-20-8H20L33-2 24 14H-24Z"),
  put(cheeseBall, 0, -17, 1, 1),
  put(cheeseBall, -13, -1),
  put(cheeseBall, 13, -1, -1),
  inked(WOOD, "M-29 7Q0 13 29 7L22 28Q0 32-22 28Z"),
  line("M-25 18Q0 23 25 18M-14 11-11 29M0 11V30M14 11 11 29", BROWN, 2),
];

export const coxinha: Drawing = [
  inked("#e8962e", "M0-31Q5-30 9-19Q24 0 23 12Q21 29 0 29T-23 12Q-24 0-9-19Q-5-30 0-31Z"),
  flat("#b9641c", dots(1.3, 0, -20, -6, -10, 4, -12, -13, 2, -4, -1, -16, 13, -8, 10, -10, 21, 0, 23, 9, -4)),
  inked(FUR, "M22 4Q16 0 13 6Q4 5 6 13Q1 20 11 27Q24 22 22 4Z"),
  line("M11 12l6 2M10 18l6-1M16 9l3 2M13 22l4-1", ORANGE, 2.2),
];

export const pastel: Drawing = [
  put(
    [
      inked("#f6c453", box(-21, -29, 42, 54, 3)),
      line(
        repeated(7, (tine) => `M-21 ${tine * 6 - 23}h5M16 ${tine * 6 - 23}h5`) +
          repeated(5, (tine) => `M${tine * 6 - 12}-29v5`),
        "#b9741c",
        1.8,
      ),
      flat("#ffe293", box(-13, -21, 26, 40, 9)),
      line(oval(-5, -13, 3, 2.4) + oval(6, -6, 3.4, 2.8) + oval(-5, 1, 2), "#d58f2a", 1.6),
      inked(WHITE, "M-23 8 0 14 23 6V29H-23Z"),
      line("M-22 22H22", RED, 3),
    ],
    0,
    0,
    0.98,
    0.22,
  ),
];

const truffle: Drawing = [
  inked(CHOCOLATE, oval(0, 0, 21, 20)),
  line(
    "M-13-8l4-3M-4-15l5 1M8-13l3 4M-3-7l3 3M6-3l5-1M-15 2l3 3M-7 2l4-1M14 3l2-4M3 5l3 3M-8 11l4 1M8 13l3-3",
    "#b47a4c",
    2.4,
  ),
];
export const brigadeiro: Drawing = [
  put(truffle, 0, -6),
  inked(PINK, `M-28 3${"l4.7 5 4.6-5".repeat(6)}L19 28H-19Z`),
  line("M-18 8-13 27M-9 8-6 27M0 8V27M9 8 6 27M18 8 13 27", "#d9607c", 2),
];

const bananaSlice: Drawing = [inked("#fff3b8", oval(0, 0, 7.5)), flat(AMBER, dots(1, 0, -2, -2, 1.4, 2, 1.4))];
export const acai: Drawing = [
  tube(SKY, "M12-8 24-29", 3),
  inked(ACAI, "M-26 4Q-28-12-14-15Q-10-27 2-24Q14-24 16-13Q28-10 26 4Z"),
  flat(AMBER, dots(1.7, -4, -19, 2, -17, 7, -19, 5, -12, -1, -12, 10, -14)),
  put(bananaSlice, -16, -4),
  put(bananaSlice, -5, -1),
  inked(RED, "M9-6Q16-12 22-5Q21 5 15 6Q8 3 9-6Z"),
  inked(SLIME, "M-29 2Q0 9 29 2Q27 29 0 29T-29 2Z"),
  flat(ACAI, dots(3.4, -4, 16, 4, 16, 0, 22)),
];

const sausage: Drawing = [inked("#c8483c", oval(0, 0, 7, 6)), flat(PINK, dots(1.2, -2, -1, 2, 1, 2, -2))];
export const feijoada: Drawing = [
  line("M-12-19q-5-5 0-11M2-21q-5-5 0-11", GREY, 3),
  tube(CLAY, "M-24 8q-9 0-5 7M24 8q9 0 5 7", 2),
  inked("#33201f", "M-26 0Q-24-15 0-15T26 0Q0 12-26 0Z"),
  line("M-19-3l2-1M-2-11h3M-3 1l2 1M17-1l2-1M-14-10l2-1", "#8b6560", 2.6),
  put(sausage, -10, -4),
  put(sausage, 7, -4),
  put([inked(ORANGE, "M-11 0A11 11 0 0 1 11 0Z"), line("M0-1V-8M-1-1-6-5M1-1 6-5", FUR, 1.5)], 19, -11, 1, 0.6),
  inked(CLAY, "M-27 0Q0 10 27 0Q31 28 0 28T-27 0Z"),
  line("M-20 14l6 6 7-4 7 6 7-6 7 4 6-6", FUR, 2.2),
];

export const hotDog: Drawing = [
  put(
    [
      inked(AMBER, box(-26, -16, 52, 20, 10)),
      inked("#d9493a", box(-33, -8, 66, 14, 7)),
      line("M-23-2q4-7 8 0t8 0 8 0 8 0 8 0 6-2", YELLOW, 3.4),
      inked("#f3bf66", "M-27 5Q0 2 27 5Q29 18 16 18H-16Q-29 18-27 5Z"),
    ],
    0,
    0,
    1,
    -0.35,
  ),
];

export const lettuce: Drawing = [
  inked(GREEN, "M0 14Q-14 10-11 1Q-16-6-8-10Q-6-19 1-15Q10-19 11-9Q17-4 11 2Q13 11 0 14Z"),
  line("M0 12V-9M0 4-6-2M0 0 6-5", LEAF, 1.8),
];
const tomato: Drawing = [inked(RED, oval(0, 0, 8)), line("M0-4V4M-4 0H4", PINK, 1.8)];
export const salad: Drawing = [
  put(lettuce, -17, -7, 1, -0.6),
  put(lettuce, 17, -7, 1, 0.6),
  put(lettuce, 0, -13, 1.1),
  put(tomato, -11, 0),
  inked("#e3f5b8", oval(2, 1, 6.5)),
  put(tomato, 14, 0, 0.9, 0.7),
  inked(WHITE, "M-29 3Q0 10 29 3Q26 28 0 28T-29 3Z"),
  line("M-22 16Q0 22 22 16", TEAL, 3),
];

export const seed: Drawing = [flat(INK, "M0-4Q4 2 0 3.5Q-4 2 0-4Z")];
export const watermelon: Drawing = [
  put(
    [
      inked(LEAF, "M-32-12A32 32 0 0 0 32-12Z"),
      flat("#e3f5b8", "M-27-11A27 26 0 0 0 27-11Z"),
      flat("#f4505a", "M-24-11A24 22 0 0 0 24-11Z"),
      line("M-32-12H32"),
      ...[-15, -8, 0, 8, 15].map((x, index) => put(seed, x, index % 2 ? 3 : -4, 0.9, -x / 30)),
    ],
    0,
    2,
    1,
    -0.25,
  ),
];

/** Lying on its side, with so much of it gnawed from the left. */
export function cob(gnawed: number): Drawing {
  const edge = -26 + 44 * gnawed;
  return [
    inked(YELLOW, "M-24-11H18Q32-9 32 0T18 11H-24Z"),
    line(`M-24-4H30M-24 4H30${repeated(7, (row) => `M${row * 7 - 17}-10v20`)}`, "#d9981c", 1.5),
    ...(gnawed > 0 ? [flat(FUR, `M-24-9H${edge}l3 5-3 4 3 4-3 5H-24Z`)] : []),
    inked(GREEN, "M-32 0Q-28-20-4-20Q-18-12-20 0Q-18 12 0 19Q-28 21-32 0Z"),
  ];
}
const corn: Drawing = [put(cob(0), 0, 0, 1.08, -0.85)];

export const carrotCake: Drawing = [
  inked(WHITE, oval(0, 21, 32, 8)),
  inked("#ffab38", "M-25-3H25V21H-25Z"),
  flat("#e07f1c", dots(1.4, -17, 15, -7, 12, 2, 16, 11, 13, 19, 16)),
  inked(CHOCOLATE, "M-26-4 10-18 26-6V6Q22 10 19 4Q15 1 12 8Q8 13 5 5Q0 1-4 5Q-9 10-12 4Q-16 1-19 8Q-25 11-26 4Z"),
  put(carrot, 3, -19, 0.56, 0.7),
];

export const coffee: Drawing = [
  line("M-11-16q-6-6 0-13M1-17q-6-7 0-14M12-16q-6-6 0-13", GREY, 3),
  inked(BLUE, oval(0, 23, 30, 7)),
  tube(WHITE, "M18-1Q31-3 28 7Q26 13 14 14", 2),
  inked(WHITE, "M-21-6Q-22 23 0 23T21-6Z"),
  inked(CHOCOLATE, oval(0, -6, 21, 6)),
  put([flat(BROWN, oval(0, 0, 5, 7)), line("M0-6Q-3 0 0 0T0 6", FUR, 1.4)], 0, 10, 1, 0.5),
];

export const SNACKS: Partial<Record<string, Drawing>> = {
  "cheese-bread": cheeseBread,
  coxinha,
  pastel,
  brigadeiro,
  acai,
  feijoada,
  "hot-dog": hotDog,
  salad,
  watermelon,
  corn,
  "carrot-cake": carrotCake,
  coffee,
};
