// Fun and company.
import { box, type Drawing, flat, inked, line, oval, put } from "../../art/drawing.ts";
import { discoBall, table } from "../../art/furniture.ts";
import { BLUE, FUR, GREEN, GREY, INK, ORANGE, RED, SLATE, TEAL, WHITE, WOOD, YELLOW } from "../../art/palette.ts";
import { cocktail } from "../../art/pantry.ts";
import { bang, chatter, note, twinkle } from "../../art/signs.ts";
import {
  ball,
  book,
  clash,
  die,
  handset,
  heart,
  partyHat,
  smartphone,
  sword,
  television,
  testCard,
  thumb,
  wizardHat,
} from "../../art/things.ts";
import { guest } from "../builds.ts";
import { type Animation, bounce, ears, hands, type Pose, stream, swing } from "../pose.ts";

const [PAL, OTHER_PAL] = [guest(WOOD, TEAL), guest(GREY, ORANGE)];
const CORD: Drawing = [line("M0 0q-16 8-4 12t-8 12-6 14-10 14-8 16", INK, 2.5)];
const PHONE_BASE: Drawing = [inked(RED, "M-24 0-16-26H16L24 0Z"), inked(WHITE, oval(0, -12, 8))];
const HEADBAND: Drawing = [inked(RED, "M-44-34Q0-46 44-34L47-24Q0-36-47-24ZM-46-29-70-38-64-26-70-16Z")];
const MAP: Drawing = [
  inked(FUR, "M-34 0-26-9H26L34 0Z"),
  put([inked(BLUE, "M-6 0-3-12H3L6 0Z"), inked(BLUE, oval(0, -16, 5))], -12, -3),
  put([inked(GREEN, "M-7 0 0-22 7 0Z")], 12, -3),
];

function watching(screen: Drawing): Pose {
  return { x: -52, seated: true, lookX: 1, behind: [put(screen, 78, -62, 2.1)] };
}

/** The dance comes round so many times a second, and a guest has so many poses in it: 30 a second. */
const DANCE = { hz: 1.2, cels: 25 };

function dancing(t: number, x: number): Pose {
  return {
    x,
    y: -14 * bounce(t, 2 * DANCE.hz),
    lean: 0.14 * swing(t, DANCE.hz),
    eyes: "happy",
    mouth: "grin",
    bareheaded: true,
    wears: [put(partyHat, 0, -62, 0.9, 0.1)],
    ...ears(0.55, 0.6 + 0.5 * swing(t, 2 * DANCE.hz)),
    ...hands(-62, -24 - 26 * swing(t, DANCE.hz), 62, -24 + 26 * swing(t, DANCE.hz)),
    leftFoot: 18 * Math.max(0, swing(t, DANCE.hz)),
    rightFoot: 18 * Math.max(0, -swing(t, DANCE.hz)),
  };
}

function dancingGuest(t: number, x: number): Pose {
  const cel = Math.floor(t * DANCE.hz * DANCE.cels) % DANCE.cels;
  return { ...dancing(cel / DANCE.cels / DANCE.hz, x), y: dancing(t, x).y, cel: `dance ${cel}` };
}

export const PASTIMES: Record<string, Animation> = {
  ball: (t) => {
    const height = bounce(t, 1.2);
    return {
      x: -26,
      lean: -0.14 * (1 - height),
      rightFoot: 34 * (1 - height),
      lookX: 0.9,
      lookY: 0.6 - 1.4 * height,
      mouth: "tongue",
      ...hands(-62, 0, 50, 8),
      before: [put(ball, 66, -62 - 100 * height, 0.9, 5 * t)],
    };
  },
  tv: (t) => ({
    ...watching(television(WHITE, [put(testCard, 0, 0, t % 3 < 1.5 ? 1 : -1)])),
    lids: 0.42,
    squash: 0.06 + 0.02 * swing(t, t % 3 < 2.2 ? 0.4 : 4),
    lean: -0.08,
    mouth: t % 3 < 2.2 ? "smile" : "grin",
    ...hands(-42, 44, 48, 18),
    inRight: [put([inked(SLATE, box(-6, -16, 12, 26)), flat(RED, oval(0, -10, 3))], 10, -4, 1, 1.1)],
  }),
  anime: (t) => ({
    ...watching(television(YELLOW, [put(clash, 0, 0, 0.46 + 0.06 * swing(t, 2.5), 0.2 * swing(t, 1.5))])),
    seated: false,
    y: -8 * bounce(t, 3),
    lids: 0,
    scowl: 0.8,
    pupils: 3,
    mouth: "grin",
    wears: HEADBAND,
    ...hands(-60, -24 + 14 * swing(t, 3), 54, 10),
    inLeft: [put(sword, -4, -24, 1.2, -0.2)],
    signs: stream(bang, t, [130, -30, 30, -50], 0.5, 1),
  }),
  book: (t) => ({
    seated: true,
    lookY: 1,
    lookX: 1.4 * ((t * 0.7) % 1) - 0.7,
    lids: 0.3,
    tilt: 0.04 * swing(t, 0.3),
    carries: [put(book, 0, 14, 1.5)],
    ...hands(-44, 14),
  }),
  "social-network": (t) => ({
    nod: 5,
    tilt: 0.14,
    lookX: 0.9,
    lookY: 0.6,
    lids: 0.45,
    mouth: "flat",
    flush: "#e2f1ff",
    ...hands(-40, 34, 62, 10 + 2 * swing(t, 3)),
    inRight: [put(smartphone, 8, -26, 0.95, 0.15)],
    signs: [...stream(thumb, t, [84, -8, 14, -80], 0.6), ...stream(heart, t + 0.3, [104, 0, 24, -60], 0.4)],
  }),
  "call-friend": (t) => ({
    tilt: -0.14,
    lookX: 0.5,
    lookY: -0.5,
    mouth: swing(t, 3) > 0 ? "grin" : "smile",
    ...hands(-64, -26, 58, 4 + 10 * swing(t, 1.2)),
    inLeft: [put(CORD, 4, 26), put(handset, 12, -2, 1.25, -0.1)],
    behind: [put(PHONE_BASE, -96, 0)],
    signs: [put(chatter, 92, -50, 0.9 + 0.08 * swing(t, 1.5))],
  }),
  "invite-friend": (t) => {
    const talking = (mine: boolean): Pose =>
      mine
        ? { mouth: swing(t, 3) > 0 ? "grin" : "smile" }
        : { eyes: "happy", mouth: "grin", squash: 0.04 * swing(t, 4) };
    return {
      x: -62,
      lookX: 0.9,
      ...hands(-40, 34, 60, -8 - 8 * swing(t, 1)),
      ...talking(t % 4 < 2),
      signs: [put(chatter, 64, -84, 0.8)],
      company: [[PAL, { x: 82, lookX: -0.9, ...hands(-62, -10 + 8 * swing(t, 1), 40, 34), ...talking(t % 4 >= 2) }]],
    };
  },
  party: (t) => ({
    ...dancing(t, 0),
    inRight: [put(cocktail, 0, -18, 0.7)],
    company: [
      [PAL, dancingGuest(t + 0.4, -140)],
      [OTHER_PAL, dancingGuest(t + 0.215, 140)],
    ],
    behind: [
      put(discoBall, 78, -236, 1, 0.05 * swing(t, 1)),
      ...stream(note, t, [-90, -170, -20, -70], 0.6),
      ...stream(twinkle, t, [140, -170, 20, -70], 0.5),
    ],
  }),
  rpg: (t) => ({
    neckAt: 88,
    lookX: 0.7,
    lookY: 0.5,
    scowl: 0.5,
    mouth: t % 2 < 1.2 ? "tongue" : "grin",
    bareheaded: true,
    wears: [put(wizardHat, 0, -62, 1.35)],
    ...ears(0.8, 0.6),
    ...hands(-60, -12, 56, -4 + 8 * swing(t, 4)),
    inLeft: [put(sword, -2, -24, 1.1)],
    before: [...table, put(MAP, -16, -54), put(die, 56, -70 - 22 * bounce(t, 1.5), 0.62, 4 * t)],
  }),
};
