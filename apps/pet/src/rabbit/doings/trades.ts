// What each adult life does at home.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../art/drawing.ts";
import { stool, table } from "../../art/furniture.ts";
import { motorbike } from "../../art/motorbike.ts";
import { BLUE, BROWN, GREEN, GREY, NAVY, ORANGE, RED, SLATE, SLIME, WHITE, WOOD, YELLOW } from "../../art/palette.ts";
import { bang, bolt, cloud, drop, moon, note, query, sparkle, thought, twinkle } from "../../art/signs.ts";
import { ball, bubble, duck, heart, slipper, thumb } from "../../art/things.ts";
import {
  bow,
  coffeeCup,
  flask,
  form,
  lightBulb,
  openBox,
  paperwork,
  potion,
  ringLight,
  rose,
  rubberStamp,
  scissors,
  skull,
  spanner,
  steam,
  testTube,
  thermos,
  tripod,
  tumbler,
} from "../../art/trades.ts";
import { blush } from "../features.ts";
import { type Animation, bounce, ears, hands, orbit, type Pose, stream, swing } from "../pose.ts";

const [IN_TRAY, OUT_TRAY] = [paperwork(21), paperwork(2)];
const BREW = flask(SLIME);
const [SMOKE, FUMES] = [cloud(GREY), cloud(SLIME)];
const SOOT = "#8d8696";
const SPOTS: Drawing = [flat(YELLOW, oval(-38, 16, 7) + oval(36, 24, 6) + oval(42, 0, 4) + oval(-24, 33, 4))];
const ANTENNAE: Drawing = [-1, 1].map((side) =>
  put([tube(SLIME, "M48-10Q72-14 76-40", 3), inked(RED, oval(77, -46, 8))], 0, 0, side),
);
const BIKE = motorbike(RED);
const GREASE: Drawing = [line("M-42 22l12 4M30 28l12-6", SLATE, 5)];
const OIL: Drawing = [inked(SLATE, oval(0, 0, 26, 5))];
const LAMP: Drawing = [...tripod(128), put(ringLight, 0, -34, 1.4)];
const ON_AIR: Drawing = [
  inked(RED, box(-24, -11, 48, 22, 6)),
  flat(WHITE, oval(-14, 0, 4)),
  line("M-4-5V5h4M4-5V5M8-5l2.5 10L13-5M20-5h-3V5h3M17 0h2", WHITE, 1.8),
];
const PEANUT: Drawing = [inked(WHITE, "M-12-6Q0 6 12-6Q18 4 0 10Q-18 4-12-6Z")];
const POST: Drawing = [tube(YELLOW, "M0-4V-64", 4), inked(YELLOW, oval(0, -70, 8)), inked(YELLOW, oval(0, -2, 17, 5))];
const RIBBON: Drawing = [inked(RED, box(0, -6, 66, 12, 1))];
/** The public work that he opens. */
const TRAFFIC_CONE: Drawing = [
  inked(ORANGE, "M-5-48H5L18-4H-18Z"),
  inked(WHITE, "M-9-34H9L13-20H-13Z"),
  inked(ORANGE, box(-25, -6, 50, 7, 2)),
];
const CONFETTI = [RED, GREEN, BLUE].map((colour): Drawing => [flat(colour, star(4, 9, 5))]);
const CRATE: Drawing = [
  inked(YELLOW, box(-46, -36, 92, 38)),
  flat(BROWN, [-36, -16, 4, 24].map((x) => box(x, -26, 12, 18, 2)).join("")),
];
const MOONLIGHT: Drawing = [
  inked(NAVY, oval(0, 0, 40)),
  put(moon, 2, 2, 0.95),
  flat(WHITE, oval(16, -14, 2) + oval(27, -2, 1.5)),
];
const [DOUBT, IDEA] = [thought(query), thought(lightBulb)];
const CROCK: Drawing = [inked(WOOD, "M-13-18H13L9 6H-9Z")];

/** What the potion does to him, one thing after another. */
const SIDE_EFFECTS: readonly Animation[] = [
  (t): Pose => ({
    flush: "#b8ec7a",
    eyes: "dizzy",
    mouth: "wavy",
    wears: ANTENNAE,
    y: -26 - 8 * swing(t, 1.5),
    ...ears(0.1, -0.2),
  }),
  (t): Pose => ({
    flush: "#c9a6f5",
    pupils: 2,
    lids: 0,
    mouth: "full",
    wears: SPOTS,
    squash: 0.22 + 0.05 * swing(t, 5),
    ...ears(1.2, 0),
  }),
];

export const TRADES: Record<string, Animation> = {
  "stamp-papers": (t) => {
    const lift = bounce(t, 1.4);
    return {
      neckAt: 90,
      nod: 3 - 3 * lift,
      lids: 0.58,
      mouth: "flat",
      ...ears(0.5, 1.1),
      ...hands(-34, 18, 62 - 20 * (1 - lift), 4 - 46 * lift),
      inRight: [put(rubberStamp, 0, 12, 0.95)],
      before: [
        ...table,
        put(IN_TRAY, -106, 4),
        put(OUT_TRAY, 106, 4),
        ...stream(form, t, [92, -96, 18, 76], 0.7, 0.47),
        put(bang, 42, -56, lift < 0.25 ? 0.45 : 0),
      ],
    };
  },
  "coffee-break": (t) => {
    const sip = Math.max(0, swing(t, 0.35));
    return {
      seated: true,
      y: -30,
      lean: -0.14,
      rightFoot: 8 + 5 * swing(t, 1),
      eyes: sip > 0.8 ? "shut" : undefined,
      lids: 0.55,
      wears: blush,
      ...hands(-62, -30, 70 - 22 * sip, 8 - 12 * sip),
      inRight: [put(coffeeCup, -2, -18, 0.95), ...stream(steam, t, [0, -34, 4, -40], 0.9, 0.5)],
      behind: [put(stool, -4, 0, 1.1), put(IN_TRAY, -112, 0, 0.9, -0.06), put(thermos, 98, -34, 1.1)],
    };
  },
  experiment: (t) => {
    const sinceBang = (t % 3.2) - 1.8;
    const bench = [...table, put(BREW, 54, -86, 1.1), put(testTube, -60, -76, 0.7)];
    if (sinceBang < 0)
      return {
        neckAt: 92,
        x: -18,
        lookX: 1,
        lookY: 0.5,
        scowl: 0.5,
        mouth: "tongue",
        ...hands(-50, 14, 98, -50 + 2 * swing(t, 6)),
        inRight: [put(testTube, 2, -4, 0.85, -2)],
        before: [
          ...bench,
          put(drop, 56, -134 + 20 * ((3 * t) % 1), 0.22),
          ...stream(FUMES, t, [78, -110, 50, -50], 0.5, 1),
        ],
      };
    return {
      neckAt: 92,
      x: -28,
      lean: -0.14,
      flush: SOOT,
      lids: 0,
      pupils: 2.4,
      mouth: "open",
      ...ears(0.9, -0.4),
      ...hands(-66, -30),
      before: [...bench, put(bang, 60, -128, 2.4 * bounce(Math.min(sinceBang * 1.6, 1), 1))],
      signs: stream(SMOKE, t, [10, -60, 20, -70], 0.8, 0.9),
    };
  },
  "test-potion": (t) => {
    const turn = Math.floor((t % 3.6) / 1.2);
    const effect = SIDE_EFFECTS[turn - 1];
    if (effect)
      return {
        ...hands(-66, -10),
        inRight: [put(potion, 4, -18, 0.9, 0.3)],
        signs: orbit(sparkle, t, 0.5),
        ...effect(t),
      };
    return {
      lean: -0.1,
      tilt: -0.3,
      squash: 0.035 * swing(t, 2.5),
      eyes: "squeezed",
      mouth: "open",
      ...hands(-42, 30, 58, -2),
      inRight: [put(potion, -10, -20, 1.2, -1.7)],
      signs: stream(bubble, t, [70, 0, 30, -70], 0.9, 1),
    };
  },
  // Every so often he stops, to see whether anyone is looking.
  "fake-injury": (t) => {
    const isPeeking = t % 3.4 > 2.4;
    return {
      lying: 1,
      x: isPeeking ? 0 : 16 * swing(t, 1.2),
      lean: isPeeking ? 0 : 0.14 * swing(t, 1.2),
      tilt: 0.7,
      rightFoot: 34,
      ...hands(-40, 10, 62, 34),
      ...(isPeeking ? { lids: 0.45, lookX: 1, mouth: "smile" } : { eyes: "squeezed", mouth: "wail" }),
      behind: [put(ball, 146, -20, 0.8)],
      before: isPeeking
        ? []
        : [-0.6, 0.2, 1].map((turn) => put([put(bolt, 0, -40, 0.5 + 0.1 * swing(t, 4))], 76, -104, 1, turn)),
      signs: isPeeking ? [] : stream(drop, t, [-10, -50, -40, -40], 0.4, 1.6),
    };
  },
  "tune-bike": (t) => ({
    x: -72,
    lean: 0.1,
    lookX: 1,
    lookY: 0.6,
    scowl: 0.5,
    mouth: "tongue",
    wears: GREASE,
    ...hands(-40, 30, 66, 16 + 6 * swing(t, 2.2)),
    inRight: [put(spanner, 14, -8, 0.95, 1.1 + 0.4 * swing(t, 2.2))],
    behind: [
      put(OIL, 60, 2),
      put(BIKE, 66, 1.2 * swing(t, 9) - 2, 0.98),
      ...stream(SMOKE, t, [160, -40, 14, -80], 0.7, 1.1),
    ],
  }),
  livestream: (t) => ({
    x: -40,
    y: -6 * bounce(t, 2.4),
    lean: 0.08 * swing(t, 1.2),
    lookX: 0.9,
    lids: 0,
    pupils: 6.5,
    mouth: swing(t, 2.6) > 0 ? "grin" : "open",
    ...hands(-62, -10 - 20 * swing(t, 1.2), 60, -10 + 20 * swing(t, 1.2)),
    behind: [put(LAMP, 92, -128), put(ON_AIR, 92, -232, 1.1 + 0.06 * swing(t, 1))],
    before: [...stream(heart, t, [146, -110, 8, -110], 0.5), ...stream(thumb, t + 0.3, [140, -50, 16, -70], 0.5)],
  }),
  unboxing: (t) => {
    const height = Math.min(1, 1.6 * bounce(t, 1 / 2.4));
    return {
      x: -34,
      lookX: 0.9,
      lookY: 0.8 - 1.4 * height,
      ...(height < 1 ? { mouth: "tongue" } : { mouth: "wail", lids: 0, pupils: 8, wears: blush }),
      ...hands(-54, -8, 84, 24 - 74 * height),
      inRight: [put(t % 4.8 < 2.4 ? duck : slipper, 4, -24, 0.4 + 0.7 * height), put(twinkle, 40, -44, 0.55 * height)],
      before: [
        put(openBox, 62, -48, 1.75),
        ...stream(PEANUT, t, [104, -66, 40, -50], 0.8, 1),
        put(openBox, -112, -22, 0.85, -0.2),
      ],
    };
  },
  // His cavaquinho is part of his costume.
  serenade: (t) => ({
    x: 20,
    lean: -0.08 + 0.04 * swing(t, 0.5),
    tilt: -0.2 + 0.08 * swing(t, 0.5),
    lookX: -0.5,
    lookY: -0.8,
    eyes: "shut",
    mouth: swing(t, 0.8) > -0.4 ? "wail" : "open",
    wears: blush,
    rightFoot: 8 * bounce(t, 2),
    ...hands(-16, 34 + 5 * swing(t, 5), 40, 21),
    behind: [put(MOONLIGHT, -118, -214), put(rose, -84, -44, 1.1, -0.15), put(CROCK, -80, -4)],
    signs: [...stream(note, t, [-64, 16, -60, -50], 0.55), ...stream(heart, t + 0.3, [70, 0, 40, -70], 0.5)],
  }),
  "cut-ribbon": (t) => {
    const sinceCut = Math.max(0, (t % 3.2) - 1.7);
    const fall = Math.min(1.15, 4 * sinceCut);
    return {
      x: -78,
      lookX: sinceCut ? 0 : 1,
      mouth: "grin",
      eyes: sinceCut ? "happy" : undefined,
      ...hands(-62, sinceCut ? -34 + 8 * swing(t, 3) : 26, 84, -14),
      inRight: [put(scissors(sinceCut ? 0.05 : 0.35 + 0.45 * bounce(t, 2)), 26, 16, 1.45, 0.55)],
      behind: [
        put(TRAFFIC_CONE, 96, -12, 1.1),
        put(RIBBON, 4, -58, 1, fall),
        put(RIBBON, 136, -58, -1, -fall),
        put(bow, 70, -58 + 40 * fall, 0.8),
        put(POST, 4, 4),
        put(POST, 136, 4),
      ],
      before: sinceCut
        ? CONFETTI.flatMap((piece, index) => stream(piece, t + index / 5, [30 + 44 * index, -220, 0, 130], 1.2, 0.8))
        : [],
    };
  },
  philosophise: (t) => {
    const hasIt = t % 4.4 > 3;
    return {
      seated: true,
      x: -24,
      y: -32,
      tilt: hasIt ? -0.1 : 0.12,
      lookX: 1,
      lids: hasIt ? 0 : 0.45,
      scowl: hasIt ? 0 : -0.7,
      mouth: hasIt ? "grin" : swing(t, 2) > 0 ? "open" : "flat",
      ...hands(-62, 8, 88, -8 + 3 * swing(t, 0.5)),
      inLeft: [put(tumbler, -2, -16, 0.95, -0.15)],
      inRight: [put(skull, 2, -28, 1.05)],
      behind: [put(CRATE, -24, 0)],
      signs: [put(hasIt ? IDEA : DOUBT, 104, -78, 0.95)],
    };
  },
};
