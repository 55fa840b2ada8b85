// How he eats each of the shop's foods.
import { type Drawing, flat, inked, line, oval, put, tube } from "../../art/drawing.ts";
import { table } from "../../art/furniture.ts";
import { GREY, RED, WHITE, YELLOW } from "../../art/palette.ts";
import { spoon } from "../../art/pantry.ts";
import { dots } from "../../art/patterns.ts";
import { bolt, drop, flake, note, puff, query, snore, sparkle, thought } from "../../art/signs.ts";
import {
  ACAI,
  acai,
  brigadeiro,
  CHOCOLATE,
  carrotCake,
  cheeseBall,
  cheeseBread,
  cob,
  coffee,
  coxinha,
  feijoada,
  hotDog,
  lettuce,
  pastel,
  salad,
  seed,
  watermelon,
} from "../../art/snacks.ts";
import { heart } from "../../art/things.ts";
import { blush } from "../features.ts";
import { type Animation, bounce, ears, hands, orbit, type Pose, stream, swing } from "../pose.ts";

const BIB: Drawing = [inked(WHITE, "M-26 6Q0 14 26 6L0 40Z"), line("M-14 18H14M0 11V36", RED, 3)];
const FORK: Drawing = [tube(GREY, "M0 6V-16M-6-28V-18H6V-28M0-18V-28", 1)];
const KERNEL: Drawing = [inked(YELLOW, oval(0, 0, 6, 5))];

function smear(colour: string): Drawing {
  return [
    flat(
      colour,
      `M-30 20Q-24 12-16 22Q-12 36-22 36Q-32 32-30 20ZM14 24Q24 12 32 20Q32 34 20 37Q12 34 14 24Z${dots(3, -38, 30, 38, 10, 6, 39)}`,
    ),
  ];
}

function chewing(t: number): Pose {
  return { mouth: "full", eyes: "happy", squash: 0.035 * swing(t, 4), wears: blush };
}

export const SNACKING: Record<string, Animation> = {
  // He throws each one up and catches it.
  "cheese-bread": (t) => {
    const flight = (t % 1.5) / 1.2;
    const tossed = put(cheeseBall, 62 * (1 - flight), 26 - 440 * flight * (1 - flight), 1.1, 6 * flight);
    return {
      ...ears(0.6, 0.5),
      ...hands(-56, 20, 62, flight < 0.3 ? -14 : 14),
      inLeft: [put(cheeseBread, -6, -18, 1.1)],
      ...(flight < 1 ? { mouth: "wail", lookY: -1, lookX: 1 - flight, lids: 0, signs: [tossed] } : chewing(t)),
    };
  },
  // From the tip or from the bottom?
  coxinha: (t) => {
    const isTorn = t % 3 < 1.6;
    return {
      ...(isTorn
        ? { lookX: 1, scowl: 0.5, mouth: "flat", tilt: 0.16 * swing(t, 0.9), signs: [put(query, -70, -40, 0.8)] }
        : chewing(t)),
      ...hands(-22, -2, isTorn ? 80 : 52, 6),
      inRight: [put(coxinha, 0, -26, 1.15, isTorn ? 0.5 * swing(t, 0.9) : -1.2)],
    };
  },
  // It is all hot air.
  pastel: (t) => ({
    ...(t % 3 < 0.8
      ? { mouth: "open", lookX: 0.8, pupils: 7, ...hands(-42, 30, 76 - 25 * (t % 3), 6) }
      : {
          mouth: "tongue",
          eyes: "squeezed",
          flush: "#ffb9a0",
          y: -8 * bounce(t, 4),
          ...ears(0.05, 0),
          ...hands(-44 + 12 * swing(t, 5), -8, 82, 8),
          signs: stream(puff, t, [60, 0, -26, -76], 0.6, 1.3),
        }),
    inRight: [put(pastel, 0, -24, 1.2)],
  }),
  // The sugar goes straight to his feet.
  brigadeiro: (t) => ({
    x: 12 * swing(t, 2),
    y: -16 * bounce(t, 4),
    lids: 0,
    pupils: 9,
    mouth: "grin",
    wears: smear(CHOCOLATE),
    ...ears(0.3, 0.5 + 0.5 * swing(t, 4)),
    ...hands(-66, -20, 72, -8),
    inRight: [put(brigadeiro, 6, -24, 1.05)],
    signs: stream(sparkle, t, [-72, -10, -14, -60], 0.6, 1.2),
  }),
  // Too much at once freezes his brain.
  acai: (t) => ({
    seated: true,
    wears: smear(ACAI),
    inLeft: [put(acai, -8, -18, 1.15)],
    ...(t % 3 < 1
      ? { mouth: "open", lookX: -0.6, lookY: 0.6, ...hands(-56, 22, 44, 20 - 26 * bounce(t, 3)), inRight: spoon }
      : {
          mouth: "snarl",
          eyes: "squeezed",
          flush: "#cdeaff",
          x: 2 * swing(t, 9),
          ...ears(0.02, 0),
          ...hands(-56, 22, 52, -50),
          signs: orbit(flake, t, 0.45),
        }),
  }),
  // Each spoonful is heavier than the last.
  feijoada: (t) => {
    const drowsy = Math.min((t % 4) / 3, 1);
    return {
      neckAt: 92,
      nod: 8 * drowsy,
      tilt: -0.2 * drowsy,
      lids: 0.2 + 0.7 * drowsy,
      lookY: 0.6,
      mouth: bounce(t, 1.2) > 0.6 ? "open" : "full",
      carries: BIB,
      ...ears(0.2 + 0.7 * drowsy, 1.2 * drowsy),
      ...hands(-58, 12, 46, 14 - 18 * bounce(t, 1.2)),
      inLeft: [put(FORK, 0, -6, 1.2)],
      inRight: spoon,
      before: [...table, put(feijoada, 62, -78, 1.15)],
      signs: drowsy > 0.7 ? stream(snore, t, [-64, -30, -20, -50], 0.5) : [],
    };
  },
  // One bite at this end, and the filling leaves by the other.
  "hot-dog": (t) => {
    const isBiting = t % 1.6 > 0.7;
    return {
      lookX: 1,
      lids: 0,
      pupils: isBiting ? 3 : 6,
      mouth: isBiting ? "full" : "wail",
      squash: isBiting ? 0.05 : -0.04,
      wears: [line("M-30 30q5-8 10 0t10 2", YELLOW, 4)],
      ...hands(30, 14, isBiting ? 62 : 82 - 20 * (t % 1.6), 6),
      inRight: [put(hotDog, 0, -18, 1.45, 0.3)],
      signs: isBiting ? stream(KERNEL, t, [104, 20, 26, 70], 1, 1.6) : [],
    };
  },
  // His mind is elsewhere.
  salad: (t) => ({
    seated: true,
    lids: 0.5,
    scowl: -0.8,
    lookX: 0.6,
    lookY: -0.5,
    mouth: swing(t, 1.2) > 0 ? "frown" : "wavy",
    wears: [put(drop, -32, 10 + 14 * (t % 1), 0.25)],
    ...ears(0.9, 1.3),
    ...hands(-54, 26, 58, 20 + 3 * swing(t, 0.6)),
    inLeft: [put(salad, -6, -16, 1.15)],
    inRight: [...FORK, put(lettuce, 0, -32, 0.9)],
    signs: [put(thought(coxinha), 100, -58, 0.9)],
  }),
  // He fires the seeds across the room.
  watermelon: (t) => {
    const isFiring = t % 2.4 > 1;
    const volley = [0, 1, 2, 3].map((shot) => (t * 2 + shot / 4) % 1);
    return {
      ...(isFiring
        ? { mouth: "full", lookX: 1, scowl: 0.6, lids: 0.35, lean: -0.08 + 0.02 * swing(t, 8) }
        : { eyes: "happy", mouth: "grin", tilt: 0.08 * swing(t, 4) }),
      carries: [put(watermelon, 0, isFiring ? 24 : 6, 1.6, 0.25)],
      ...hands(-46, isFiring ? 16 : 0),
      signs: isFiring ? volley.map((way) => put(seed, 50 + 100 * way, 20 - 60 * way * (1 - way), 1.5, 9 * way)) : [],
    };
  },
  // Like a typewriter, with a bell at the end of each row.
  corn: (t) => {
    const along = (t % 1.5) / 1.5;
    const x = 22 - 44 * along;
    return {
      nod: 2 * swing(t, 8),
      lookY: 0.8,
      lookX: 1 - 2 * along,
      scowl: 0.4,
      mouth: swing(t, 8) > 0 ? "open" : "flat",
      carries: [put(cob(along), x, 6, 1.6)],
      ...hands(x - 52, 2, x + 54, 2),
      signs: [...stream(KERNEL, t, [40, 30, 50, 40], 0.8, 2), put(note, 76, -44, along > 0.8 ? 0.6 : 0)],
    };
  },
  // He adores it, and then puts his face in it.
  "carrot-cake": (t) => {
    const phase = t % 3.2;
    const isInIt = phase > 1.4 && phase < 2.1;
    return {
      tilt: isInIt ? 0.3 : 0.1 * swing(t, 1),
      lean: isInIt ? 0.12 : 0,
      eyes: phase <= 1.4 ? "smitten" : isInIt ? "shut" : "happy",
      mouth: phase <= 1.4 ? "tongue" : "full",
      lookX: 0.6,
      wears: phase >= 2.1 ? smear(CHOCOLATE) : blush,
      ...hands(-40, 30, isInIt ? 20 : 84, 12),
      inRight: [put(carrotCake, 0, -32, 1.2)],
      signs: stream(heart, t, [-62, -20, -20, -56], 0.45),
    };
  },
  // One sip, and he can hear colours.
  coffee: (t) => ({
    ...(t % 4 < 0.9
      ? { lids: 0.75, mouth: "flat", ...ears(1, 1.4), ...hands(-40, 36, 44, 26 - 20 * (t % 4)) }
      : {
          x: 2.5 * swing(t, 11),
          y: -10,
          squash: -0.12,
          lids: 0,
          pupils: 1.8,
          mouth: "snarl",
          ...ears(0.02, -0.1),
          ...hands(-62, 10, 80, 6 + 2 * swing(t, 9)),
          signs: [put(bolt, -74, -44, 0.7, -0.5), put(bolt, 74, -56, -0.7, 0.5)],
        }),
    inRight: [put(coffee, 0, -26, 1)],
  }),
};
