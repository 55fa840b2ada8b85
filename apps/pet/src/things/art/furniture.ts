// The shop's furniture, at his scale. The origin of each piece is on the floor, under its middle.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../art/drawing.ts";
import {
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  MAROON,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  SLIME,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../../art/palette.ts";
import { bottle, carrot, cocktail, milk } from "../../art/pantry.ts";
import { dots, repeated } from "../../art/patterns.ts";
import { note, puff } from "../../art/signs.ts";
import { ball, duck } from "../../art/things.ts";

export interface Piece {
  readonly drawing: Drawing;
  /** Half its width, and its height. */
  readonly reach: number;
  readonly top: number;
}

const CLAY = "#c4623a";
const LEAF = "#2f8f46";
const BEIGE = "#e8dfc4";

export const hammockStand: Drawing = [
  tube(BROWN, "M-62 0h28M34 0h28", 5),
  tube(WOOD, "M-108-112Q-104-8-48-7H48Q104-8 108-112", 6),
];
export const hammockBack: Drawing = [
  line("M-107-108-76-88M-107-108-80-72M107-108 76-88M107-108 80-72", INK, 2.2),
  inked("#b93a38", "M-78-90Q0-66 78-90L80-72Q0-20-80-72Z"),
];
export const hammockFront: Drawing = [
  line(
    repeated(13, (tassel) => `M${tassel * 10 - 60} ${-34 - (tassel - 6) ** 2 * 0.6}v15`),
    INK,
    6,
  ),
  line(
    repeated(13, (tassel) => `M${tassel * 10 - 60} ${-34 - (tassel - 6) ** 2 * 0.6}v15`),
    WHITE,
    3,
  ),
  inked(RED, "M-82-80Q0-42 82-80Q56-30 0-30T-82-80Z"),
  line("M-70-69Q0-34 70-69", YELLOW, 5),
  line("M-56-54Q0-26 56-54", TEAL, 4),
];

const sofaArm: Drawing = [inked(PURPLE, "M60-8V-54Q58-72 75-72T90-54Q86-48 86-42V-8Z")];
export const sofa: Drawing = [
  inked(BROWN, "M-76-10h14l-3 12h-8ZM62-10h14l-3 12h-8Z"),
  inked("#8558c2", "M-72-36V-86Q-72-104-50-104H50Q72-104 72-86V-36Z"),
  line("M0-102V-46", INK, 2),
  flat(INK, dots(2.2, -46, -70, -22, -70, 22, -70, 46, -70)),
  inked(WHITE, "M16-105H56Q56-96 50-95Q48-86 42-88Q36-80 30-88Q24-86 22-95Q16-96 16-105Z"),
  flat("#8558c2", dots(1.6, 26, -99, 36, -99, 46, -99, 36, -91)),
  inked("#8558c2", box(-64, -28, 128, 20)),
  inked("#b48ae8", box(-62, -48, 62, 22, 8) + box(0, -48, 62, 22, 8)),
  put([inked(YELLOW, "M-16-15Q0-11 16-15Q12 0 16 15Q0 11-16 15Q-12 0-16-15Z")], -42, -60, 1, -0.25),
  put(sofaArm),
  put(sofaArm, 0, 0, -1),
];

const SPINES = [RED, BLUE, YELLOW, GREEN, PURPLE, ORANGE, TEAL];
function shelfOfBooks(floor: number, count: number, first: number): Drawing {
  return Array.from({ length: count }, (_, index) => {
    const [x, height] = [index * 12 - 36, 26 + ((index * 5 + first) % 3) * 4];
    return put([
      inked(SPINES[(index + first) % SPINES.length] ?? RED, box(x, floor - height, 12, height, 1)),
      line(`M${x + 4} ${floor - height + 8}h4`, WHITE, 2),
    ]);
  });
}
const bookshelf: Drawing = [
  inked(WOOD, box(-44, -150, 88, 150)),
  inked(BROWN, box(-37, -143, 74, 40, 1) + box(-37, -96, 74, 40, 1) + box(-37, -49, 74, 40, 1)),
  ...shelfOfBooks(-103, 6, 0),
  ...shelfOfBooks(-56, 4, 4),
  put([inked(PINK, box(0, -32, 11, 32, 1))], 25, -56, 1, -0.42),
  ...shelfOfBooks(-9, 6, 2),
];

const clayFilter: Drawing = [
  tube(WOOD, "M-18-40-23 0M18-40 23 0M-20-16H20", 3),
  inked(WOOD, box(-30, -46, 60, 9, 4)),
  inked(CLAY, "M-19-46Q-29-66-23-88H23Q29-66 19-46Z"),
  inked(CLAY, "M-22-92Q-29-110-21-126H21Q29-110 22-92Z"),
  inked("#a84c2a", box(-27, -94, 54, 8, 4)),
  inked("#a84c2a", `M-24-126Q0-146 24-126Z${oval(0, -140, 5, 4)}`),
  line("M-16-118Q-19-110-16-101", "#e79468", 3),
  inked(FUR, oval(3, -110, 10, 7)),
  flat(BLUE, "M3-115Q9-107 3-106Q-3-107 3-115Z"),
  tube(WHITE, "M14-68H33V-62", 2.5),
  line("M30-72V-78M25-78H35"),
  inked(BLUE, "M34-52Q41-41 34-40Q27-41 34-52Z"),
];

const blade: Drawing = [inked(BLUE, "M0 0Q-18-14-8-25Q6-31 11-20Q11-8 0 0Z")];
/** With its blades turned by so many radians. */
export function fan(turn: number): Drawing {
  return [
    inked(WHITE, "M-27 1Q-27-12 0-12T27 1Z"),
    tube(GREY, "M0-12V-80", 4),
    inked(WHITE, box(-7, -66, 14, 24, 5)),
    flat(RED, dots(2, 0, -59, 0, -50)),
    inked("#eef8ff", oval(0, -108, 35)),
    ...[0, 1, 2].map((third) => put(blade, 0, -108, 1, turn + (third * 2 * Math.PI) / 3)),
    line(`M-35-108H35M0-143V-73M-25-133 25-83M25-133-25-83${oval(0, -108, 21)}`, SLATE, 1.2),
    inked(YELLOW, oval(0, -108, 6)),
  ];
}

const penguin: Drawing = [
  inked(SLATE, "M-11 0Q-15-16-8-24Q0-38 8-24Q15-16 11 0Z"),
  flat(WHITE, oval(0, -9, 7, 8) + dots(2.2, -3.5, -24, 3.5, -24)),
  flat(ORANGE, "M-4-21H4L0-15Z"),
];
const FRIDGE_BODY: Drawing = [
  inked(SLATE, box(-32, -6, 12, 8, 2) + box(20, -6, 12, 8, 2)),
  put(penguin, 10, -150),
  inked("#e9f6f6", box(-39, -150, 78, 146, 12)),
];
const fridge: Drawing = [
  ...FRIDGE_BODY,
  line("M-39-104H39"),
  tube(GREY, "M-28-134V-116M-28-92V-62", 2),
  put(
    [inked(YELLOW, box(-11, -13, 22, 26, 1)), line("M-5-3H5M-5 4H3", INK, 1.6), flat(RED, oval(0, -12, 4))],
    12,
    -72,
    1,
    0.14,
  ),
  put(carrot, 14, -127, 0.42),
  line("M-22-20H22M-22-14H22", GREY, 2),
];
export const openFridge: Drawing = [
  ...FRIDGE_BODY,
  inked("#fff6b8", box(-31, -142, 62, 128, 6)),
  line("M-31-102H31M-31-60H31", GREY, 3),
  put(milk, -12, -120, 0.55),
  put(carrot, 14, -117, 0.5, 0.6),
  inked(RED, box(-22, -82, 34, 20, 4)),
  inked(GREEN, oval(8, -28, 17, 12)),
  inked("#e9f6f6", "M39-146 70-156V6L39-8Z"),
  line("M45-100 64-102M45-58 64-55", GREY, 4),
];

/** With its net pushed out by so much. */
export function goal(bulge: number): Drawing {
  return [
    flat("#ffffff55", "M-76 0V-104H76V0L58-18H-58Z"),
    line(
      repeated(9, (cord) => `M${cord * 17 - 68}-104Q${cord * 14 - 56 + bulge} ${-70 - bulge} ${cord * 14.5 - 58}-18`) +
        repeated(
          5,
          (cord) =>
            `M-76 ${cord * 21 - 86}L-60 ${cord * 17.5 - 88}Q${bulge} ${cord * 17.5 - 84 - bulge} 60 ${cord * 17.5 - 88}L76 ${cord * 21 - 86}`,
        ),
      SLATE,
      1.5,
    ),
    tube(WHITE, "M-76 0V-104H76V0", 6),
    line("M-76-18v-12M-76-54v-12M76-18v-12M76-54v-12M-48-104h14M-7-104h14M34-104h14", RED, 5),
  ];
}

function cone(y: number, radius: number, colour: string): Drawing[number] {
  return put(
    [
      inked(colour, oval(0, 0, 24)),
      inked("#2f2c38", oval(0, 0, 18)),
      line(oval(0, 0, 12), SLATE, 2),
      inked(GREY, oval(0, 0, 6)),
    ],
    0,
    y,
    radius / 24,
  );
}
/** With its cones thrown forward by a share of their size. */
export function speaker(thump: number): Drawing {
  return [
    tube(GREY, "M-14-110V-122H14V-110", 2),
    inked(INK, dots(6, -22, -3, 22, -3)),
    inked(SLATE, box(-33, -112, 66, 107, 8)),
    flat(SLIME, box(-24, -105, 22, 6, 1)),
    flat(WHITE, dots(3, 9, -102, 20, -102)),
    cone(-78, 16 * (1 + thump), PINK),
    cone(-35, 25 * (1 + thump), TEAL),
  ];
}

/** `picture` is on the screen, which reaches 22 across from its middle and 16 down. */
export function computer(picture: Drawing): Drawing {
  return [
    tube(BROWN, "M-50-48V0M50-48V0", 4),
    inked(BEIGE, box(12, -42, 28, 43)),
    line("M18-33H34M18-26H34", SLATE, 2),
    flat(GREEN, oval(26, -10, 3)),
    inked(WOOD, box(-60, -56, 120, 10, 3)),
    inked(BEIGE, "M-8-76H16L20-62H-12Z"),
    inked(BEIGE, box(-29, -126, 66, 53, 6)),
    inked(BLUE, box(-21, -119, 50, 37, 4)),
    put(picture, 4, -100),
    inked(BEIGE, "M-46-56-39-68H21L27-56Z"),
    line("M-36-64H18M-38-60H20", SLATE, 1.4),
    inked(WHITE, "M36-56Q36-66 44-66T52-56Z"),
  ];
}
const DESKTOP: Drawing = [
  flat(GREEN, "M-23 16V8Q-6-2 23 10V16Z"),
  flat(YELLOW, box(-19, -14, 8, 6, 1) + box(-19, -4, 8, 6, 1)),
  put([inked(WHITE, "M0-14V12L7 6 12 16 17 13 12 4H20Z")], 2, -2, 0.6),
];

export const poolBack: Drawing = [inked(YELLOW, oval(0, -36, 84, 22)), inked("#6cc8f5", oval(0, -34, 71, 15))];
export const poolFront: Drawing = [
  inked(BLUE, "M-84-18Q-92-8-82-2Q-50 10 0 10T82-2Q92-8 84-18Z"),
  inked(PINK, "M-84-30Q-92-20-82-14Q-50-2 0-2T82-14Q92-20 84-30Q0-10-84-30Z"),
  inked(YELLOW, "M-84-38Q-90-30-80-25Q-50-13 0-13T80-25Q90-30 84-38Q76-38 70-34Q44-24 0-24T-70-34Q-76-38-84-38Z"),
  line("M-56-14Q-44-10-32-9", WHITE, 2.5),
];

const frond: Drawing = [
  inked(
    GREEN,
    "M0 0 2-16 8-12 11-27 18-19 25-31 29-20 40-26 39-14 51-14 46-4 56 3 47 7 52 21 40 12 38 3 32 6 30-5 22 2 20-7 12 3 10-3Z",
  ),
  line("M2-2Q26-30 47 10", LEAF, 1.8),
];
/** With its fronds shaken by so many radians. */
export function fern(shake: number): Drawing {
  return [
    tube(SLATE, "M-12-46Q-10-16-22 0M12-46Q10-16 22 0M-12-22H12", 1.5),
    ...[-1, 1].flatMap((side) => [
      put(frond, 0, -82, side * 0.95, side * -0.95 + shake),
      put(frond, side * 2, -80, side, side * -0.35 + shake),
    ]),
    inked(CLAY, "M-19-72H19L14-44H-14Z"),
    inked("#a84c2a", box(-23, -79, 46, 10)),
    ...[-1, 1].map((side) => put(frond, side * 6, -80, side * 0.88, side * 0.5 - shake)),
  ];
}

const wheel: Drawing = [inked(SLATE, oval(0, 0, 10)), flat(YELLOW, oval(0, 0, 3.5))];
function wine(colour: string): Drawing {
  return [inked(colour, "M-3-46H3V-32Q9-28 9-22V0H-9V-22Q-9-28-3-32Z"), flat(FUR, box(-7, -20, 14, 12, 1))];
}
const drinksCart: Drawing = [
  tube(YELLOW, "M-38-10V-66M38-10V-74Q38-84 52-84", 2),
  put(bottle, -20, -91, 0.8),
  put(wine(LEAF), 2, -66),
  put(cocktail, 23, -83, 0.58),
  put(wine(MAROON), -18, -22, 0.72),
  inked(GREY, "M4-42H28L25-22H7Z"),
  inked(SKY, box(7, -49, 8, 8, 1) + box(16, -50, 8, 9, 1)),
  inked(BROWN, box(-44, -67, 88, 8) + box(-44, -24, 88, 8)),
  put(wheel, -34, -7),
  put(wheel, 34, -7),
];

export const skewer: Drawing = [
  line("M0 12V-52", INK, 2.5),
  inked("#a8402e", box(-8, -44, 16, 13, 5) + box(-8, -18, 16, 13, 5)),
  inked(ORANGE, box(-7, -31, 14, 13, 4)),
];
const flame: Drawing = [
  inked(ORANGE, "M-11 0Q-16-12-7-20Q-6-13-2-14Q-4-26 5-32Q5-20 11-15Q15-6 10 0Z"),
  flat(YELLOW, "M-5-1Q-6-9 2-15Q8-7 5-1Z"),
];
/** With its flames at a share of their height. */
export function barbecue(fire: number): Drawing {
  return [
    tube(GREY, "M-28-40-40 0M28-40 40 0M-34-16H34", 2.5),
    put(flame, -33, -72, fire),
    put(flame, 0, -72, 2.2 - fire),
    put(flame, 34, -72, -fire),
    put(skewer, -17, -72, 1, -0.12),
    put(skewer, 18, -72, 1, 0.12),
    inked(SLATE, "M-48-70H48Q48-34 22-34H-22Q-48-34-48-70Z"),
    flat(
      ORANGE,
      repeated(5, (vent) => box(vent * 12 - 26, -58, 4, 12, 2)),
    ),
    inked(GREY, box(-53, -75, 106, 8, 4)),
  ];
}

/** For a piece that a modder has added. */
const CRATE: Drawing = [
  inked(WOOD, box(-36, -66, 72, 66)),
  line("M-27-57H27V-9H-27ZM-27-57 27-9M27-57-27-9", BROWN, 3),
  put([inked(YELLOW, star(5, 15, 7))], 0, -33),
];

const PIECES: Partial<Record<string, Piece>> = {
  hammock: {
    drawing: [...hammockStand, ...hammockBack, inked(WHITE, "M-66-74Q-58-92-34-78Q-26-62-40-58Z"), ...hammockFront],
    reach: 114,
    top: 120,
  },
  sofa: { drawing: sofa, reach: 92, top: 108 },
  bookshelf: { drawing: bookshelf, reach: 46, top: 152 },
  "clay-filter": { drawing: clayFilter, reach: 40, top: 146 },
  fan: { drawing: fan(0.4), reach: 38, top: 146 },
  fridge: { drawing: fridge, reach: 42, top: 184 },
  goalpost: { drawing: [...goal(0), put(ball, 30, -15, 0.56)], reach: 83, top: 111 },
  speaker: { drawing: [...speaker(0), put(note, 30, -130, 0.45, 0.2)], reach: 42, top: 144 },
  computer: { drawing: computer(DESKTOP), reach: 62, top: 128 },
  "paddling-pool": {
    drawing: [...poolBack, line("M-48-36q7-5 14 0t14 0", WHITE, 2.5), put(duck, 24, -48, 0.8), ...poolFront],
    reach: 90,
    top: 72,
  },
  fern: { drawing: fern(0), reach: 60, top: 134 },
  "drinks-cart": { drawing: drinksCart, reach: 56, top: 120 },
  barbecue: { drawing: [put(puff, 6, -134, 0.5), ...barbecue(1)], reach: 55, top: 148 },
};
const PLAIN_PIECE: Piece = { drawing: CRATE, reach: 38, top: 68 };

export const PIECE_IDS: readonly string[] = Object.keys(PIECES);

export function pieceOf(id: string): Piece {
  return (PIECE_IDS.includes(id) && PIECES[id]) || PLAIN_PIECE;
}
