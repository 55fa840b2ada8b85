// How each of the eight lives ends.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../art/drawing.ts";
import { table } from "../art/furniture.ts";
import { motorbike } from "../art/motorbike.ts";
import {
  AMBER,
  BLUE,
  FUR,
  GREEN,
  GREY,
  INK,
  MAROON,
  NAVY,
  ORANGE,
  PINK,
  RED,
  SKY,
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import { bottle } from "../art/pantry.ts";
import { beerMug, PROPS } from "../art/props.ts";
import { bang, moon, note, puff, sparkle, twinkle } from "../art/signs.ts";
import { ball, duck, heart, smartphone, thumb } from "../art/things.ts";
import {
  bow,
  coffeeCup,
  form,
  paperwork,
  redCard,
  rosette,
  rubberStamp,
  scissors,
  tambourine,
  tripod,
} from "../art/trades.ts";
import { characterIcon, posed } from "../cast/characters.ts";
import { pig } from "../cast/figures/beasts.ts";
import { goose, hen, vulture } from "../cast/figures/birds.ts";
import { flatCap } from "../lives/adults.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { pigeon, strayAsleep } from "../places/animals.ts";
import { barStool } from "../places/bar-fittings.ts";
import { type Animal, ARMS_UP, extra, headOf } from "../places/folk.ts";
import { rect, row } from "../places/shapes.ts";
import { beetle } from "../places/vehicles.ts";
import { writing } from "../places/writing.ts";
import { ears, hands } from "../rabbit/pose.ts";
import {
  candle,
  coffin,
  ghostOf,
  ground,
  halo,
  inscription,
  PALLOR,
  type Picture,
  rays,
  scenery,
  strewn,
  wash,
  wing,
} from "./picture.ts";

const COBWEB: Drawing = [
  line(
    "M0 0H60M0 0 54 28M0 0 30 52M0 0V60M20 0Q16 6 18 9Q12 11 10 17Q6 16 0 20M40 0Q33 10 36 19Q24 22 20 35Q10 33 0 40M58 0Q48 14 52 27Q34 32 29 50Q14 48 0 58",
    WHITE,
    1.8,
  ),
];

function monthlyPortrait(eyes: string): Drawing {
  return [
    inked(AMBER, box(-25, -30, 50, 60)),
    flat(SKY, rect(-19, -24, 38, 48)),
    inked(FUR, oval(-6, -11, 4, 10) + oval(6, -11, 4, 10)),
    inked(FUR, oval(0, 8, 15, 13)),
    line(`${eyes}M-4 15H4`, INK, 2.2),
    put(twinkle, 21, 26, 0.45),
  ];
}

const atHisDesk: Picture = (_, build) => [
  wash("#d9d3b0"),
  ground("#9aa08a", 280),
  strewn(monthlyPortrait("M-7 4v2M7 4v2"), [46, 46], [110, 46]),
  strewn(monthlyPortrait("M-10 2l6 6m0-6-6 6M4 2l6 6m0-6-6 6"), [174, 46], [238, 46], [302, 46], [366, 46], [430, 46]),
  {
    build,
    x: 232,
    y: 330,
    size: 1.15,
    pose: {
      neckAt: 84,
      tilt: 0.3,
      nod: 4,
      eyes: "dead",
      mouth: "tongue",
      flush: PALLOR,
      ...ears(1, 1.1),
      ...hands(-50, 22, 70, 4),
      inRight: [put(rubberStamp, 0, 4, 0.9)],
    },
  },
  put(table, 232, 336, 1.35),
  put(paperwork(20), 112, 344),
  put(COBWEB, 136, 200, 1, -0.2),
  put(COBWEB, 482, 84, -1.1),
  put(rosette, 232, 306, 0.9),
  put(coffeeCup, 168, 252, 0.6),
  line("M452 120V170", WHITE, 1.6),
  line("M440 164l24 14M440 178l24-14M438 171h28", INK, 2),
  flat(INK, oval(452, 171, 6)),
  put(
    extra("sloth", BLUE, { face: "blank", look: -1, right: [52, -110], holds: [put(form, 12, -22, 0.9, 0.7)] }),
    46,
    350,
    1.05,
  ),
  put(extra("dog", NAVY, { face: "laughing", right: [50, -70], holds: [put(PROPS.trophy, 6, -26)] }), 428, 352, -1.1),
];

const PRESSURE_COOKER: Drawing = [
  inked(ORANGE, "M-46 40Q-64 110-26 96Q-22 150 0 176Q22 150 26 96Q64 110 46 40Z"),
  flat(YELLOW, "M-28 42Q-34 86-12 80L0 126 12 80Q34 86 28 42Z"),
  inked(RED, "M-58 0-92 62-56 44ZM58 0 92 62 56 44Z"),
  tube(SLATE, "M60-32H132", 11),
  inked("#cfd6de", "M-62-40H62V28Q62 48 42 48H-42Q-62 48-62 28Z"),
  line("M-46-22V26", WHITE, 6),
  inked(GREY, box(-68, -48, 136, 13, 6)),
  inked(WHITE, oval(10, 4, 21)),
  flat(RED, "M10 4 24-8Q30 4 25 14Z"),
  line("M10 4 25 8"),
];

const liftOff: Picture = (_, build) => [
  wash(NAVY),
  strewn(
    [flat("#fff3b8", star(4, 8, 2.5))],
    [40, 40],
    [120, 84, 0.7],
    [180, 28],
    [60, 150, 0.7],
    [440, 190],
    [400, 250, 0.7],
    [150, 150, 0.6],
  ),
  put(moon, 428, 52, 1.5),
  inked("#232c58", "M-9 369V300H40V276L76 254 112 276V310H250V290L290 266 330 290V316H380V284H430V304H489V369Z"),
  flat(YELLOW, rect(66, 286, 16, 18) + rect(282, 298, 16, 18) + rect(396, 298, 16, 16)),
  strewn(puff, [96, 350, 2.4], [196, 358, 2], [120, 312, 1.4]),
  {
    build,
    x: 226,
    y: 232,
    size: 0.85,
    turn: 0.5,
    pose: { neckAt: 80, mouth: "grin", lids: 0, pupils: 3, ...ears(0.35, -0.5), ...hands(-84, -24) },
  },
  put(PRESSURE_COOKER, 232, 220, 0.85, 0.5),
  put(
    posed(
      hen,
      "cross",
      [put([inked(SLATE, oval(0, -22, 6)), inked("#cfd6de", "M-36 0Q0-34 36 0Z")], -14, -10, 1, -0.4)],
      0,
    ),
    424,
    372,
    0.62,
  ),
];

const BRONZE = "#d8a45a";
const STATUE_LEGS: Drawing = [
  tube(FUR, "M64-26H150", 17),
  inked(ORANGE, oval(160, -38, 12, 24)),
  tube(FUR, "M56-52 84-112 122-76", 17),
  put([inked(ORANGE, oval(0, 0, 24, 12))], 136, -78, 1, -0.6),
];

const statue: Picture = (name) => [
  wash("#9fdcff"),
  strewn(puff, [70, 50, 1.3], [330, 36, 1]),
  inked("#4ea23e", "M-9 270V214Q20 180 52 210Q90 176 120 220H360Q390 170 430 204Q464 180 489 214V270Z"),
  ground(GREEN, 256),
  inked(GREY, box(44, 310, 316, 26)),
  inked("#d9d6db", rect(62, 232, 280, 78)),
  inked(GREY, box(44, 214, 316, 20)),
  inked(BRONZE, box(118, 248, 168, 46)),
  inscription(name, 202, 271, 148, 22),
  {
    build: buildOf({ age: "adult", destiny: "footballer" }),
    x: 174,
    y: 216,
    metal: BRONZE,
    pose: {
      lying: 1,
      neckAt: 88,
      tilt: 0.75,
      eyes: "squeezed",
      mouth: "wail",
      ...ears(0.4, 0.7),
      ...hands(44, 66, 62, 58),
      behind: STATUE_LEGS,
    },
  },
  put([inked(RED, star(10, 32, 21)), inked(WHITE, box(-15, -15, 30, 30, 6)), line("M-8 0H8M0-8V8", RED, 5)], 288, 190),
  put(pigeon, 258, 96, 1.1),
  put(pigeon, 66, 214, -1),
  put(ball, 30, 330, 0.75),
  put(posed(goose, "cross", [put(redCard, -6, -26, 1.1, -0.2)], 0), 428, 350, 0.72),
];

function angel(animal: Animal, colour: string, isCross = false): Drawing {
  return [
    put(headOf(animal, { face: isCross ? "cross" : "blank" }), 0, -100, 0.9),
    put(halo, 0, -146),
    ...beetle(colour),
    put(wing, -18, -36, -1.3),
  ];
}

const CLIMB = -0.32;

const lastDelivery: Picture = (_, build) => [
  wash("#8fd6ff"),
  rays("#fff3b866", 440, 60),
  put(
    [
      inked("#fffdf2", rect(-400, -112, 800, 300)),
      line(
        row(-400, 400, 70, (x) => `M${x} -22h36M${x} 58h36`),
        AMBER,
        5,
      ),
    ],
    240,
    250,
    1,
    CLIMB,
  ),
  put(
    [
      line(
        row(-40, 40, 16, (x) => `M${x} 0V${-100 + (x * x) / 60}`),
        AMBER,
        5,
      ),
      tube(YELLOW, "M-48 4V-76Q0-136 48-76V4M-48-44H48", 5),
    ],
    436,
    112,
    0.85,
  ),
  strewn(puff, [394, 116, 1.1], [472, 108, 1.2]),
  put(angel("sheep", PINK), 44, 252, 0.62, CLIMB),
  put(angel("frog", SKY, true), 158, 214, 0.62, CLIMB),
  line("M146 124Q126 112 122 100M160 112Q148 100 146 88", INK, 2.4),
  put([put(bang, 0, 0, 0.9), tube(SLATE, "M0 6 8 20", 2), inked(SKY, oval(0, -2, 12, 9))], 120, 62, 1.25, -0.4),
  line("M60 290 150 260M84 304 140 285M110 254 160 237", INK, 3),
  put(motorbike(RED), 276, 264, -0.85, CLIMB),
  {
    build,
    x: 250,
    y: 222,
    size: 0.74,
    turn: CLIMB + 0.16,
    pose: {
      seated: true,
      lookX: 1,
      scowl: 0.6,
      mouth: "grin",
      leftEar: 1.1,
      rightEar: -0.5,
      leftFlop: 0.4,
      rightFlop: -1.4,
      ...hands(52, 24, 70, 14),
      signs: [put(halo, 8, -86, 1.3)],
    },
  },
  put(angel("mouse", YELLOW), 286, 372, 0.68, CLIMB),
  put(angel("dog", TEAL), 416, 328, 0.68, CLIMB),
];

const SHADES: Drawing = [
  inked(INK, box(-38, -24, 36, 26, 9) + box(2, -24, 36, 26, 9)),
  line("M-28-10l8-8M12-10l8-8", WHITE, 2.6),
];
const PHONE_UP: Drawing = [put(smartphone, 2, -22, 0.7, 0.2)];

const goneViral: Picture = (_, build) => [
  wash("#6d4a9c"),
  rays("#8661b8", 170, 130),
  ground("#3f2c5e", 286),
  put(tripod(150), 176, 160),
  put([flat("#fffbd055", oval(0, 0, 104)), tube("#fffbd0", oval(0, 0, 78), 15)], 176, 150),
  {
    build,
    x: 236,
    y: 236,
    pose: {
      lying: 1,
      tilt: 1.15,
      nod: -4,
      eyes: "dead",
      mouth: "grin",
      flush: PALLOR,
      wears: SHADES,
      ...hands(0, 30, 74, 44),
      inRight: [put(thumb, 12, 0, 0.8, 1.57)],
    },
  },
  put(coffin, 224, 312),
  put([inked(YELLOW, box(-44, -16, 88, 32)), writing("RIP10", 0, 0, 16)], 224, 252, 1, -0.06),
  put(extra("monkey", SLATE, { face: "laughing", right: [46, -116], holds: PHONE_UP }), 46, 376, 1.05),
  put(extra("sheep", SLATE, { face: "wailing", right: [50, -120], holds: PHONE_UP }), 410, 380, -1.1),
  strewn(heart, [440, 190, 0.6, 0.2], [410, 140, 0.8, -0.2], [446, 92, 1, 0.2], [340, 100, 0.55]),
  strewn(thumb, [456, 146, 0.6], [384, 82, 0.8, -0.2], [364, 150, 0.5]),
  inked(RED, box(14, 14, 84, 32, 8)),
  writing("LIVE", 56, 30, 16, WHITE),
  inked("#2b1b17aa", box(326, 14, 140, 32, 8)),
  inked(WHITE, "M334 30Q346 16 358 30Q346 44 334 30Z"),
  flat(INK, oval(346, 30, 4)),
  writing("9999999", 412, 30, 15, WHITE),
];

const MALLET: Drawing = [tube(WOOD, "M4 6-26-22", 3), inked(WHITE, oval(-30, -26, 10))];

const wake: Picture = (_, build) => [
  wash("#ffb85c"),
  rays("#ffcf85", 240, 200),
  ground("#b8643c", 280),
  line("M-9 8Q240 60 489 8", INK, 2),
  ...[30, 82, 134, 187, 240, 293, 346, 398, 450].map((x, index) =>
    put([inked([GREEN, RED, BLUE][index % 3] ?? RED, "M-15 0H15V32L0 22-15 32Z")], x, 34 - ((x - 240) / 49) ** 2),
  ),
  put(extra("frog", PINK, { ...ARMS_UP, face: "laughing" }), 286, 214, 0.95, 0.15),
  put(extra("monkey", TEAL, { ...ARMS_UP, face: "laughing", holds: [put(beerMug, 8, -18, 0.7)] }), 356, 226, 0.9, -0.1),
  {
    build,
    x: 232,
    y: 256,
    size: 0.92,
    pose: { lying: 1, tilt: 1, eyes: "dead", mouth: "grin", flush: PALLOR, rightFoot: 30, ...hands(-6, 34, 36, 22) },
  },
  put(coffin, 232, 330, 0.95),
  put(candle, 128, 346, 0.8, -0.15),
  put(posed(vulture, "glad", [put(tambourine, -12, -20, 1.1)], 0), 52, 356, -0.74, -0.08),
  put(bang, 334, 238, 0.7),
  put(posed(pig, "glad", MALLET, 0), 424, 358, 0.8, 0.05),
  strewn(note, [130, 96, 0.8, -0.2], [206, 78, 0.6, 0.2], [420, 104, 0.8, 0.2], [40, 110, 0.6]),
  strewn(bottle, [196, 346, 0.6, 1.5], [284, 338, 0.6], [304, 340, 0.6]),
];

const pothole: Picture = (name, build) => [
  wash("#9fdcff"),
  ...scenery(
    ...[PINK, YELLOW, TEAL, ORANGE].map((colour, index) =>
      put(
        [
          inked(colour, rect(0, -70, 124, 90)),
          inked(MAROON, "M-4-70 16-92H108L128-70Z"),
          inked(SKY, rect(20, -52, 28, 28) + rect(76, -52, 28, 28)),
        ],
        index * 124 - 8,
        150,
      ),
    ),
    ground("#d9d6db", 160),
    ground("#77737f", 184),
    line("M0 270H30M450 270H480M90 222 56 204 40 210M410 316l30 14 22-6M96 322l-30 20", INK, 2.6),
    inked(
      "#5a3a26",
      "M50 264 84 226 150 216 190 202 280 208 340 204 400 228 440 262 416 304 350 328 270 342 170 334 90 312Z",
    ),
  ),
  put(beetle(RED), 292, 240, 1, 1.05),
  put(extra("mouse", BLUE, { ...ARMS_UP, face: "shocked" }), 326, 200, 0.5, 0.3),
  ...scenery(
    inked("#b98a4e", "M72 286Q110 250 240 256T422 286L416 304 350 328 270 342 170 334 90 312Z"),
    line("M270 272q30 10 70 0M130 306q40 14 84 0", FUR, 2.6),
    put(characterIcon("capybara"), 172, 274, -1.9),
    flat("#b98a4e", rect(124, 300, 100, 16)),
    line("M122 300q12 6 24 0t26 0 26 0 26 0"),
  ),
  put(duck, 366, 292, 0.8),
  tube(GREY, "M92 208V60", 6),
  inked("#2456a8", box(14, 26, 196, 74, 8)),
  line(box(21, 33, 182, 60, 5), WHITE, 2),
  writing("BURACO", 112, 48, 12, WHITE),
  inscription(name, 112, 74, 164, 22, WHITE),
  put(bow, 92, 126, 1.1),
  put(ghostOf(build), 410, 112, 1.6, 0.12),
  put(scissors(0.7), 372, 134, -0.9),
];

const keptStool: Picture = () => [
  wash("#3f6a66"),
  ...[66, 126].flatMap((y) => [
    ...[24, 54, 84, 114, 366, 396, 426, 456].map((x) => put(bottle, x, y - 22, 0.7)),
    inked(WOOD, rect(-9, y, 146, 8) + rect(344, y, 146, 8)),
  ]),
  put(posed(pig, "worried", [], 0), 388, 276, 0.92),
  inked("#c8473c", rect(-9, 204, 498, 100)),
  line(
    row(12, 480, 26, (x) => `M${x} 208v94`),
    "#a5362f",
    2,
  ),
  inked(GREY, rect(-9, 192, 498, 14)),
  ground("#8a6a4c", 302),
  flat("#fff3b877", "M186 0H254L318 338Q220 366 122 338Z"),
  put(wing, 238, 164),
  put(wing, 196, 164, -1),
  put(beerMug, 220, 158, 1.25),
  put(halo, 218, 96, 1.4),
  put(barStool, 220, 342, 1.75),
  put(flatCap, 220, 274, 0.8),
  strewn(sparkle, [168, 110, 0.5], [276, 84, 0.4], [284, 226, 0.45]),
  strewn(candle, [148, 346, 0.6], [292, 346, 0.6]),
  put(
    extra("caiman", YELLOW, { face: "wailing", right: [48, -104], holds: [put(beerMug, 8, -16, 0.7)] }),
    60,
    352,
    1.15,
  ),
  put(strayAsleep, 396, 348, -1),
];

export const CAREERS: Record<string, Picture> = {
  "civil-servant": atHisDesk,
  scientist: liftOff,
  footballer: statue,
  courier: lastDelivery,
  influencer: goneViral,
  singer: wake,
  politician: pothole,
  barfly: keptStool,
};
