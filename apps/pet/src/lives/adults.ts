import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../art/drawing.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  GREEN,
  GREY,
  INK,
  MAROON,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  SLIME,
  TEAL,
  WHITE,
  YELLOW,
} from "../art/palette.ts";
import { bottle } from "../art/pantry.ts";
import { PROPS } from "../art/props.ts";
import { deliveryBox } from "../art/trades.ts";
import type { Costume } from "./costume.ts";

const JAW = "M-42 24Q-20 10 0 14Q20 10 42 24Q34 42 0 42T-42 24Z";
const LILAC = "#c9a6f5";
const BLACK = "#3b3644";

export const panama: Drawing = [
  put(
    [
      inked(WHITE, "M-28 0-24-30Q-12-38 0-31Q12-38 24-30L28 0Z"),
      inked(RED, "M-28 0-27-12H27L28 0Z"),
      inked(WHITE, "M-56-4Q0 6 56-4Q50 12 0 10T-56-4Z"),
    ],
    2,
    -42,
    1,
    0.1,
  ),
];

export const flatCap: Drawing = [
  inked("#8d7b62", "M-46-28Q-56-58-6-60Q50-62 46-28Q0-42-46-28Z"),
  line("M-26-54-30-38M-6-58V-42M14-57 18-41M-42-44Q0-56 42-44", "#6a5a45", 1.8),
  inked("#6a5a45", "M-44-30Q-4-48 40-32Q0-28-44-30Z"),
];

export const ADULTS: Partial<Record<string, Costume>> = {
  "civil-servant": {
    shoes: BROWN,
    cloth: (band) => [band("#f0e2b6", 0, 0.66), band("#8b8794", 0.66, 1), band(BROWN, 0.64, 0.71)],
    front: [
      inked(MAROON, "M-12-80H-3L-1-48-8-39-15-48Z"),
      line("M4-80 18-60 24-78", BLUE, 3),
      put(
        [
          inked(WHITE, box(-11, 0, 22, 28, 2)),
          flat(BLUE, box(-9, 2, 18, 5, 1)),
          flat(SLATE, oval(0, 14, 4) + box(-6, 20, 12, 4, 1)),
        ],
        18,
        -62,
        1,
        -0.08,
      ),
      line("M-29-62V-54", RED, 3),
      line("M-24-63V-54", BLUE, 3),
      inked(WHITE, "M-33-55H-20V-43H-33Z"),
    ],
    headgear: (hair) => [
      inked(hair(BROWN), "M-48-4Q-56-24-40-32L-40-12ZM48-4Q56-24 40-32L40-12Z"),
      line("M-40-28Q-10-54 32-34M-40-31Q-12-62 28-41M-40-33Q-20-70 18-52", INK, 2.2),
      put([tube(YELLOW, "M0 0 22-20", 3), flat(INK, "M22-25 30-28 27-19Z")], 44, -14),
    ],
    marks: [line("M-31 8Q-20 15-9 9M31 8Q20 16 9 9", "#b7a3c9", 3.4)],
    trimmings: [line("M-35-3H-4Q-4 13-19 13T-35-3ZM4-3H36Q36 13 20 13T4-3ZM-4-3H4M-35-3-47-9M36-3 47-9", SLATE, 2.6)],
  },
  scientist: {
    belly: -6,
    sleeves: WHITE,
    shoes: SLATE,
    cloth: (band) => [band(WHITE, 0, 1)],
    front: [
      inked(WHITE, "M-30-78Q-44-50-44-10H44Q44-50 30-78Z"),
      inked(TEAL, "M-13-80H13L0-50Z"),
      line("M0-50V-10M-13-80-22-62-4-52M13-80 22-62 4-52", INK, 2.2),
      tube(SLIME, "M17-48V-36", 3),
      tube(PINK, "M27-51V-36", 3),
      inked(WHITE, "M11-38H33V-20H11Z"),
      line(`${oval(-21, -32, 12, 4.5)}${oval(-21, -32, 4.5, 12)}`, BLUE, 2),
      flat(RED, oval(-21, -32, 2.4)),
    ],
    headgear: (hair) => [
      inked(
        hair("#d7e3ee"),
        "M-46 2-72 0-58-12-80-26-58-30-70-52-44-46-40-68-22-54-8-74 2-56 18-74 24-54 44-68 44-46 70-52 58-30 80-24 58-12 72 2H47Q46-38 0-38T-46 2Z",
      ),
      line("M-44-30Q0-50 44-30", BROWN, 6),
      inked(AMBER, oval(-15, -44, 14, 12) + oval(15, -44, 14, 12)),
      flat("#7fe8c8", oval(-15, -44, 9, 7.5) + oval(15, -44, 9, 7.5)),
    ],
    marks: [flat("#4d4a5744", oval(-38, 24, 10, 7) + oval(40, 14, 7, 5))],
  },
  footballer: {
    belly: -7,
    shoes: ORANGE,
    cloth: (band) => [band(YELLOW, 0, 0.7), band(BLUE, 0.7, 1)],
    front: [
      line("M-18-79 0-68 18-79", GREEN, 6),
      line(`M-14-54-9-58V-38${oval(8, -48, 6.5, 10)}`, "#2f8f3c", 5),
      line("M-27-27-22-16M27-27 22-16", WHITE, 3),
      line("M0-17V-4"),
    ],
    // The haircut that won a World Cup.
    headgear: (hair) => [
      flat("#d5cfd2", "M-42-20Q-32-43 0-42T42-20Q0-40-42-20Z"),
      inked(hair(BLACK), "M-22-32Q-22-52 0-52T22-32Q0-38-22-32Z"),
    ],
    marks: [line("M-44 27h14", GREEN, 4), line("M-41 32h14", YELLOW, 4), inked(SKY, oval(54, 22, 4.5))],
  },
  courier: {
    belly: -5,
    sleeves: SLATE,
    shoes: SLATE,
    parting: 0.45,
    back: [put(deliveryBox, -64, -66, 0.92, -0.08)],
    cloth: (band) => [band("#d4f23c", 0, 0.72), band(WHITE, 0.5, 0.61), band(NAVY, 0.72, 1)],
    front: [line("M-20-80-24-34M20-80 24-34", RED, 6), line("M0-78V-30", INK, 2)],
    headgear: () => [
      inked(BLUE, "M-52 18Q-68-58 0-60T52 18L44 12Q46-32 0-33T-44 12Z"),
      line("M-48 18Q-30 46 0 45T48 18", SLATE, 4),
      inked("#c4e9ffee", "M-47-30Q-44-58 0-58T47-30Q0-48-47-30Z"),
      line("M-26-46-18-52M-14-46-8-52", WHITE, 3),
      inked(GREY, oval(-50, -24, 4.5) + oval(50, -24, 4.5)),
    ],
  },
  influencer: {
    belly: -7,
    sleeves: LILAC,
    shoes: "#7fe8c8",
    parting: 0.4,
    cloth: (band) => [band(LILAC, 0, 0.74), band(WHITE, 0.74, 1)],
    front: [
      tube(YELLOW, "M-16-80-6-58M16-80 6-58", 1.5),
      inked("#ff62b0", oval(0, -48, 16)),
      flat(WHITE, "M-5-57 10-48-5-39Z"),
    ],
    headgear: (hair) => [
      // His hands are busy in most poses, so the phone is on a stalk from his glasses.
      tube(SLATE, "M-32-44Q-70-84-84-44", 3),
      put(
        [inked(SLATE, box(-13, -22, 26, 44, 5)), flat(SKY, box(-9, -17, 18, 32, 2)), flat(RED, oval(0, -1, 6))],
        -86,
        -26,
        0.9,
        0.12,
      ),
      inked(hair("#ff7ac0"), "M-44-20Q-54-46-32-52Q-30-72-10-64Q2-82 16-66Q40-72 38-50Q52-42 44-20Q34-38 0-36T-44-20Z"),
      inked(WHITE, box(-36, -54, 34, 20, 8) + box(2, -54, 34, 20, 8)),
      flat(PURPLE, box(-31, -50, 24, 12, 5) + box(7, -50, 24, 12, 5)),
    ],
    marks: [flat("#ffb877aa", oval(-39, 16, 11, 7) + oval(39, 16, 11, 7))],
  },
  singer: {
    belly: -3,
    shoes: WHITE,
    parting: 0.6,
    cloth: (band) => [band(RED, 0, 0.7), band(WHITE, 0.27, 0.36), band(WHITE, 0.45, 0.54), band(WHITE, 0.63, 1)],
    front: [line("M-24-78-12-36", BROWN, 4), put(PROPS.guitar, 6, -40, 1.1, 0.6)],
    headgear: () => panama,
    trimmings: [line("M-4 17Q-14 14-24 18M4 17Q14 14 24 18", INK, 3.6)],
  },
  politician: {
    belly: 6,
    sleeves: NAVY,
    shoes: BLACK,
    cloth: (band) => [band(NAVY, 0, 1)],
    front: [
      inked(WHITE, "M-18-80H18L0-44Z"),
      inked(RED, "M-4-78H4L6-56 0-47-6-56Z"),
      tube(GREEN, "M-34-74Q-10-38 38-26", 13),
      line("M-34-74Q-10-38 38-26", YELLOW, 5),
      put(
        [inked(GREEN, "M-6 4-10 22-2 18 4 23 6 4Z"), inked(YELLOW, star(10, 13, 10)), flat(BLUE, oval(0, 0, 5.5))],
        26,
        -32,
      ),
    ],
    // It is dyed mahogany, and it is not his.
    headgear: (hair) => [
      inked(hair("#b9b6bb"), "M-48-2Q-56-22-42-32L-40-10ZM48-2Q56-22 42-32L40-10Z"),
      inked(
        "#a8442a",
        "M-46-20-42-29-52-28Q-48-52-24-52Q-20-66 8-66Q30-66 44-74Q48-60 40-52Q52-44 52-26L44-30 42-20 34-33 26-30 18-37Q-4-32-22-42L-30-30-35-33Z",
      ),
      line("M-23-43-24-52M-18-49Q6-60 34-60M-12-43Q14-52 38-44", "#6e2816", 2.2),
    ],
    marks: [line("M-18 39Q0 46 18 39", INK, 2)],
    trimmings: [inked(YELLOW, "M0 20H8V31Q8 33 6 33H0Z")],
  },
  barfly: {
    belly: 7,
    parting: 0.6,
    cloth: (band) => [band(WHITE, 0, 0.52), band(TEAL, 0.8, 1)],
    front: [
      flat("#e9d38a", oval(8, -60, 7, 4)),
      ...[-1, 1].map((side) =>
        put(
          [inked(ORANGE, "M22-82Q56-70 53-32L34-30Q36-60 22-82Z"), line("M36-68l8 4M40-54l9 3M40-42l9 2", YELLOW, 3)],
          0,
          0,
          side,
        ),
      ),
      line("M-4-31q4 5 8 0M-6-42l3 3 2-4 3 4 2-4", INK, 2),
      put(bottle, -26, -24, 0.55, -0.3),
    ],
    headgear: () => flatCap,
    marks: [flat("#b9b3b8", JAW), line("M-32 28v2M-24 34v2M-14 38v1M14 38v1M24 34v2M32 28v2", INK, 1.6)],
    trimmings: [tube(AMBER, "M16 23 40 30", 0.6)],
  },
};
