import { box, type Drawing, flat, inked, line, oval, put, tube } from "../../../art/drawing.ts";
import {
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  SLIME,
  WHITE,
  WOOD,
  YELLOW,
} from "../../../art/palette.ts";
import { banknote } from "../../../art/props.ts";
import { bang, cloud, thought } from "../../../art/signs.ts";
import { ball, pencil } from "../../../art/things.ts";
import { balloon, cash, cue, dominoTable, noise, PROUD, SHOCKED, smoke, sweat } from "../../../places/acting.ts";
import { cockroach } from "../../../places/animals.ts";
import { snookerBall, snookerTable } from "../../../places/bar-fittings.ts";
import { type Animal, ARMS_UP, extra, grandad, panama } from "../../../places/folk.ts";
import { beer, coin, flag, glass, plasticTable, sign } from "../../../places/props.ts";
import { rect } from "../../../places/shapes.ts";
import { glow } from "../../../places/sky.ts";
import { writing } from "../../../places/writing.ts";
import { eyeBags, redNose } from "../../../rabbit/features.ts";
import { ears, hands } from "../../../rabbit/pose.ts";
import { CLAPPING, flame, scoreCard, stench } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const MICROWAVE: Drawing = [
  inked(WHITE, box(-70, -84, 140, 84, 7)),
  inked(SLATE, box(-60, -74, 90, 64, 6)),
  glow(-15, -40, 30),
  put(cash, -15, -18, 0.8),
  put(flame, -2, -36, 0.5),
  writing("777", 50, -66, 9, RED),
  inked(GREY, oval(50, -44, 8) + oval(50, -20, 8)),
];
const STRIPES: Drawing = [line("M-14-60V-12M0-64V-10M14-60V-12", INK, 6)];
const fan = (animal: Animal): Drawing => [
  ...extra(animal, WHITE, { face: "cross", look: 1, right: [46, -90], holds: [put(beer, 0, 10, 0.9, 0.4)] }),
  put(STRIPES, 0, -2, 0.85),
];

export const AFTERNOON: Stagings = {
  "won-at-cards": {
    pose: {
      y: -16,
      mouth: "wail",
      scowl: 1,
      lids: 0,
      ...hands(-74, -40, 60, 26),
      signs: [noise("TRUCO!", 0, -140, 30)],
    },
    behind: [
      put(extra("dog", SKY, { face: "shocked", wears: grandad, ...ARMS_UP }), -166, -10, 1, -0.4),
      put(extra("frog", WHITE, { face: "shocked", wears: grandad, ...ARMS_UP }), 166, -10, 1, 0.4),
      put(banknote, -110, -170, 1, 0.5),
      put(banknote, 116, -180, 1, -0.4),
    ],
    before: [put(dominoTable, 0, 26, 1.2)],
  },
  "fixed-the-country": {
    pose: {
      ...SHOCKED,
      x: -130,
      lookX: 1,
      wears: redNose,
      ...hands(-40, 30, 76, -6),
      inRight: [put(pencil, 6, -14, 1, 0.5)],
      signs: [put(thought(flag), 40, -132, 1.1)],
    },
    behind: [put(extra("dog", SKY, { face: "asleep", left: [-30, -66] }), 150, 0, 1.45)],
    before: [
      put(
        [
          inked(WHITE, rect(-46, -40, 92, 80)),
          writing("PLANO", 0, -26, 11, NAVY),
          line("M-34 28V-8M-34 28H0M-30 22-18 10-12 14 0-6", NAVY, 2.5),
          flat(RED, "M6 0q16-14 32 0q6 22-12 32q-22 0-20-32Z"),
        ],
        92,
        -86,
        1.15,
        -0.25,
      ),
    ],
  },
  "living-aerial": {
    pose: {
      y: -84,
      seated: true,
      lids: 0.5,
      mouth: "grin",
      wears: redNose,
      ...ears(0.6, -0.4),
      ...hands(-60, 20, 70, -4),
      inRight: [put(beer, 0, 16, 1.1)],
      signs: [-1, 1].map((side) =>
        put([put(cloud(GREY), 74, -86, 0.45), line("M96-104q10 12 4 28M110-112q14 18 6 42")], 0, 0, side),
      ),
    },
    behind: [
      inked(WOOD, box(-84, -88, 168, 106, 10)),
      inked(GREEN, box(-72, -76, 122, 82, 12)),
      line(`M-11-74V4${oval(-11, -35, 16)}`, WHITE, 2),
      put(ball, 22, -22, 0.4),
      flat(INK, oval(67, -56, 6) + oval(67, -32, 6)),
      put(extra("dog", YELLOW, { face: "laughing", ...ARMS_UP }), -166),
      put(extra("caiman", YELLOW, { face: "laughing", ...ARMS_UP }), 170, 0, -1),
    ],
  },
  "lucky-break": {
    pose: {
      x: -140,
      lean: 0.2,
      eyes: "squeezed",
      mouth: "wail",
      wears: redNose,
      ...hands(-40, 30, 56, 26),
      signs: [noise("ATCHIM", 40, -130, 22)],
    },
    behind: [
      put(snookerTable, 70, 10, 1.2),
      ...[RED, YELLOW, BLUE, PURPLE, ORANGE, PINK].map((colour, index) =>
        put(
          [line("M0 0-16 18", WHITE, 3), put(snookerBall(colour), 0, 0, 1.5)],
          10 + 32 * index,
          -130 - 70 * Math.sin(index * 0.62),
        ),
      ),
      put(extra("caiman", YELLOW, { face: "shocked", wears: panama, right: [50, -60], holds: cash }), 200, 30, -0.9),
    ],
    before: [put(cue, -90, -62, 0.95, -0.3), put(bang, 14, -98, 0.5)],
  },
  "plastic-chair": {
    pose: {
      ...SHOCKED,
      y: -8,
      seated: true,
      squash: 0.2,
      mouth: "flat",
      ...hands(-70, -10, 66, -56),
      inRight: [put(glass, 0, 0, 1.4)],
      signs: [noise("PLEC", -110, -100)],
    },
    behind: [
      inked(YELLOW, "M-50-10-60-110Q0-130 60-110L50-10Z"),
      put(extra("dog", SKY, CLAPPING), -176, -30),
      put(extra("frog", WHITE, { face: "laughing", right: [44, -100], holds: scoreCard("10") }), 160, -30),
    ],
    before: [
      tube(YELLOW, "M-50 0-140 14M50 0 140 14M-50-6-126-14M50-6 126-14", 8),
      inked(YELLOW, box(-62, -8, 124, 16, 7)),
    ],
  },
  "wrong-team": {
    pose: {
      ...PROUD,
      y: -20,
      eyes: undefined,
      lids: 0,
      pupils: 2.4,
      lookX: -1,
      mouth: "wavy",
      wears: [],
      carries: [inked(RED, "M-30 6H30L36 46H-36Z"), writing("10", 0, 28, 18, WHITE)],
      signs: [balloon([writing("GOL...", 4, 0, 12)], 100, -104, -1), ...sweat],
    },
    behind: [
      put(fan("caiman"), -196, -36, 1.2),
      put(fan("dog"), -130, 8, 1.05),
      put(fan("jaguar"), 196, -30, -1.2),
      put(fan("monkey"), 130, 8, -1.05),
    ],
  },
  "bar-toilet": {
    pose: {
      x: -90,
      lids: 0,
      pupils: 1.8,
      mouth: "flat",
      flush: "#dfe9e0",
      wears: eyeBags,
      ...ears(1.2, 1.3),
      ...hands(8, 30, -8, 36),
      carries: [inked(GREY, "M-44 4Q0 24 44 4L54 50H14L0 20-14 50H-54Z")],
    },
    behind: [
      inked(FUR, rect(56, -250, 140, 254)),
      inked("#2c3a1c", rect(66, -240, 120, 244)),
      tube(SLIME, "M110-20Q40-30 56-80T20-110", 12),
      flat(YELLOW, oval(92, -170, 7, 4) + oval(112, -170, 7, 4)),
      inked(WOOD, "M186-240 128-226V14L186 4Z"),
      sign("WC", 156, -170, 14),
      put(stench, 50, -236, 1.3),
      put(stench, 110, -266, 1),
      tube(WHITE, "M-60 2Q0 16 30 4T90 6", 8),
      put([...cockroach, inked(BROWN, box(-34, -16, 16, 12))], -176, 14, -1.4),
    ],
  },
  "slot-machine": {
    pose: {
      x: -110,
      lookX: 1,
      lids: 0,
      pupils: 7,
      mouth: "tongue",
      wears: redNose,
      ...hands(-62, -30, 80, 0),
      inRight: [put(coin, 12, -8, 1.2)],
      signs: [put(thought([put(coin, -12, 8), put(coin, 12, 8), put(coin, 0, -10)]), -60, -120, -1)],
    },
    behind: [
      put(plasticTable(YELLOW), 100, 6, 1.5),
      put(MICROWAVE, 100, -86, 1.25),
      put(smoke, 70, -216, 1),
      noise("PLIM", 160, -236, 22),
    ],
  },
};
