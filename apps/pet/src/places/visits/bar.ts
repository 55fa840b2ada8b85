import { type Drawing, inked, type Part, put, tube } from "../../art/drawing.ts";
import { BLUE, RED, SKY, SLATE, WHITE, YELLOW } from "../../art/palette.ts";
import { carrot } from "../../art/pantry.ts";
import { cloud, note } from "../../art/signs.ts";
import { coxinha } from "../../art/snacks.ts";
import { broom, bubble, heart } from "../../art/things.ts";
import { rose, tambourine } from "../../art/trades.ts";
import { character } from "../../cast/characters.ts";
import { redNose } from "../../rabbit/features.ts";
import { bounce, hands, type Pose, stream, swing } from "../../rabbit/pose.ts";
import { balloon, cash, cue, HOWLING, noise, SHOCKED, SMUG, tears } from "../acting.ts";
import { stray } from "../animals.ts";
import { COUNTER_TOP, snookerBall, snookerTable } from "../bar-fittings.ts";
import { extra, panama } from "../folk.ts";
import { beer, coin, glass, microphone, plasticTable } from "../props.ts";
import { rect, when } from "../shapes.ts";
import { chewing, dancing, pacing, snoring, talking, type Visit, type Visits } from "./visit.ts";

const TABLE: Drawing = [put(plasticTable(YELLOW), -26, 26, 1.5), put(beer, 40, -66, 1.1)];
const SEAT: Pose = { x: -34, y: -10, seated: true, ...hands(-44, 16), wears: redNose, before: TABLE };
const BAIZE = put(snookerTable, 70, 34, 1.15);
const HAT: Drawing = [put(coin, 0, -22, 0.8), inked(SLATE, "M-34-20H34L24-14 20 4H-20L-24-14Z")];
const MIC_STAND: Drawing = [tube(SLATE, "M-22 0H22M0 0V-84", 2), put(microphone, -8, -92, 1.1, -0.7)];
const BAND: Drawing = [
  put(extra("monkey", WHITE, { face: "laughing", wears: panama, right: [46, -84], holds: tambourine }), 0, 0, 0.9),
];

const ROUNDS: Visit = [
  (t): Pose => ({
    ...SEAT,
    ...(t % 3 < 1.5
      ? { mouth: "grin", lookX: 1, ...hands(-44, 16, 70, -44) }
      : { eyes: "shut", mouth: "open", tilt: -0.25, ...hands(-44, 16, 30, -12) }),
    inRight: [put(glass, 0, 0, 1.4, t % 3 < 1.5 ? 0 : -1.1)],
    signs: stream(bubble, t, [-56, -14, -20, -60], 0.8),
  }),
  (t): Pose => ({
    ...SEAT,
    ...talking(t),
    lookX: -0.9,
    ...hands(-60 - 9 * Math.min(t, 4), -14),
    signs: [balloon([put(carrot, 0, 0, 0.3 + 0.2 * Math.min(t, 4))], 96, -100, -1)],
    behind: [put(character("capybara", "glad", undefined, t), -176, 14, -0.78)],
  }),
  (t): Pose => ({
    ...SEAT,
    lookY: -1,
    ...(t % 4 < 2.4
      ? { lids: 0, mouth: "snarl", x: -34 + swing(t, 9), ...hands(-10, -8) }
      : { ...HOWLING, ...hands(-52, -56), signs: [noise("UUUH!", 110, -80)] }),
  }),
  (t): Pose => ({
    ...SEAT,
    ...chewing(t),
    ...hands(-44, 16, 36, -2),
    inRight: [put(coxinha, -4, -16, 0.9, -0.6)],
    before: [...TABLE, put(stray, 110, 30, -0.9, 0.04 * swing(t, 3))],
  }),
  (t): Pose => ({
    ...dancing(t),
    x: -30,
    wears: redNose,
    inRight: [put(broom, 10, 30, 2.2, Math.PI + 0.2)],
    signs: stream(heart, t, [-50, -40, -30, -60], 0.5),
  }),
  (t): Pose => ({
    ...SEAT,
    ...snoring(t),
    nod: 8,
    behind: [put(character("vulture", "sly", "clipboard", t), -176, 14, -0.8)],
  }),
];

const strumming = (t: number): Pose => ({
  x: -50,
  rightFoot: 10 * bounce(t, 2.4),
  ...hands(-16, 34 + 6 * swing(t, 6), 40, 21),
  behind: [put(BAND, -176, 16 - 5 * bounce(t, 4))],
});

const GIG: Visit = [
  (t): Pose => ({
    ...strumming(t),
    lean: 0.06 * swing(t, 1.2),
    lookX: 0.8,
    eyes: "shut",
    mouth: swing(t, 1.6) > 0 ? "wail" : "grin",
    before: [put(MIC_STAND, 30, 8)],
    signs: stream(note, t, [80, -10, 60, -80], 0.7),
  }),
  (t): Pose => ({ ...strumming(t), ...dancing(t), signs: [noise("LAIÁ LAIÁ", 70, -130 + 4 * swing(t, 1.5), 20)] }),
  (t): Pose => ({
    ...strumming(t),
    tilt: -0.25,
    eyes: "squeezed",
    mouth: "wail",
    wears: tears,
    before: [put(MIC_STAND, 30, 8), put(rose, 190 - 150 * ((t / 1.5) % 1), -20 - 170 * bounce(t / 1.5, 1), 1, 7 * t)],
  }),
  (t): Pose => ({
    ...pacing(t, 80, 0.16),
    scowl: -0.8,
    pupils: 8,
    ...hands(-40, 34, 74, 16),
    inRight: [put(HAT, 22, 6)],
  }),
];

const SNOOKER: Visit = [
  (t): Pose => {
    const roll = Math.max(0, Math.min((t % 4) - 2.4, 0.8)) / 0.8;
    const draw = roll > 0 ? 14 : -12 * bounce(t, 1.25);
    return {
      x: -110,
      lean: 0.22,
      lookX: 1,
      lids: 0.5,
      scowl: 0.8,
      mouth: roll < 1 ? "tongue" : "grin",
      ...hands(-30 + draw, 34, 58, 16),
      behind: [BAIZE],
      before: [
        put(cue, -96 + draw, -56, 0.95, -0.02),
        put(snookerBall(WHITE), 30 + 70 * Math.min(1, 2 * roll), -60),
        when(roll < 1, put(snookerBall(RED), 112 + 60 * Math.max(0, 2 * roll - 1), -60 + 10 * roll)),
      ],
    };
  },
  (t): Pose => ({
    ...SMUG,
    x: -110,
    lookY: -0.7,
    ...hands(-40, 34, 66 + 4 * swing(t, 5), -58),
    inRight: [inked(BLUE, rect(-4, -18, 14, 14))],
    behind: [BAIZE, put(cue, -40, -56, 0.85, -Math.PI / 2)],
    signs: stream(cloud(SKY), t, [76, -70, 30, -30], 0.4, 1.2),
  }),
  (t): Pose => ({
    ...SHOCKED,
    x: -110,
    lookX: swing(t, 0.4),
    lookY: -1,
    behind: [BAIZE],
    before: [put(snookerBall(WHITE), 200 * swing(t, 0.4), -20 - 230 * bounce(t, 0.9), 1.3)],
  }),
  (t): Pose => ({
    ...SMUG,
    x: -110,
    mouth: "grin",
    ...hands(-20 + 6 * swing(t, 4), 16, 30, 14),
    inRight: cash,
    behind: [BAIZE],
    before: [put(character("fox", "cross", "money", t, true), 190, 44, 0.8)],
  }),
];

export const VISITS: Visits = {
  actions: { bar: ROUNDS, gig: GIG, snooker: SNOOKER },
  usual: ROUNDS,
  passers: [],
  host: {
    hiddenBelow: COUNTER_TOP,
    draw: (seconds): Part =>
      put(character("pig", seconds % 14 < 10 ? "glad" : "sly", undefined, seconds), 166, -100, 0.74),
  },
};
