import { type Drawing, flat, inked, line, oval, put, star } from "../../art/drawing.ts";
import { motorbike } from "../../art/motorbike.ts";
import { AMBER, BLUE, PINK, RED, SKY, WHITE, WOOD } from "../../art/palette.ts";
import { banknote } from "../../art/props.ts";
import { chatter, drop, hourglass, note, sparkle, thought, twinkle } from "../../art/signs.ts";
import { pastel, watermelon } from "../../art/snacks.ts";
import { heart, megaphone, thumb } from "../../art/things.ts";
import { marketBag, pizzaBox } from "../../art/trades.ts";
import { QUEASY } from "../../rabbit/moods.ts";
import { bounce, hands, type Pose, stream, swing } from "../../rabbit/pose.ts";
import { balloon, GLUM, halo, SHOCKED, smoke, sweat, whoosh } from "../acting.ts";
import { stray } from "../animals.ts";
import { extra, headOf } from "../folk.ts";
import { rect, scatter, times } from "../shapes.ts";
import { bus } from "../vehicles.ts";
import { writing } from "../writing.ts";
import { chewing, company, pacing, type Visit, type Visits } from "./visit.ts";

const CRATE: Drawing = [inked(WOOD, rect(-56, -40, 112, 44)), writing("VOTE", 0, -18, 18, RED)];
const CUP: Drawing = [inked(RED, "M-11-26H11L15 0H-15Z")];
const LEAFLET: Drawing = [inked(WHITE, rect(-9, -12, 18, 24)), flat(RED, oval(0, -2, 5))];
const BIKE: Drawing = [put(motorbike(RED), 0, 0, -1)];
const BABY: Drawing = [inked(SKY, oval(0, 10, 20, 26)), put(headOf("dog", { face: "wailing" }), 0, -20, 0.6)];
const VOTERS: Drawing = [
  put(extra("sloth", PINK, { face: "asleep" }), 130, 6, 0.9),
  put(extra("frog", BLUE, { face: "blank", look: -1 }), 200, 10, 0.9),
];

const ERRANDS: Visit = [
  (t): Pose => ({
    ...chewing(t),
    x: -10,
    ...hands(-58, 26, 44, 4),
    inLeft: [put(marketBag, -6, 22)],
    inRight: [put(pastel, -4, -20, 1.2, -0.4)],
    behind: [put(stray, 130, 0, -1, 0.04 * swing(t, 3)), ...stream(drop, t, [66, -44, 0, 36], 0.25, 1)],
  }),
  (t): Pose => ({
    ...SHOCKED,
    x: -60,
    lookX: 1,
    rightEar: 1.1,
    rightFlop: -0.3 + 0.2 * swing(t, 3),
    ...hands(-40, 34, 10, -10),
    behind: [company("hen", "sly", 130, t, undefined, true), put(chatter, 60, -236, 1 + 0.08 * swing(t, 2))],
  }),
  (t): Pose => ({
    x: -100,
    lookX: 0.6 + 0.4 * swing(t, 1.5),
    lookY: 0.9,
    eyes: t % 4 > 3 ? "dizzy" : undefined,
    mouth: "tongue",
    inRight: [put(banknote, 10, -8)],
    behind: [company("fox", "sly", 140, t, undefined, true)],
    before: [
      inked(AMBER, rect(-14, -52, 110, 58)),
      ...times(3, (cup) => put(CUP, 41 + 36 * swing(t + cup / 4.5, 1.5), -52)),
    ],
  }),
  (t): Pose => ({
    ...pacing(t, 130, 0.14),
    mouth: "grin",
    ...hands(-58, 20),
    inLeft: [put(marketBag, -6, 22)],
    inRight: [put(watermelon, 8, -12)],
  }),
  (t): Pose => ({
    x: -50,
    lookX: 1,
    lids: 0.5,
    mouth: "flat",
    rightFoot: 9 * bounce(t, 3),
    ...hands(-30, 32, 74, -20),
    signs: [put(thought(hourglass), -80, -90, -0.9)],
    behind: [put(bus, ((t * 420) % 1700) - 700, -30, 1.1)],
  }),
  (t): Pose => ({
    x: -70,
    lookX: 1,
    lookY: -1,
    mouth: "open",
    ...hands(-8, 34),
    signs: [put(halo, 0, -58), ...stream(note, t, [-50, 10, -40, -50], 0.5)],
    behind: [company("goose", "sly", 130, t, "clipboard")],
  }),
];

const DELIVERIES: Visit = [
  (t): Pose => {
    const [x, shake] = [((t * 190 + 300) % 900) - 450, 2 * swing(t, 9)];
    return {
      x: x - 26,
      y: -60 + shake,
      seated: true,
      lean: 0.2,
      lookX: 1,
      scowl: 0.8,
      mouth: "grin",
      leftEar: 0.9,
      rightEar: -0.6,
      rightFlop: -0.5,
      ...hands(40, 36, 56, 30),
      behind: [whoosh(x - 130, -110), ...stream(smoke, t, [x - 100, -24, -90, -10], 0.7, 2), put(BIKE, x, 6 + shake)],
    };
  },
  (t): Pose => ({
    x: 14 * swing(t, 0.6),
    lean: -0.1 * swing(t, 0.6),
    lookY: -1,
    lookX: 0.7,
    mouth: "wavy",
    leftFoot: 24 * Math.max(0, swing(t, 0.6)),
    ...hands(-66, -6, 78, -6),
    inRight: times(9, (floor) => put(pizzaBox, 6 + floor * floor * 0.4 * swing(t, 0.6), -14 - 14 * floor)),
    signs: sweat,
    behind: [put(stray, 150, 0, -1)],
  }),
  (t): Pose => ({
    x: -70,
    lookX: 1,
    lids: 0.5,
    mouth: "flat",
    ...hands(-40, 34, 74, 4),
    inRight: [put(pizzaBox, 16, -12)],
    rightFoot: 9 * bounce(t, 3),
    behind: [
      company("hen", "cross", 140, t, "phone", true),
      balloon(
        [put(twinkle, -44, 0, 0.5), ...times(4, (index) => put([line(star(5, 24, 11))], 22 * index - 20, 0, 0.4))],
        66,
        -236,
        1,
        70,
      ),
    ],
  }),
  (t): Pose => ({
    ...GLUM,
    x: -50,
    lookX: 1,
    nod: 3 * swing(t, 0.5),
    behind: [put(BIKE, -130, -6), company("goose", "glad", 130, t, "ticket", true)],
  }),
];

const CAMPAIGN: Visit = [
  (t): Pose => ({
    x: -70,
    y: -40,
    lookX: 1,
    scowl: 0.7,
    mouth: swing(t, 2.5) > 0 ? "wail" : "open",
    ...hands(-66, -40 + 16 * swing(t, 2), 56, 0),
    inRight: [put(megaphone, 22, -14, 1.3, -0.1)],
    signs: stream([balloon([writing("BLÁ", 0, 0, 18)], 0, 0, -1)], t, [130, -20, 120, -110], 0.8, 0.4),
    behind: [put(CRATE, -70), ...VOTERS],
  }),
  (t): Pose => ({
    x: -40,
    mouth: t % 2 < 1.3 ? "snarl" : "full",
    lids: 0,
    pupils: 3,
    flush: t % 2 < 1.3 ? undefined : QUEASY,
    ...hands(-66, -24, 50, 2),
    inLeft: [put(thumb, 0, -10, 0.7)],
    inRight: [put(pastel, 0, -20, 1.2, -0.4)],
    behind: [company("fox", "sly", 150, t, "phone"), put(sparkle, 76, -130, 1.2 * bounce(t, 0.5) ** 8)],
  }),
  (t): Pose => ({
    x: -70,
    lean: 0.08 * bounce(t, 1),
    lookX: 1,
    eyes: "shut",
    mouth: "full",
    ...hands(60, 26, 80, 8),
    inRight: [put(BABY, 8, -14 + 3 * swing(t, 4), 1.2)],
    signs: stream(heart, t, [50, -40, 10, -60], 0.4),
    behind: VOTERS,
  }),
  (t): Pose => ({
    ...pacing(t, 90, 0.18),
    mouth: "grin",
    ...hands(-70, -40 * swing(t, 2), 70, 40 * swing(t, 2)),
    before: times(14, (leaflet) =>
      put(
        LEAFLET,
        34 * leaflet - 220 + 10 * swing(t + leaflet, 1),
        ((scatter(leaflet) * 300 + 70 * t) % 300) - 280,
        1,
        swing(t + leaflet / 3, 0.7),
      ),
    ),
  }),
];

export const VISITS: Visits = {
  actions: { street: ERRANDS, deliver: DELIVERIES, campaign: CAMPAIGN },
  usual: ERRANDS,
  passers: ["vulture", "tortoise", "capybara"],
};
