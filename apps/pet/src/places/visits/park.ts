import { flat, line, put } from "../../art/drawing.ts";
import { INK, ORANGE, RED } from "../../art/palette.ts";
import { note, sparkle, thought } from "../../art/signs.ts";
import { ball, flowers, heart } from "../../art/things.ts";
import { redCard } from "../../art/trades.ts";
import { character } from "../../cast/characters.ts";
import { blush } from "../../rabbit/features.ts";
import { bounce, hands, type Pose, stream, swing } from "../../rabbit/pose.ts";
import { GLUM, HOWLING, noise, PROUD, sweat } from "../acting.ts";
import { pigeon, stray } from "../animals.ts";
import { ARMS_UP, extra } from "../folk.ts";
import { bench, coconut, coin, goal, kite, popcorn } from "../props.ts";
import { rect, times, when } from "../shapes.ts";
import { chewing, company, dancing, pacing, snoring, type Visit, type Visits } from "./visit.ts";

const BENCH = put(bench(300), 0, -4);
const GOAL = put([flat("#4f9e58dd", rect(0, 0, 120, 140)), ...goal(120, 140)], 112, -176);
const KEEPER = extra("frog", ORANGE, { face: "shocked", ...ARMS_UP });

const STROLL: Visit = [
  (t): Pose => ({
    x: -60,
    lean: -0.1 + 0.05 * swing(t, 0.7),
    lookX: 0.9,
    lookY: -1,
    mouth: "grin",
    ...hands(-44, 30, 70, -24 + 10 * swing(t, 1.4)),
    before: [
      line(`M6-104Q110-130 ${150 + 30 * swing(t, 0.3)}-246`, INK, 1.4),
      put(kite(RED), 150 + 30 * swing(t, 0.3), -256, 1.2, 0.3 * swing(t, 0.7)),
    ],
  }),
  (t): Pose => {
    const way = Math.sign(swing(t + 1.25, 0.2));
    return {
      ...pacing(t, 150, 0.2),
      lids: 0,
      pupils: 2.5,
      mouth: "wail",
      signs: sweat,
      behind: [put(stray, 150 * swing(t, 0.2) - 120 * way, -14 * bounce(t, 4), way || 1)],
    };
  },
  (t): Pose => ({
    x: -66,
    y: -36,
    seated: true,
    lids: 0.55,
    mouth: "full",
    squash: 0.02 * swing(t, 1),
    ...hands(-44, 34, 34, 22),
    inRight: [put(coconut, 0, -2, -1.4)],
    behind: [BENCH, put(character("capybara", "glad", undefined, t), 84, -26, 0.82)],
  }),
  (t): Pose => ({
    x: -60,
    lookX: 0.8,
    lookY: 0.8,
    mouth: t % 4 < 2.5 ? "smile" : "wavy",
    ...hands(-46, 22, 66, 10 + 14 * swing(t, 1.2)),
    inLeft: [put(popcorn, 0, -10, 1.1)],
    wears: t % 4 < 2.5 ? [] : [put(pigeon, 0, -42)],
    before: times(5, (bird) => put(pigeon, 40 + 36 * bird, 14 - 16 * (bird % 3), -1.1, -0.5 * bounce(t + bird / 3, 2))),
  }),
  (t): Pose => ({
    lookX: 0.9,
    lookY: 0.6 - 1.4 * bounce(t, 1.2),
    mouth: "tongue",
    rightFoot: 34 * (1 - bounce(t, 1.2)),
    ...hands(-62, 0, 50, 8),
    before: [put(ball, 92, -62 - 110 * bounce(t, 1.2), 0.9, 5 * t)],
  }),
  (t): Pose => ({
    ...snoring(t),
    x: -30,
    y: 4,
    lying: 1,
    tilt: 0.7,
    before: [put(pigeon, 60, -78, 1, 0.4 * bounce(t, 1.5))],
  }),
];

const COURTING: Pose = { x: -90, lookX: 0.9, wears: blush };

const DATE: Visit = [
  (t): Pose => ({
    ...COURTING,
    lean: 0.1,
    eyes: "smitten",
    mouth: "grin",
    leftFoot: 10 * bounce(t, 2),
    ...hands(-30, 34, 72, 0),
    inRight: [put(flowers, 10, -22, 1.3, 0.4)],
    signs: stream(heart, t, [50, -50, 40, -70], 0.6),
    behind: [company("cat", "sly", 110, t)],
  }),
  (t): Pose => ({
    ...COURTING,
    ...chewing(t),
    ...hands(-40, 34, 40, 6),
    inRight: [put(flowers, -8, -12, 1.1, -0.9)],
    behind: [company("cat", "cross", 110, t, undefined, true)],
  }),
  (t): Pose => ({
    ...COURTING,
    eyes: "squeezed",
    mouth: "snarl",
    flush: "#ffc9bd",
    x: -90 + 1.5 * swing(t, 10),
    ...hands(-72, -36),
    signs: [...sweat, put(sparkle, 74, 10, 0.3 * bounce(t, 1))],
    behind: [company("cat", "glad", 110, t, "phone")],
  }),
  (t): Pose => ({
    ...COURTING,
    ...dancing(t),
    signs: stream(note, t, [80, -50, 20, -70], 0.6),
    behind: [put([company("cat", "glad", 0, t, "guitar", true)], 110, -3 * bounce(t, 3))],
  }),
  (t): Pose => ({
    ...COURTING,
    ...GLUM,
    lookY: 1,
    ...hands(-52, 44),
    signs: [put(thought([put(coin, 0, 0, 2)]), -80, -90, -0.9), ...sweat],
    behind: [company("cat", "sly", 110, t, "money")],
  }),
];

const MATCH: Visit = [
  (t): Pose => ({
    ...pacing(t, 110, 0.22),
    scowl: 0.7,
    mouth: "tongue",
    behind: [GOAL],
    before: [
      put(ball, 110 * swing(t, 0.22) + 74 * swing(t + 1.14, 0.22), -18 - 10 * bounce(t, 2.4), 0.75, 8 * swing(t, 0.22)),
    ],
  }),
  (t): Pose => {
    const flight = Math.max(0, Math.min((t % 4) - 1, 0.5)) * 2;
    const shooting: Pose = {
      scowl: 1,
      mouth: "snarl",
      lookX: 1,
      lean: -0.2,
      rightFoot: 44 * bounce(Math.min(t % 4, 1.4), 0.5),
    };
    return {
      ...(t % 4 < 1.8 ? shooting : { ...PROUD, y: -24 * bounce(t, 2.5) }),
      x: -110,
      behind: [
        GOAL,
        put(KEEPER, 170 - 30 * flight, -36, 0.8, -1.3 * flight),
        put(ball, -40 + 250 * flight, -20 - 130 * flight, 0.75 - 0.15 * flight, 9 * flight),
        when(t % 4 > 1.8, noise("GOOOL", 60, -250, 30)),
      ],
    };
  },
  (t): Pose => ({
    x: -80,
    lean: 0.15,
    lookX: 1,
    scowl: 1,
    mouth: swing(t, 3) > 0 ? "wail" : "snarl",
    flush: "#ffb3a8",
    ...hands(-64, -10 + 16 * swing(t, 2), 70, -10 - 16 * swing(t, 2)),
    behind: [
      GOAL,
      company("goose", "cross", 120, t, undefined, true),
      put(redCard, 176, -176 + 4 * swing(t, 2), 1.1, 0.2),
    ],
  }),
  (t): Pose => ({
    ...HOWLING,
    lying: 1,
    x: -60 + 40 * swing(t, 0.6),
    lean: 0.2 * swing(t, 1.2),
    tilt: 0.7,
    rightFoot: 34,
    behind: [GOAL, company("tortoise", "sly", 150, t)],
  }),
];

export const VISITS: Visits = {
  actions: { park: STROLL, date: DATE, "play-match": MATCH },
  usual: STROLL,
  passers: ["vulture", "hen", "fox"],
};
