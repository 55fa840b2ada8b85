// How he looks at each thing that he does at home, by the ids of the tables' actions.
import { box, type Drawing, flat, inked, line, oval, put, tube } from "../art/drawing.ts";
import { discoBall, pile, stool, table } from "../art/furniture.ts";
import {
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  NAVY,
  ORANGE,
  RED,
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import {
  baconSoup,
  bonbon,
  bottle,
  carrotSoup,
  cocktail,
  medicine,
  milk,
  pill,
  spoon,
  syringe,
  water,
} from "../art/pantry.ts";
import { bang, chatter, cloud, drop, note, puff, query, scribble, sparkle, thought, twinkle } from "../art/signs.ts";
import {
  backpack,
  ball,
  book,
  broom,
  bubble,
  cap,
  clash,
  die,
  duck,
  dunceCap,
  flowers,
  handset,
  heart,
  homework,
  megaphone,
  partyHat,
  pencil,
  perfume,
  slipper,
  smartphone,
  sword,
  television,
  testCard,
  thumb,
  toothbrush,
  tub,
  whip,
  wizardHat,
} from "../art/things.ts";
import { guest } from "./builds.ts";
import { blush, redNose } from "./features.ts";
import { coma, QUEASY } from "./moods.ts";
import { type Animation, bounce, ears, hands, type Pose, stream, swing } from "./pose.ts";

const [PAL, OTHER_PAL] = [guest(WOOD, TEAL), guest(GREY, ORANGE)];
const FOAM: Drawing = [inked(WHITE, "M-24 22Q-30 34-18 36Q-14 46-2 41Q10 48 15 37Q28 36 22 23Q0 34-24 22Z")];
const MIST = cloud("#e3ccff");
const CORD: Drawing = [line("M0 0q-16 8-4 12t-8 12-6 14-10 14-8 16", INK, 2.5)];
const PHONE_BASE: Drawing = [inked(RED, "M-24 0-16-26H16L24 0Z"), inked(WHITE, oval(0, -12, 8))];
const NOISE: Drawing = [line("M0-26Q14 0 0 26", RED, 5)];
const HEADBAND: Drawing = [inked(RED, "M-44-34Q0-46 44-34L47-24Q0-36-47-24ZM-46-29-70-38-64-26-70-16Z")];
const MAP: Drawing = [
  inked(FUR, "M-34 0-26-9H26L34 0Z"),
  put([inked(BLUE, "M-6 0-3-12H3L6 0Z"), inked(BLUE, oval(0, -16, 5))], -12, -3),
  put([inked(GREEN, "M-7 0 0-22 7 0Z")], 12, -3),
];
const HAND: Drawing = [tube(NAVY, "M14 0H320", 20), inked("#e9b48a", oval(0, 0, 15, 13))];
const BONBON_BOX: Drawing = [put(heart, 0, 0, 1.1), flat(BROWN, oval(-12, -9, 6) + oval(12, -9, 6) + oval(0, 7, 6))];

function eating(dish: Drawing): Animation {
  return (t) => {
    const lift = bounce(t, 1.5);
    return {
      seated: true,
      squash: 0.03 * swing(t, 3),
      eyes: lift > 0.6 ? undefined : "happy",
      lookY: 0.5,
      mouth: lift > 0.6 ? "open" : "full",
      wears: blush,
      ...hands(-44, 24, 46 - 10 * lift, 22 - 26 * lift),
      inLeft: [put(dish, 0, -16, 1.15)],
      inRight: spoon,
    };
  };
}

/** The container is tipped so that its top meets his mouth. */
function drinking(container: Drawing, extra: (t: number) => Pose): Animation {
  return (t) => ({
    lean: -0.1,
    tilt: -0.3,
    squash: 0.035 * swing(t, 2.5),
    lookY: -0.6,
    lookX: 0.4,
    eyes: "shut",
    mouth: "open",
    ...ears(0.4, 0.8),
    ...hands(-42, 30, 44, -4),
    inRight: [put(container, -4, -16, 1.15, -1.62 - 0.06 * swing(t, 2.5))],
    ...extra(t),
  });
}

function watching(screen: Drawing): Pose {
  return { x: -52, seated: true, lookX: 1, behind: [put(screen, 78, -62, 2.1)] };
}

function dancing(t: number, x: number): Pose {
  return {
    x,
    y: -14 * bounce(t, 2.4),
    lean: 0.14 * swing(t, 1.2),
    eyes: "happy",
    mouth: "grin",
    wears: [put(partyHat, 0, -62, 0.9, 0.1)],
    ...ears(0.55, 0.6 + 0.5 * swing(t, 2.4)),
    ...hands(-62, -24 - 26 * swing(t, 1.2), 62, -24 + 26 * swing(t, 1.2)),
    leftFoot: 18 * Math.max(0, swing(t, 1.2)),
    rightFoot: 18 * Math.max(0, -swing(t, 1.2)),
  };
}

/** `reach` runs from 0, drawn back, to 1 as the blow lands. */
function struck(weapon: (reach: number) => Drawing): Animation {
  return (t) => {
    const reach = bounce(t, 1.3) ** 3;
    return {
      x: -24 - 10 * reach,
      y: -16 * reach,
      lean: -0.16 * reach,
      squash: 0.1 - 0.2 * reach,
      eyes: "squeezed",
      mouth: "wail",
      ...ears(1.1 - reach, 1 - reach),
      ...hands(-68, -44),
      before: [...weapon(reach), put(bang, 16, -34, reach > 0.4 ? 0.8 * reach : 0)],
      signs: stream(drop, t, [-50, -10, -44, -10], 0.35, 1.5),
    };
  };
}

export const DOINGS: Partial<Record<string, Animation>> = {
  "carrot-soup": eating(carrotSoup),
  "bacon-soup": eating(baconSoup),
  milk: drinking(milk, () => ({ wears: blush })),
  water: (t) => ({
    squash: 0.03 * swing(t, 2.5),
    lookX: 0.5,
    eyes: "happy",
    mouth: "full",
    ...hands(-42, 30, 78, 22),
    inRight: [tube(RED, "M-6-30-18-46-68-34", 3), put(water, -4, -14, 1.1)],
    signs: stream(drop, t, [84, 6, 20, -40], 0.3, 1),
  }),
  cachaca: drinking(bottle, (t) => ({
    lean: -0.24,
    rightFoot: 16,
    wears: redNose,
    signs: stream(bubble, t, [-50, -20, -20, -50], 0.7),
  })),
  "liqueur-bonbon": (t) => ({
    lookX: 0.8,
    pupils: 7,
    mouth: bounce(t, 1.2) > 0.5 ? "open" : "tongue",
    wears: redNose,
    tilt: 0.08 * swing(t, 1.2),
    ...hands(-58, 22, 84 - 16 * bounce(t, 1.2), 4),
    inLeft: [put(BONBON_BOX, -8, -14)],
    inRight: [put(bonbon, -4, -20, 1.1, -0.2)],
  }),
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
      [PAL, dancing(t + 0.4, -140)],
      [OTHER_PAL, dancing(t + 0.2, 140)],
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
    wears: [put(wizardHat, 0, -62, 1.35)],
    ...ears(0.8, 0.6),
    ...hands(-60, -12, 56, -4 + 8 * swing(t, 4)),
    inLeft: [put(sword, -2, -24, 1.1)],
    before: [...table, put(MAP, -16, -54), put(die, 56, -70 - 22 * bounce(t, 1.5), 0.62, 4 * t)],
  }),
  "brush-teeth": (t) => ({
    lids: 0.4,
    mouth: "snarl",
    tilt: 0.03 * swing(t, 5),
    wears: FOAM,
    ...hands(-42, 30, 56 + 9 * swing(t, 5), -4),
    inRight: [put(toothbrush, -20, 0, 1.25)],
    signs: stream(bubble, t, [-30, 30, -44, -20], 0.6, 1),
  }),
  bath: (t) => ({
    neckAt: 96,
    tilt: 0.1 * swing(t, 1),
    eyes: "happy",
    mouth: "open",
    wears: [...blush, put(puff, 0, -46, 0.9)],
    ...ears(0.6, 1),
    ...hands(-66, -58 + 8 * swing(t, 3), 50, 10),
    before: [put(duck, 66, -86 + 2 * swing(t, 1), 0.9), put(tub, 0, -50, 2.4)],
    signs: [...stream(bubble, t, [-70, 30, -20, -90], 1.1), ...stream(note, t, [64, -30, 24, -50], 0.45)],
  }),
  sweep: (t) => ({
    lean: 0.08 + 0.05 * swing(t, 2.5),
    lookX: 0.7,
    lookY: 0.8,
    lids: 0.4,
    mouth: "flat",
    ...hands(40, 26, 62 + 5 * swing(t, 2.5), 4),
    before: [
      put(broom, 74 + 9 * swing(t, 2.5), -54, 1.75, -0.3 - 0.22 * swing(t, 2.5)),
      ...stream(puff, t, [110, -6, 30, -24], 0.4, 1.6),
    ],
  }),
  perfume: (t) => ({
    tilt: -0.18,
    lookY: -0.6,
    eyes: "shut",
    wears: blush,
    ...hands(-66, -30, 84, 6),
    inRight: [put(perfume, 0, -14, 1 + 0.06 * swing(t, 2))],
    signs: [...stream(MIST, t, [56, 8, -40, 34], 0.6, 1.4), ...stream(sparkle, t, [-74, 0, -10, -60], 0.6)],
  }),
  study: (t) => ({
    neckAt: 86,
    nod: 4,
    tilt: 0.1,
    lookY: 1,
    lookX: 0.4,
    lids: 0.35,
    scowl: -0.6,
    mouth: "tongue",
    wears: [put(drop, -44, -20, 0.35)],
    ...hands(-50, -34, 40 + 7 * swing(t, 3), 4),
    inRight: [put(pencil, 2, -8, 0.9, 0.3)],
    before: [...table, put(pile, -74, -54), inked(WHITE, "M2-54 10-62H58L64-54Z")],
    signs: [put(thought(homework), 96, -56, 0.9), ...stream(query, t, [-72, -30, -14, -44], 0.55, 0.4)],
  }),
  glucose: (t) => {
    const lifeless = coma(t);
    const push = Math.min(t, 1);
    return {
      ...lifeless,
      eyes: t > 1.4 ? undefined : "dizzy",
      lids: 0,
      pupils: 2.5,
      before: [
        put(syringe, 50 - 12 * push, -164 + 40 * push, 1.7, 0.25),
        put(HAND, 76 - 12 * push, -184 + 40 * push, 1, -0.5),
      ],
    };
  },
  medicine: (t) => ({
    ...(t % 2.4 < 1.3
      ? { mouth: "open", lookX: 0.7, scowl: -0.7, pupils: 3 }
      : { mouth: "tongue", eyes: "squeezed", flush: QUEASY, x: 2 * swing(t, 8) }),
    ...hands(-58, 16, 82 - 16 * bounce(t, 1 / 2.4), 2),
    inLeft: [put(medicine, -10, -26, 1.1)],
    inRight: [put(pill, -8, -16, 1.1, 0.3)],
  }),
  shout: (t) => ({
    x: -44,
    lean: -0.2 + 0.02 * swing(t, 9),
    squash: 0.06,
    eyes: "squeezed",
    mouth: "wavy",
    leftEar: 1.3,
    rightEar: -0.9,
    leftFlop: 0.3 * swing(t, 7),
    rightFlop: -0.4 + 0.3 * swing(t, 6),
    ...hands(-62, -48),
    before: [
      put(megaphone, 112, -110, -1.8 - 0.08 * swing(t, 6)),
      put(HAND, 140, -70),
      ...stream([put(NOISE, 0, 0, -1)], t, [62, -110, -44, 0], 1.5, 2),
    ],
  }),
  ground: (t) => ({
    y: -28,
    turnedAway: true,
    squash: 0.06 + 0.015 * swing(t, 0.4),
    nod: 2,
    ...ears(0.8, 1.2),
    wears: [put(dunceCap, 0, -70, 1.3, 0.05)],
    behind: stool,
    signs: [put(scribble, 84, -78, 0.8, 0.2 * swing(t, 1))],
  }),
  slipper: struck((reach) => [
    put(slipper, 104 - 34 * reach, -92 + 22 * reach, 1.7, -0.2 - 0.8 * reach),
    put(HAND, 116 - 6 * reach, -44),
  ]),
  whip: struck((reach) => [
    put(whip, 96 - 26 * reach, -96 + 30 * reach, -2, 0.3 - 0.6 * reach),
    put(HAND, 134 - 8 * reach, -46 + 6 * reach),
  ]),
};

/** What he takes with him through the door. */
export const OUTFITS: Partial<Record<string, Pose>> = {
  school: {
    lids: 0.5,
    mouth: "flat",
    ...hands(-48, 34, 56, 22),
    inLeft: [put(backpack, -8, 4, 1.15)],
    inRight: [put(book, 4, -6, 0.7, 0.3)],
  },
  park: { mouth: "grin", wears: [put(cap, 0, -36, 1.1)], ...hands(-48, 26, 60, -30), inLeft: [put(ball, -22, 2, 0.8)] },
  date: {
    eyes: "smitten",
    mouth: "grin",
    wears: blush,
    ...hands(-42, 34, 56, 8),
    inRight: [put(flowers, 4, -20, 1.1, 0.2)],
  },
};
