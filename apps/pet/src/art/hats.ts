// The origin of a hat is the centre of his head, whose top is at -44. His eyes begin at -30.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "./drawing.ts";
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
  PURPLE,
  RED,
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "./palette.ts";
import { dots } from "./patterns.ts";

export interface Hat {
  readonly drawing: Drawing;
  /** Half its width, and how far its top is above the centre of his head. */
  readonly reach: number;
  readonly top: number;
  /** How far outward it pushes his ears, in radians. */
  readonly parting: number;
}

const STRAW = "#f2cf72";
const STEEL = "#cfd6de";
const LEATHER = "#a5622f";

const strawHat: Drawing = [
  inked(STRAW, "M-72-38-64-42-70-47-56-48Q0-62 56-48L70-48 64-42 74-38 62-35 66-29 52-32Q0-24-52-32L-66-28-62-35Z"),
  inked(STRAW, "M-31-44Q-32-80-14-80Q0-74 14-80Q32-80 31-44Q0-36-31-44Z"),
  line(
    "M-20-70l6 6m0-6-6 6M-3-68l6 6m0-6-6 6M14-70l6 6m0-6-6 6M-54-42l8 3M-40-36l8 1M46-39l8-3M32-35l8-1M-6-32h12",
    "#c4922e",
    1.8,
  ),
  inked(RED, "M-31-55Q0-47 31-55V-44Q0-36-31-44Z"),
  flat(WHITE, dots(2, -22, -48, -8, -45, 8, -45, 22, -48)),
];

const partyHat: Drawing = [
  put(
    [
      inked(TEAL, "M-26 0 0-66 26 0Q0 10-26 0Z"),
      flat(YELLOW, "M-9-40 7-46 11-36-14-27ZM-19-15 15-26 19-15-22-4Z"),
      line("M-26 0 0-66 26 0"),
      inked(PINK, `M-29-2${"q5-7 10 0".repeat(6)}q0 9-8 8q-7 6-14 1q-8 5-16 0q-7 5-14-1q-9 1-8-8Z`),
      put([inked(RED, star(8, 13, 7))], 0, -68),
    ],
    0,
    -42,
    1,
    0.08,
  ),
];

const topHat: Drawing = [
  put(
    [
      inked(SLATE, "M-50-6Q-40-10-28-6H28Q40-10 50-6Q46 9 0 9T-50-6Z"),
      inked(SLATE, "M-27-3-32-62Q0-72 32-62L27-3Q0 4-27-3Z"),
      inked(RED, "M-28-18Q0-11 28-18L27-3Q0 4-27-3Z"),
      line("M-32-62Q0-53 32-62", INK, 2),
      line("M-21-50-19-26", "#8b8799", 4),
    ],
    0,
    -41,
    1,
    -0.08,
  ),
];

const badge: Drawing = [inked(FUR, oval(0, 0, 11)), flat(RED, star(6, 9, 4.5))];
const cangaceiroHat: Drawing = [
  line("M-44-34Q-58-8-52 20M44-34Q58-8 52 20", BROWN, 3.5),
  inked(LEATHER, "M-70-30Q-62-98 0-98T70-30Q36-46 0-46T-70-30Z"),
  line("M-60-42Q-50-89 0-89T60-42", STRAW, 2.5),
  put(badge, 0, -68, 1.35),
  put(badge, -34, -58, 0.95),
  put(badge, 34, -58, 0.95),
  inked(BROWN, "M-46-36Q0-54 46-36V-27Q0-44-46-27Z"),
  flat(YELLOW, dots(3, -36, -35, -18, -39, 0, -40.5, 18, -39, 36, -35)),
];

const banana: Drawing = [inked(YELLOW, "M0 0Q-30-4-32-36L-27-38Q-18-14 2-12Z")];
const fruitHat: Drawing = [
  inked(GREEN, "M-4-92-20-114-7-108-5-126 3-110 14-122 12-106 24-110 8-92Z"),
  inked(AMBER, oval(2, -78, 17, 21)),
  line("M-10-90 16-68M-14-76 6-60M2-97 18-82M14-90-12-68M18-76-2-60M2-97-14-82", BROWN, 1.6),
  put(banana, -16, -58),
  put(banana, -20, -50, 1, -0.4),
  inked(ORANGE, oval(26, -65, 14)),
  inked(RED, oval(-8, -59, 13, 12)),
  line("M-8-69l2-6"),
  inked(PINK, "M-45-24Q-50-54-20-52H20Q50-54 45-24Q0-46-45-24Z"),
  line("M-40-40Q-10-40 14-51M2-37Q22-46 40-46", "#d9607c", 2.2),
  ...[
    [40, -54],
    [51, -52],
    [45, -44],
    [56, -42],
    [50, -34],
    [54, -25],
  ].map(([x = 0, y = 0]) => inked(PURPLE, oval(x, y, 6))),
];

const trafficCone: Drawing = [
  put(
    [
      inked("#e8641c", box(-42, -7, 84, 12, 3)),
      inked("#ff7a26", "M-29-7-7-78H7L29-7Z"),
      inked(WHITE, "M-24-23-19-38H19L24-23ZM-15-51-12-63H12L15-51Z"),
    ],
    0,
    -40,
    1,
    0.12,
  ),
];

const colander: Drawing = [
  tube(SLATE, "M-44-40Q-68-46-64-33Q-60-28-46-33M44-40Q68-46 64-33Q60-28 46-33", 1.5),
  inked(GREY, "M-15-74-19-85H19L15-74Z"),
  inked(STEEL, "M-45-36Q-44-78 0-78T45-36Z"),
  flat(
    SLATE,
    dots(
      2.3,
      -33,
      -46,
      -20,
      -46,
      -7,
      -46,
      7,
      -46,
      20,
      -46,
      33,
      -46,
      -26,
      -56,
      -13,
      -56,
      0,
      -56,
      13,
      -56,
      26,
      -56,
      -18,
      -66,
      -6,
      -67,
      6,
      -67,
      18,
      -66,
    ),
  ),
  tube("#ffe9a0", "M-38-33q-8 10-3 18t-5 18M36-33q10 8 6 16t5 10", 1.6),
  inked(GREY, box(-49, -39, 98, 8, 4)),
];

const crown: Drawing = [
  inked(RED, "M-28-50Q-28-76 0-76T28-50Z"),
  inked(YELLOW, "M-33-40-42-80-19-60 0-90 19-60 42-80 33-40Z"),
  inked(YELLOW, dots(5, -42, -83, 0, -93, 42, -83)),
  inked(BLUE, "M0-68 7-58 0-49-7-58Z"),
  flat(RED, dots(3.6, -24, -52, 24, -52)),
  inked(WHITE, box(-38, -45, 76, 13, 6.5)),
  flat(INK, dots(1.7, -26, -38, -9, -39, 9, -38, 26, -39)),
];

const propellerCap: Drawing = [
  line("M0-70V-88"),
  inked(RED, "M0-88Q-16-99-36-92Q-22-80 0-88Z"),
  inked(BLUE, "M0-88Q22-96 36-84Q16-77 0-88Z"),
  inked(YELLOW, oval(0, -88, 4)),
  inked(RED, "M-41-33Q-40-72 0-72Q-16-60-17-38Z"),
  inked(BLUE, "M41-33Q40-72 0-72Q16-60 17-38Z"),
  inked(YELLOW, "M-17-38Q-16-60 0-72Q16-60 17-38Z"),
  inked(GREEN, "M-42-33Q0-47 42-36Q62-36 68-27Q30-29 0-34Q-24-34-42-30Z"),
];

const horn: Drawing = [inked(FUR, "M32-62Q58-62 60-98Q82-58 40-42Z"), line("M47-66 55-52M56-76 66-69", GREY, 2)];
const vikingHelmet: Drawing = [
  put(horn),
  put(horn, 0, 0, -1),
  inked(STEEL, "M-43-36Q-42-78 0-80Q42-78 43-36Z"),
  inked(WOOD, "M-6-80H6V-40H-6Z"),
  inked(WOOD, "M-46-43Q0-51 46-43V-29Q0-38-46-29Z"),
  flat(INK, dots(1.9, -36, -37.5, -18, -40, 0, -41, 18, -40, 36, -37.5, 0, -56, 0, -69)),
  line("M-30-54Q-27-66-16-70", WHITE, 3.5),
];

/** For a hat that a modder has added. */
const bowler: Drawing = [
  inked(BROWN, "M-30-42Q-32-78 0-78T30-42Z"),
  inked(AMBER, box(-30, -52, 60, 10, 1)),
  inked(BROWN, box(-46, -44, 92, 10, 5)),
];

const HATS: Partial<Record<string, Hat>> = {
  "straw-hat": { drawing: strawHat, reach: 74, top: 80, parting: 0.55 },
  "party-hat": { drawing: partyHat, reach: 32, top: 124, parting: 0.55 },
  "top-hat": { drawing: topHat, reach: 50, top: 110, parting: 0.75 },
  "cangaceiro-hat": { drawing: cangaceiroHat, reach: 70, top: 98, parting: 1.65 },
  "fruit-hat": { drawing: fruitHat, reach: 62, top: 126, parting: 1 },
  "traffic-cone": { drawing: trafficCone, reach: 44, top: 120, parting: 0.65 },
  colander: { drawing: colander, reach: 68, top: 86, parting: 0.55 },
  crown: { drawing: crown, reach: 48, top: 98, parting: 0.8 },
  "propeller-cap": { drawing: propellerCap, reach: 66, top: 98, parting: 0.9 },
  "viking-helmet": { drawing: vikingHelmet, reach: 70, top: 98, parting: 0.1 },
};
const PLAIN_HAT: Hat = { drawing: bowler, reach: 46, top: 78, parting: 0.55 };

export const HAT_IDS: readonly string[] = Object.keys(HATS);

export function hatOf(id: string): Hat {
  return (HAT_IDS.includes(id) && HATS[id]) || PLAIN_HAT;
}
