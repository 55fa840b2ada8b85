// How he looks when he is doing nothing, by the ids of the tables' poses.
import { box, type Drawing, inked, line, oval, put, tube } from "../art/drawing.ts";
import { bed, blanket, ghost, tombstone } from "../art/furniture.ts";
import { BLUE, FUR, INK, RED, SKY, WHITE } from "../art/palette.ts";
import { bottle, icePack, thermometer } from "../art/pantry.ts";
import { bolt, drop, germ, hourglass, puff, scribble, snore, thought, vein } from "../art/signs.ts";
import { bubble, flowers } from "../art/things.ts";
import { blush, eyeBags, redNose } from "./features.ts";
import { type Animation, bounce, ears, hands, orbit, stream, swing } from "./pose.ts";
import { sad } from "./sad.ts";

export const QUEASY = "#cfe69a";

const BELLY: Drawing = [inked(FUR, oval(0, 0, 47, 34)), line("M-4 8q4 5 8 0M-36-8q-3 8 0 15M36-8q3 8 0 15", INK, 2)];
const TEARS: Drawing = [-1, 1].map((side) => put([tube(BLUE, "M28-4Q70-40 92 44", 6)], 0, 0, side));
const PUDDLE: Drawing = [inked(SKY, oval(0, 0, 24, 6))];
const SCARF: Drawing = [inked(RED, box(10, 4, 16, 36)), inked(RED, box(-36, 0, 72, 15, 7))];
const NIGHTCAP: Drawing = [
  inked(BLUE, "M-30-32Q-14-72 30-62Q48-56 54-34Q40-46 30-44V-32Z"),
  inked(WHITE, box(-35, -40, 70, 12, 6) + oval(55, -30, 8)),
];
const EMPTIES: Drawing = [
  put(bottle, 96, -4, 0.9, 1.4),
  put(bottle, -110, 2, 0.9, -1.7),

  put(bottle, 124, -30, 0.9),
];

export const breathing: Animation = (t) => ({
  squash: 0.025 * swing(t, 0.4),
  nod: 1.5 * swing(t - 0.2, 0.4),
  lookX: 0.5 * Math.round(swing(t, 0.09) * 0.8),
});

export const happy: Animation = (t) => ({
  y: -7 * bounce(t, 2),
  lean: 0.06 * swing(t, 1),
  tilt: 0.1 * swing(t, 1),
  ...hands(-56, -8 + 12 * swing(t, 1), 56, -8 - 12 * swing(t, 1)),
  eyes: t % 4 < 2.5 ? "happy" : undefined,
  mouth: "grin",
  wears: blush,
});

export const coma: Animation = (t) => ({
  lying: 1,
  squash: 0.015 * swing(t, 0.25),
  tilt: 0.3,
  ...ears(0.7, 0.9),
  ...hands(-36, 30, 58, 16),
  eyes: "dizzy",
  mouth: "tongue",
  flush: "#e3d3f2",
  wears: redNose,
  behind: [put(PUDDLE, -44, 0, 2)],
  before: EMPTIES,
  signs: stream(bubble, t, [10, -50, 10, -50], 0.8, 0.3),
});

export const MOODS: Partial<Record<string, Animation>> = {
  breathing,
  happy,
  bored: (t) => ({
    seated: true,
    squash: 0.07 + 0.015 * swing(t, 0.25),
    tilt: 0.22,
    lids: 0.56,
    lookX: -0.5,
    ...ears(0.5, 0.9),
    ...hands(-42, 48, 44, -4),
    ...(t % 6 > 4.6 ? { mouth: "open", eyes: "shut", rightX: 14, rightY: -8 } : { mouth: "flat" }),
    signs: [put(thought(hourglass), 74, -96, 0.8)],
  }),
  stuffed: (t) => ({
    seated: true,
    lean: -0.08,
    squash: 0.04 + 0.03 * swing(t, 0.5),
    lids: 0.55,
    mouth: "full",
    wears: blush,
    ...ears(0.5, 0.6),
    carries: [put(BELLY, 0, 36, 1.05 + 0.03 * swing(t, 0.5))],
    ...hands(-38, 24, 26 + 8 * swing(t, 0.8), 26),
  }),
  sad,
  crying: (t) => ({
    seated: true,
    squash: 0.05 * swing(t, 3),
    tilt: 0.06 * swing(t, 1.5),
    lookY: -0.8,
    eyes: "squeezed",
    mouth: "wail",
    ...ears(1.1, 1.1),
    ...hands(-52, 22 + 10 * swing(t, 3), 52, 22 - 10 * swing(t, 3)),
    wears: [put(TEARS, 0, 0, 1 + 0.04 * swing(t, 5))],
    behind: [put(PUDDLE, -92, -4), put(PUDDLE, 92, -4)],
    signs: [-1, 1].flatMap((side) => stream(drop, t, [side * 92, 44, side * 14, 30], 0.3, 2)),
  }),
  irritated: (t) => ({
    lids: 0.5,
    scowl: 0.6,
    lookX: 0.8,
    tilt: -0.08,
    mouth: "frown",
    leftEar: 0.1,
    rightEar: 0.7,
    rightFlop: 1.2,
    ...hands(-30, 32),
    rightFoot: 9 * bounce(t, 3),
    signs: [put(scribble, -74, -58, 1, 0.2 * swing(t, 2))],
  }),
  angry: (t) => ({
    x: 2 * swing(t, 9),
    leftFoot: 16 * Math.max(0, swing(t, 2)),
    rightFoot: 16 * Math.max(0, -swing(t, 2)),
    ...ears(0.3, -0.2),
    lids: 0.36,
    scowl: 1,
    pupils: 3.5,
    mouth: "snarl",
    flush: "#ff8a75",
    ...hands(-66, -22 + 9 * swing(t, 4), 66, -22 - 9 * swing(t, 4)),
    wears: [put(vein, 36, -34, 0.6 + 0.1 * swing(t, 2))],
    signs: [-1, 1].flatMap((side) => stream(puff, t, [side * 54, -36, side * 40, -40], 0.5, 1.2)),
  }),
  drunk: (t) => ({
    x: 8 * swing(t, 0.4),
    lean: 0.14 * swing(t, 0.4),
    tilt: 0.2 * swing(t - 0.4, 0.4),
    lids: 0.55,
    scowl: -0.2,
    mouth: "grin",
    wears: redNose,
    leftEar: 0.7,
    leftFlop: 1.2,
    ...hands(-48, 26, 62, -6),
    inRight: [put(bottle, 2, -14, 0.85, 0.3)],
    signs: stream(bubble, t, [-56, -14, -20, -60], 0.8),
  }),
  "very-drunk": (t) => ({
    x: 18 * swing(t, 0.35),
    lean: 0.3 * swing(t + 0.2, 0.35),
    tilt: 0.35 * swing(t - 0.3, 0.35),
    ...ears(0.9, 1.3),
    leftFoot: 26 * Math.max(0, swing(t + 0.2, 0.35)),
    rightFoot: 26 * Math.max(0, -swing(t + 0.2, 0.35)),
    eyes: "dizzy",
    mouth: "tongue",
    flush: "#ffd9d2",
    wears: redNose,
    ...hands(-68, -8 * swing(t, 0.7), 66, 14),
    inLeft: [put(bottle, -2, -14, 0.85, -0.4)],
    inRight: [put(bottle, 6, 14, 0.85, 2.7)],
    signs: orbit(bubble, t, 0.9),
  }),
  coma,
  hangover: (t) => ({
    seated: true,
    squash: 0.06 + 0.02 * swing(t, 1.2),
    tilt: 0.08 * swing(t, 0.3),
    lids: 0.55,
    scowl: -0.6,
    pupils: 2.8,
    mouth: "wavy",
    flush: "#e8ead0",
    ...ears(1.15, 1.2),
    ...hands(-60, -42),
    bareheaded: true,
    wears: [...eyeBags, put(icePack, 0, -48, 1.1)],
    behind: [put(bottle, -84, -10, 0.85, -1.5), put(bottle, 82, -26, 0.85)],
    signs: [-1, 1].map((side) => put(bolt, side * 66, -62, side * (0.55 + 0.15 * swing(t, 1.2)), side * 0.7)),
  }),
  sick: (t) => ({
    x: 1.2 * swing(t, 8),
    squash: 0.05,
    lids: 0.52,
    scowl: -0.8,
    mouth: "wavy",
    flush: QUEASY,
    ...ears(0.8, 1.5),
    ...hands(10, 30, -12, 34),
    carries: SCARF,
    wears: [put(thermometer, 12, 24, 1.2), put(drop, -42, -24, 0.35)],
    signs: stream(germ, t, [-70, 10, -10, -70], 0.55, 0.3),
  }),
  sleeping: (t) => ({
    lying: 1,
    y: -12,
    squash: 0.02 * swing(t, 0.4),
    tilt: 1.05,
    nod: -10,
    ...ears(0.5, 1),
    ...hands(-14, 40),
    eyes: "shut",
    mouth: swing(t, 0.4) > 0 ? "open" : "smile",
    bareheaded: true,
    wears: [...blush, ...NIGHTCAP],
    behind: bed,
    before: [put(blanket, 4, -1 - swing(t, 0.4), 1.06)],
    signs: stream(snore, t, [70, -50, 50, -70], 0.8, 0.35),
  }),
  dead: (t) => ({
    lying: 1,
    y: 4,
    tilt: 0.25,
    ...ears(0.6, 1.1),
    ...hands(-36, 30, 70, 14),
    eyes: "dead",
    mouth: "tongue",
    flush: "#d6dbe0",
    behind: [put(tombstone, 112, -30), put(flowers, 156, -44, 0.8, 0.3)],
    signs: [put(ghost, 20 + 8 * swing(t, 0.3), -110 - 8 * swing(t, 0.5), 1.2 * Math.min(1, t))],
  }),
};
