import { box, type Drawing, flat, inked, line, oval, put, tube } from "../../../art/drawing.ts";
import { pile } from "../../../art/furniture.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREEN,
  INK,
  MAROON,
  NAVY,
  PINK,
  RED,
  SKY,
  SLATE,
  WHITE,
  WOOD,
  YELLOW,
} from "../../../art/palette.ts";
import { carrot, spoon } from "../../../art/pantry.ts";
import { bang, puff, query, sparkle, vein, waft } from "../../../art/signs.ts";
import { ball, bubble, heart } from "../../../art/things.ts";
import {
  AT_TABLE,
  balloon,
  confetti,
  DOZING,
  GLUM,
  HOWLING,
  noise,
  PROUD,
  paperPlane,
  SHOCKED,
  SMUG,
  schoolDesk,
  shades,
  sweat,
  whoosh,
} from "../../../places/acting.ts";
import { ARMS_UP, extra, headOf, peakedCap, spectacles } from "../../../places/folk.ts";
import { FAR } from "../../../places/place.ts";
import { coconut, goal, sign, trophy } from "../../../places/props.ts";
import { rect, stripe } from "../../../places/shapes.ts";
import { bicycle } from "../../../places/vehicles.ts";
import { writing } from "../../../places/writing.ts";
import { QUEASY } from "../../../rabbit/moods.ts";
import { ears, hands } from "../../../rabbit/pose.ts";
import { CLAPPING, rosette, scoreCard } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const CURTAIN: Drawing = [
  inked(MAROON, "M130-320H420V20H200Q214-50 190-100Q140-170 130-320Z"),
  line("M176-300Q180-170 214-104M230-300V0", RED, 4),
  tube(YELLOW, "M186-100h60", 4),
];
const CARAVEL: Drawing = [
  line("M0-14V-64"),
  inked(WHITE, "M-20-60H20Q28-42 20-24H-20Q-12-42-20-60Z"),
  line("M2-52v20M-8-42H12", RED, 4),
  inked(BROWN, "M-36-22-20-14H24L38-24 26 2H-24Z"),
];
const SANDWICH: Drawing = [
  inked(AMBER, box(-44, -14, 88, 14, 6)),
  tube(GREEN, "M-44-17q8-7 15 0t15 0 15 0 15 0 15 0 13 0", 3),
  tube(RED, "M-38-25H38", 4),
  inked(AMBER, "M-44-30Q-40-54 0-54T44-30Z"),
];
const CHAIR: Drawing = [
  tube(SLATE, "M-26-110V0M26-46V0", 4),
  inked(WOOD, box(-32, -54, 66, 10) + box(-34, -116, 14, 44)),
];

export const AFTERNOON: Stagings = {
  "ear-goal": {
    place: "park",
    pose: { ...PROUD, x: -90, y: -70, seated: true, rightEar: 0.7, rightFlop: 0.6, signs: [put(bang, 84, -72, 0.6)] },
    behind: [
      put(goal(150, 150), 80, -170),
      put(ball, 170, -110, 0.9),
      line("M10-236Q90-240 146-140", WHITE, 4),
      noise("GOOOL", 130, -246),
      put(extra("frog", WHITE, { face: "laughing", ...ARMS_UP }), -146, 6, 0.8),
      put(extra("monkey", WHITE, { face: "laughing", ...ARMS_UP }), -34, 6, 0.8),
    ],
  },
  "science-fair": {
    pose: { x: -60, y: -10, seated: true, lids: 0.45, mouth: "flat", ...ears(0.5, 1.6), ...hands(-62, -6) },
    before: [
      inked("#a8f0c055", box(-150, -222, 180, 226, 26)),
      inked(RED, box(-138, -244, 156, 26, 6)),
      line("M-132-190V-120", WHITE, 6),
      put(bubble, 0, -180),
      put(bubble, -124, -50, 0.8),
      put(rosette, 22, -70, 1.3),
      put(
        extra("mouse", WHITE, {
          face: "laughing",
          wears: spectacles,
          right: [44, -96],
          holds: [put(trophy, 0, 0, 1.2)],
        }),
        136,
        0,
        1.1,
      ),
    ],
  },
  "free-period": {
    pose: {
      x: -70,
      y: -62,
      seated: true,
      lean: -0.3,
      mouth: "grin",
      wears: shades,
      ...hands(-58, -46, 68, 6),
      inRight: [put(coconut, 6, -14, 1.3)],
    },
    behind: [
      put([schoolDesk], -70),
      put(CHAIR, 150, 0, -1.2),
      line("M130-66 178-130M146-66 178-100M154-98l8 32M140-80l4 14", WHITE, 2),
      put(query, 140, -170, 1.2),
      put(paperPlane, 60, -240, 1.2, -0.3),
      put(paperPlane, -180, -170, -1, 0.3),
      ...confetti(),
    ],
  },
  "sticker-trade": {
    pose: { ...SMUG, x: -84, y: -74, seated: true, mouth: "grin", ...hands(-46, 20, 58, 34) },
    behind: [
      put(bicycle, -64, 4, 1.5),
      put(sparkle, 10, -70, 0.7),
      put(extra("sloth", WHITE, { look: -1, left: [-46, -84] }), 160, 0, 1.1),
      put(
        [inked(WHITE, rect(-15, -20, 30, 40)), flat(GREEN, rect(-11, -16, 22, 26)), put(headOf("frog"), 0, -2, 0.26)],
        102,
        -118,
        1.2,
        -0.2,
      ),
      put(heart, 170, -180, 0.6),
    ],
  },
  "school-play": {
    pose: {
      y: -20,
      eyes: "shut",
      mouth: "open",
      tilt: -0.2,
      ...ears(1.3, 1.2),
      ...hands(-6, 22, 78, -30),
      inRight: [put(carrot, 6, -20)],
      wears: [
        ...[-1, 1].map((side) =>
          put([inked(WOOD, "M6-42 4-112 22-130 36-108 26-40Z"), line("M16-56V-104", RED, 4)], 0, 0, side),
        ),
        tube(RED, "M-44-22Q0-62 44-22", 3),
      ],
    },
    behind: [
      flat(NAVY, stripe(-FAR, -40)),
      inked(WOOD, stripe(-40, FAR)),
      flat("#fff3b866", "M-20-330H20L110-16H-110Z"),
      put(CURTAIN),
      put(CURTAIN, 0, 0, -1),
    ],
    before: [
      put(
        extra("toucan", SLATE, { face: "blank", wears: spectacles, right: [44, -100], holds: scoreCard("4") }),
        -180,
        60,
      ),
      put(extra("frog", SLATE, { ...CLAPPING, face: "blank", look: -1 }), 160, 60),
    ],
  },
  "library-nap": {
    pose: {
      x: -80,
      y: -56,
      seated: true,
      lids: 0.6,
      mouth: "open",
      tilt: -0.15,
      ...ears(0.8, 1),
      ...hands(-40, 34, 66, -40),
      wears: [line(`${oval(17, -11, 21)}M38-8Q50 20 40 44`, AMBER, 3)],
      signs: [balloon([writing("OUTROSSIM,|DESTARTE...", 0, 0, 12)], 176, -50, -1, 84)],
    },
    behind: [
      inked(MAROON, box(-176, -60, 196, 62, 6)),
      inked(FUR, rect(-20, -50, 40, 42)),
      writing("A-Z", -96, -28, 26, YELLOW),
      put(pile, 110, 0, 1.5),
      put(pile, 180, 0, -1.2),
    ],
  },
  dodgeball: {
    place: "park",
    pose: { ...HOWLING, x: -36, y: -120, lean: 1.1, nod: 22, seated: true, ...ears(1.3, 2), ...hands(-14, 30) },
    behind: [
      put(extra("jaguar", RED, { face: "cross", look: 1, right: [64, -96], left: [-50, -40] }), -176, 0, 1.1, 0.2),
      whoosh(-84, -176, -0.1),
      inked(RED, oval(22, -150, 92)),
      line("M-40-216Q40-170 60-68M-66-124Q20-210 100-196", WHITE, 5),
      put(extra("mouse", BLUE, { face: "shocked", look: -1, ...ARMS_UP }), 176, 0, 1, 0.2),
      noise("VUUSH", -110, -270),
    ],
  },
  "canteen-mayonnaise": {
    pose: {
      x: -110,
      flush: QUEASY,
      mouth: "full",
      lids: 0,
      pupils: 2.5,
      lookX: 1,
      ...ears(1, 1.2),
      ...hands(-14, 32, 66, 0),
      inRight: [put(spoon, 0, -6, -1.2)],
      signs: sweat,
    },
    behind: [
      put(
        [
          inked("#e6e29a", box(-54, -140, 108, 140, 20)),
          inked(BLUE, box(-46, -162, 92, 24, 5)),
          sign("MAIONESE|1987", 0, -24, 10),
          inked(WHITE, "M-30-86Q0-96 30-86Q24-50 0-44Q-24-50-30-86Z"),
          put(spectacles, 0, -98, 1.3),
          flat(INK, oval(-15, -108, 3) + oval(15, -108, 3)),
          line("M-8-80h16"),
          tube(BROWN, "M78 0V-76q0-16-20-10", 4),
          put(waft, -24, -196),
          put(waft, 24, -200),
        ],
        100,
        0,
        1.15,
      ),
    ],
  },
  "gum-in-fur": {
    place: "street",
    pose: { ...GLUM, x: 70, lean: 0.3, lookX: -0.9, rightFoot: 26, ...hands(-40, 30, 66, 10) },
    behind: [
      put(CHAIR, -120, -4, 1.3, 0.35),
      inked(PINK, "M-116-76Q-70-52 50-52V-14Q-10-40-70-30Q-60-50-116-62Z"),
      tube(PINK, "M-90-76Q-20-84 50-50M-30-38v22", 3),
      put(puff, -180, -10, 0.7),
      noise("NHEC", -70, -190),
    ],
  },
  "lunch-stolen": {
    pose: { ...SHOCKED, x: -90, lookX: 1, lookY: 1, scowl: -1, mouth: "wavy", ...hands(-66, -60), signs: sweat },
    behind: [
      put(
        extra("hamster", WHITE, {
          face: "cross",
          look: -1,
          wears: peakedCap(INK),
          left: [-62, -60],
          right: [40, -132],
        }),
        80,
        0,
        0.55,
      ),
      put(SANDWICH, 110, -74, 1.2, 0.1),
      balloon([put(vein, -14, 0, 0.6), writing("!", 16, 0, 24)], 150, -206, -1),
    ],
  },
  "caught-cheating": {
    pose: {
      ...AT_TABLE,
      lids: 0.3,
      scowl: -0.8,
      mouth: "frown",
      lookY: -1,
      ...ears(0.08, -0.3),
      wears: [-1, 1].map((side) =>
        put(
          [inked(WHITE, box(-15, -44, 30, 84, 12)), writing(side < 0 ? "1A|2C|3B|4D" : "5B|6A|7C|8A", 0, -2, 11, NAVY)],
          side * 23,
          -92,
          1,
          side * 0.08,
        ),
      ),
    },
    behind: [
      put(extra("monkey", WHITE, { look: 1, right: [44, -100], holds: scoreCard("10") }), -168),
      put(extra("frog", WHITE, { look: 1, right: [44, -100], holds: scoreCard("10") }), 150, 0),
    ],
    before: [schoolDesk, sign("0", 0, -44, 24, WHITE, RED, 0.15)],
  },
  "drooled-on-desk": {
    pose: { ...AT_TABLE, ...DOZING, x: -90, neckAt: 76, tilt: 0.5 },
    before: [
      put([schoolDesk], -90),
      inked(SKY, "M-104-84Q-60-78-14-76Q6-70 4-20Q120-34 204-12Q226 16 120 22H-40Q-70 6-22-14Q-18-56-34-64H-104Z"),
      line("M-10-56V-24M30 4q10-8 20 0t20 0M140 8q10-8 20 0", WHITE, 3),
      put(CARAVEL, 104, -6, 1.5, 0.12),
      put(CARAVEL, 178, -10, 0.8, -0.5),
    ],
  },
};
