import { box, type Drawing, flat, inked, line, oval, put, tube } from "../../../art/drawing.ts";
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
  SLIME,
  WHITE,
  WOOD,
  YELLOW,
} from "../../../art/palette.ts";
import { carrot } from "../../../art/pantry.ts";
import { germ, note, puff, query, sparkle, twinkle, waft } from "../../../art/signs.ts";
import { hotDog, lettuce } from "../../../art/snacks.ts";
import { bubble, heart, smartphone, toothbrush } from "../../../art/things.ts";
import {
  balloon,
  cameo,
  cash,
  DAZED,
  dominoTable,
  GLUM,
  HOWLING,
  halo,
  noise,
  RUNNING,
  SMUG,
  sweat,
  whoosh,
} from "../../../places/acting.ts";
import { cockroach, farBird, pigeon, stray } from "../../../places/animals.ts";
import { extra, grandad, granny, panama } from "../../../places/folk.ts";
import { FAR } from "../../../places/place.ts";
import { bench, cart, kite } from "../../../places/props.ts";
import { merged, rect, stripe, times, tinted } from "../../../places/shapes.ts";
import { pedalBoat } from "../../../places/vehicles.ts";
import { writing } from "../../../places/writing.ts";
import { QUEASY } from "../../../rabbit/moods.ts";
import { ears, hands } from "../../../rabbit/pose.ts";
import { plate } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const PUDDING: Drawing = [
  inked(YELLOW, "M-28-8-20-40H20L28-8Z"),
  inked(BROWN, "M-20-42H20L23-28q-6 8-11 0t-12 0-11 0-12 0Z"),
  ...plate,
];
const CONE: Drawing = [inked(AMBER, "M-12-24H12L0 12Z"), line("M-8-14H8M-4-4H4", BROWN, 1.6)];
const SLIDE: Drawing = [
  tube(BLUE, "M-170 0V-190M-130 0V-190M-170-40h40M-170-84h40M-170-128h40", 4),
  tube(YELLOW, "M-150-196Q-90-200-50-130T20-66", 62),
];
const FIRE_HELMET: Drawing = [
  inked(RED, "M-44-18Q-30-24-28-30Q0-62 28-30Q30-24 44-18Z"),
  inked(YELLOW, oval(0, -34, 7)),
];

export const AFTERNOON: Stagings = {
  "picnic-raid": {
    pose: {
      ...RUNNING,
      ...SMUG,
      x: 70,
      lookX: -1,
      mouth: "grin",
      wears: [put([inked(ORANGE, "M-6 4Q30-12 62 20Q24 28-6 20Z"), line("M-6 10-44 0", INK, 1.5)], 0, 0, 1.1)],
      ...hands(-74, 0, 84, -20),
      inRight: [put(PUDDING, 4, -6, 1.2)],
    },
    behind: [
      inked(WHITE, "M-200-50H-20L10 16H-230Z"),
      line("M-170-46-190 12M-120-46-128 12M-70-46-62 12M-204-30H-16M-216-4H-4", RED, 8),
      put(extra("toucan", PINK, { wears: granny, look: 1, right: [50, -100] }), -170, -20),
      put(extra("toucan", BLUE, { face: "blank", look: 1 }), -80, -26, 0.85),
      put(query, -76, -176, 0.9),
    ],
  },
  "capybara-friend": {
    pose: {
      x: -66,
      y: -34,
      seated: true,
      lids: 0.56,
      mouth: "flat",
      ...ears(0.4, 0.8),
      wears: [inked(ORANGE, oval(0, -54, 12))],
    },
    behind: [
      put(bench(320), 0, 0),
      cameo("capybara", "glad", 90, -0.85, undefined, -22),
      balloon([writing("...", 0, -8, 22)], -168, -226, 1),
      balloon([writing("...", 0, -8, 22)], 176, -240, -1),
    ],
  },
  "kite-flight": {
    pose: {
      x: -30,
      y: -24,
      lean: 0.3,
      mouth: "grin",
      lookY: 1,
      lids: 0,
      leftFoot: 20,
      rightEar: 0.15,
      rightFlop: -0.4,
      leftEar: 1,
      leftFlop: 1,
      ...hands(-76, -6),
      signs: [
        line("M-220 170Q-60 60 50-70L150-110", INK, 2),
        line("M36-70l22 8M40-80l22 8", RED, 3),
        put(kite(RED), 172, -112, 1.7, 0.9),
      ],
    },
    behind: [
      flat("#8fd6ff", stripe(-FAR, FAR)),
      put(puff, -160, -210, 1.8),
      put(puff, 170, -80, 1.4),
      put(farBird, -170, -110, 1.5),
      inked(GREEN, "M-400 60Q0-70 400 60Z"),
      ...times(11, (index) =>
        put(
          [inked([PINK, YELLOW, FUR][index % 3] ?? FUR, rect(-10, -14, 20, 16)), inked(RED, "M-13-14 0-24 13-14Z")],
          36 * index - 180,
          14 + Math.abs(index - 5) * 2,
        ),
      ),
    ],
  },
  "domino-champion": {
    pose: {
      ...SMUG,
      y: -14,
      seated: true,
      mouth: "grin",
      wears: [put(panama, 0, -14, 1.3)],
      ...hands(-50, 14, 68, -30),
      inRight: cash,
    },
    behind: [
      put(extra("dog", FUR, { face: "wailing", wears: grandad }), -156, 0, 1.1),
      put(extra("sloth", FUR, { face: "sad", look: -1, wears: grandad, left: [-52, -50] }), 166, 0, 1.1, -0.2),
    ],
    before: [
      put(dominoTable, 0, 30, 1.15),
      ...times(4, (index) => put([inked(YELLOW, oval(0, 0, 12, 4))], -92, -4 - 7 * index)),
    ],
  },
  "magic-hat": {
    pose: {
      x: -50,
      neckAt: 112,
      lids: 0.45,
      mouth: "flat",
      leftEar: -0.15,
      rightEar: -0.15,
      leftFlop: -0.2,
      rightFlop: -0.2,
      ...hands(-60, 10),
      inLeft: [put(toothbrush, -14, -10)],
      signs: [
        put(query, -96, -60),
        tube(SLATE, "M16-92Q130-110 160 70", 9),
        merged(WHITE, oval(0, -92, 24, 13), oval(-14, -80, 7), oval(0, -78, 7)),
      ],
    },
    behind: [
      put(
        extra("jaguar", INK, {
          face: "shocked",
          look: -1,
          left: [-20, -54],
          wears: [inked(RED, "M0 34l-16-8v16ZM0 34l16-8v16Z")],
          right: [50, -70],
          holds: [tube(INK, "M0 0 16-40", 3), line("M13-33 16-40", WHITE, 4)],
        }),
        160,
        0,
        1.3,
      ),
      put(twinkle, -170, -110, 0.7),
      put(sparkle, 40, -110, 0.7),
    ],
    before: [
      inked(SLATE, "M-104-80H4L-4 4H-96Z"),
      flat(RED, rect(-101, -70, 102, 16)),
      inked(SLATE, box(-128, -90, 156, 16, 8)),
    ],
  },
  "dropped-ice-cream": {
    pose: {
      x: -90,
      lean: 0.1,
      lookX: -0.8,
      lookY: -0.9,
      mouth: "tongue",
      wears: [flat(PINK, oval(-8, 28, 22, 10))],
      ...hands(-30, 34, 96, 26),
      signs: [put(halo, 0, -56, 1.1), put(note, -84, -20, 0.6)],
      inRight: [inked(PINK, oval(6, -20, 22, 19)), inked(RED, oval(8, -42, 6))],
    },
    behind: [
      put(extra("mouse", YELLOW, { face: "wailing", left: [-48, -60] }), 140, 0, 1.05, 0.12),
      put(CONE, 92, -76, 1.3, -0.7),
      noise("BUÁÁ", 140, -196),
    ],
  },
  sunstroke: {
    weather: "heat",
    hour: 14,
    pose: {
      x: -10,
      y: -8,
      lying: 1,
      tilt: 0.9,
      flush: "#e0703c",
      lids: 0.5,
      mouth: "tongue",
      ...ears(0.5, 1),
      wears: [line("M-30-36-44-10M34-32 46-12M-44 16-34 32M44 18 36 32", BROWN, 4)],
      signs: [-30, 30, 90].map((x) => put([line("M0 24Q-12 12 0 0T0-24", WHITE, 6)], x, -96, 1.2)),
    },
    behind: [
      inked(WHITE, oval(0, -10, 190, 36)),
      line(oval(0, -10, 164, 26), BLUE, 2),
      put(lettuce, 130, -24, 1.1),
      put(lettuce, -156, -16),
    ],
    before: [
      put(carrot, 100, 4, 0.9, 1),
      tube(GREY, "M60-76 78-150", 3),
      inked(WHITE, oval(82, -166, 22)),
      line("M82-166 96-176", RED, 4),
      line("M66-170Q82-190 98-166", GREEN, 2),
    ],
  },
  "dodgy-hot-dog": {
    pose: {
      x: -90,
      flush: QUEASY,
      mouth: "wavy",
      lids: 0,
      pupils: 2.5,
      squash: 0.1,
      lookY: 1,
      ...ears(1, 1.2),
      ...hands(-10, 36, 70, 0),
      inRight: [put(tinted(hotDog, SLIME, 0.45), 20, -14, 1.4), put(waft, 20, -64), put(germ, 52, -54, 0.5)],
      signs: [...sweat, noise("GRRL", -70, 76, 18)],
    },
    behind: [
      put(extra("possum", WHITE, { look: -1 }), 150, -30, 1.05),
      put(cart(PURPLE, "1 REAL", []), 150, 0, 1.4),
      put(cockroach, 190, -86, -1.2),
    ],
  },
  "stray-dog": {
    pose: {
      ...DAZED,
      x: 74,
      y: -40,
      lean: 0.6,
      squash: -0.1,
      leftFoot: 30,
      ...hands(-70, -20, 66, 30),
      signs: [noise("FIU!", -10, -110, 28)],
    },
    behind: [put(stray, -70, 0, 2.1), line("M-200-170q-12 14-8 30M-150-176q12 10 12 26"), put(heart, -60, -240, 0.6)],
    before: [
      inked(AMBER, "M46-152H92Q116-146 106-120L50-112"),
      inked(WHITE, "M56-113l7 16 7-17 8 15 7-17 8 14 7-15Z"),
      flat(INK, oval(100, -146, 12, 10)),
    ],
  },
  "pedal-boat": {
    pose: {
      ...GLUM,
      x: -60,
      neckAt: 62,
      ...hands(-50, 20, 44, -62),
      wears: [
        inked(WHITE, "M-36-38-44-62Q0-74 44-62L36-38Z"),
        inked(INK, "M-38-38H38Q0-22-38-38Z"),
        inked(YELLOW, oval(0, -52, 6)),
        tube(GREEN, "M-40-30q-14 20-6 44M-30-36q-4 14-2 22", 4),
      ],
    },
    behind: [inked("#7f9a4a", oval(0, -10, 330, 74)), put(pedalBoat, 100, -4, 1.4, -0.65)],
    before: [
      flat("#7f9a4a", "M-260-30H260V60H-260Z"),
      line("M-140-30q16-10 32 0t32 0 32 0 32 0 32 0 32 0 32 0 32 0 32 0", "#4d6a2a", 4),
      put(bubble, 30, -50),
      put(pigeon, -180, -14, 1.2),
      noise("GLUB", 150, -240, 22),
    ],
  },
  "swing-launch": {
    pose: { ...HOWLING, x: 10, y: -130, lean: 1.05, seated: true, ...ears(1.3, 0.6), ...hands(-50, -70) },
    behind: [
      tube(RED, "M-220 0-190-150H-80L-50 0", 6),
      line("M-154-150-132-232M-118-150-96-232"),
      inked(WOOD, box(-140, -242, 54, 11)),
      line("M-150-60A84 84 0 0 1-196-214M-70-220Q-30-200-10-170", WHITE, 5),
      whoosh(-6, -120, -0.4),
    ],
  },
  "stuck-in-slide": {
    pose: { ...GLUM, x: 14, neckAt: 44, flush: "#ffc9bd", mouth: "full", ...hands(-46, 22) },
    behind: [
      ...SLIDE,
      inked(YELLOW, oval(12, -64, 70, 66)),
      inked(ORANGE, oval(14, -62, 58, 56)),
      put(
        extra("dog", ORANGE, {
          face: "laughing",
          wears: FIRE_HELMET,
          left: [-46, -100],
          right: [54, -116],
          holds: [put(smartphone, 0, -18, 0.7, -0.3)],
        }),
        140,
        0,
        1.15,
        -0.1,
      ),
      put(sparkle, 190, -204, 1.1),
    ],
    before: [inked(YELLOW, "M-50-34Q14 0 78-34L84 50H-56Z")],
  },
};
