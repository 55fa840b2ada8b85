// How he uses each piece of furniture. He is on it, or to its right.
import { type Drawing, flat, inked, line, oval, put, tube } from "../art/drawing.ts";
import { pile, stool } from "../art/furniture.ts";
import { BLUE, GREY, ORANGE, RED, SKY, SLATE, TEAL, WHITE, WOOD, YELLOW } from "../art/palette.ts";
import { water } from "../art/pantry.ts";
import { dots } from "../art/patterns.ts";
import { bang, cloud, drop, flake, note, query, sparkle, twinkle } from "../art/signs.ts";
import { lettuce } from "../art/snacks.ts";
import { ball, book, bubble, clash, duck, heart, sword, television, testCard, thumb } from "../art/things.ts";
import { type Build, guest } from "../rabbit/builds.ts";
import { blush } from "../rabbit/features.ts";
import { bounce, ears, hands, type Pose, stream, swing } from "../rabbit/pose.ts";
import {
  barbecue,
  computer,
  fan,
  fern,
  goal,
  hammockBack,
  hammockFront,
  hammockStand,
  openFridge,
  pieceOf,
  poolBack,
  poolFront,
  skewer,
  sofa,
  speaker,
} from "./art/furniture.ts";

/** One moment of him with a piece. */
export interface Use {
  /** How far to the right of the piece's origin he stands. */
  readonly x: number;
  readonly pose: Pose;
  /** The piece itself: what of it is behind him, and what is in front. */
  readonly back: Drawing;
  readonly front?: Drawing;
}

export interface Occasion {
  /** Seconds since he began. */
  readonly t: number;
  readonly action: string;
  /** How he would look if he did it without the piece. */
  readonly usual: Pose;
  readonly build: Build;
}

const PAL = guest(WOOD, TEAL);
const SMOKE = cloud(GREY);
const REMOTE: Drawing = [inked(SLATE, "M-4-6 20-14 24-4 0 4Z"), flat(RED, oval(17, -8, 2.5))];
const POPCORN: Drawing = [
  inked(WHITE, dots(7, -10, -30, 10, -30, 0, -35)),
  inked(RED, "M-17-28H17L12 4H-12Z"),
  line("M-7-25-5 1M7-25 5 1", WHITE, 4),
];
const GUST: Drawing = [line("M-20 0q10-7 20 0t20 0", WHITE, 4)];
const SNORKEL: Drawing = [
  tube(ORANGE, "M12 28Q58 34 58 0V-44", 4),
  line("M-33-26H35Q42-8 33 8H10L0-2-10 8H-31Q-40-8-33-26Z", TEAL, 5),
];
const APRON: Drawing = [inked(WHITE, "M-14 8H14L23 42H-23Z"), put(heart, 0, 27, 0.35)];

/** His left hand at a point that is given from his feet, whatever his build. The rig scales hands that hang below the neck. */
function leftHandAt({ girth, height }: Build, x: number, y: number): Pose {
  const low = y + height > 0 ? ((y + height) * 60) / height : y + height;
  const hang = Math.max(0, Math.min(low / 30, 1));
  return { leftX: x / (1 + hang * (girth / 33 - 1)), leftY: low };
}

const USES: Partial<Record<string, (occasion: Occasion) => Use>> = {
  hammock: ({ t, usual, build }) => {
    const sway = 5 * swing(t, 0.3);
    return {
      x: 38 - 0.55 * build.height,
      pose: { ...usual, x: sway, y: -36, behind: [], before: [] },
      back: [...hammockStand, put(hammockBack, sway / 2)],
      front: [put(hammockFront, sway / 2)],
    };
  },
  sofa: ({ t, action }) => {
    const isGripped = action === "anime";
    const show = isGripped
      ? television(YELLOW, [put(clash, 0, 0, 0.46 + 0.06 * swing(t, 2.5))])
      : television(WHITE, [put(testCard, 0, 0, t % 3 < 1.5 ? 1 : -1)]);
    const slumped: Pose = {
      y: -30,
      lean: -0.3,
      tilt: 0.24,
      squash: 0.12 + 0.02 * swing(t, 0.4),
      lids: 0.5,
      mouth: t % 2 < 1 ? "full" : "smile",
      ...ears(0.6, 1.2),
      ...hands(-46, 26, 54, 14),
      inLeft: POPCORN,
      inRight: REMOTE,
    };
    const jumping: Pose = {
      y: -42 - 20 * bounce(t, 2),
      squash: 0.1 - 0.16 * bounce(t, 2),
      lids: 0,
      scowl: 0.8,
      pupils: 3,
      mouth: "grin",
      ...hands(-62, -24, 56, -10),
      inLeft: [put(sword, -4, -24, 1.2, -0.2)],
    };
    return {
      x: 4,
      pose: { lookX: 1, seated: !isGripped, ...(isGripped ? jumping : slumped) },
      back: [...sofa, put(show, 132, -36, 1.35)],
    };
  },
  bookshelf: ({ t, action, build }) => ({
    x: 92,
    pose: {
      lookY: 1,
      lookX: 1.4 * ((t * 0.7) % 1) - 0.7,
      lids: 0.3,
      carries: [put(book, 0, 14, 1.4)],
      ...hands(-42, 14),
      ...(action === "study"
        ? {
            scowl: -0.6,
            mouth: "tongue",
            ...leftHandAt(build, -66, -build.height - 6),
            inLeft: [put(pile, -4, -6, 0.9, 0.1 * swing(t, 1))],
            signs: stream(query, t, [66, -30, 14, -44], 0.55, 0.4),
          }
        : { y: -44, seated: true, tilt: 0.05 * swing(t, 0.3), behind: [put(pile, -2, 0, 1.15)] }),
    },
    back: pieceOf("bookshelf").drawing,
  }),
  "clay-filter": ({ t, build }) => {
    const isFilling = t % 3 < 1.4;
    return {
      x: 106,
      pose: {
        lookX: -0.8,
        ...(isFilling
          ? { lookY: 0.8, mouth: "tongue", ...leftHandAt(build, -62, -24), inLeft: [put(water, -10, -6, 0.6)] }
          : {
              eyes: "shut",
              mouth: "open",
              tilt: 0.25,
              squash: 0.03 * swing(t, 2.5),
              ...hands(-44, -4, 40, 34),
              inLeft: [put(water, 8, -14, 0.8, 1.4)],
              signs: stream(sparkle, t, [64, -20, 14, -40], 0.5),
            }),
      },
      back: [...pieceOf("clay-filter").drawing, ...(isFilling ? [tube(BLUE, "M34-56V-42", 1)] : [])],
    };
  },
  fan: ({ t }) => ({
    x: 100,
    pose: {
      lean: 0.08,
      lookX: -0.8,
      eyes: "happy",
      mouth: swing(t, 5) > 0 ? "wail" : "open",
      leftEar: -0.8,
      rightEar: 1.1,
      leftFlop: -0.5 + 0.3 * swing(t, 5),
      rightFlop: 0.3 + 0.3 * swing(t + 0.1, 5),
      ...hands(-58, 6),
    },
    back: fan(t * 17),
    front: [-132, -104, -78].flatMap((y, row) => stream(GUST, t + row / 5, [36, y, 130, 0], 0.7, 1.1).slice(0, 1)),
  }),
  fridge: ({ t, usual }) => ({
    x: 112,
    pose: usual,
    back: [...openFridge, ...stream(flake, t, [0, -70, 30, 56], 0.3, 0.5)],
  }),
  goalpost: ({ t }) => {
    const phase = t % 2.4;
    const flight = Math.max(0, Math.min((phase - 0.6) / 0.35, 1));
    const fall = Math.max(0, Math.min((phase - 1.1) / 0.3, 1));
    const kicking: Pose = {
      lookX: -1,
      scowl: 0.6,
      mouth: "tongue",
      lean: phase > 0.5 ? 0.2 : -0.12,
      leftFoot: phase > 0.5 ? 38 : 0,
      ...hands(-52, 8, 62, -6),
    };
    const cheering: Pose = {
      y: -18 * bounce(t, 3),
      eyes: "happy",
      mouth: "grin",
      ...hands(-62, -44),
      signs: stream(twinkle, t, [-70, -40, -20, -40], 0.5, 1.2),
    };
    return {
      x: 142,
      pose: phase < 1.2 ? kicking : cheering,
      back: [
        ...goal(flight === 1 ? -14 * (1 - fall) : 0),
        put(ball, 88 - 118 * flight, -15 - 62 * flight + 56 * fall * fall, 0.62 - 0.1 * flight, -8 * flight),
      ],
    };
  },
  speaker: ({ t, usual }) => ({
    x: 92,
    pose: {
      ...usual,
      company: usual.company?.slice(-1).map(([pal, pose]) => [pal, { ...pose, x: 112 }]),
      leftEar: -0.5,
      rightEar: 0.9,
    },
    back: [
      put(speaker(0.16 * bounce(t, 2.4)), 0, -5 * bounce(t, 2.4)),
      ...stream(note, t, [0, -126, -10, -60], 0.6, 0.9),
    ],
  }),
  computer: ({ t, action, build }) => {
    const isFighting = action === "rpg";
    return {
      x: 98,
      pose: {
        y: -26,
        seated: true,
        lean: -0.08,
        lookX: -1,
        flush: "#e2f1ff",
        rightX: -34,
        rightY: 16 - 8 * bounce(t, 5),
        ...leftHandAt(build, -66, -40 - 8 * bounce(t + 0.1, 5)),
        ...(isFighting ? { scowl: 0.9, mouth: "snarl", pupils: 3 } : { lids: 0.45, mouth: "flat" }),
        behind: [put(stool)],
      },
      back: [
        ...computer([
          isFighting ? put(clash, 0, 0, 0.45, 0.3 * swing(t, 2)) : put(thumb, 0, 0, 0.55 + 0.1 * bounce(t, 2)),
        ]),
        ...stream(isFighting ? bang : heart, t, [0, -132, -10, -50], 0.45, 0.8),
      ],
    };
  },
  "paddling-pool": ({ t, build }) => ({
    x: -10,
    pose: {
      neckAt: build.height + 4,
      tilt: 0.1 * swing(t, 1),
      mouth: "full",
      wears: [...blush, ...SNORKEL],
      ...ears(0.5, 0.8),
      ...hands(-54, 14 + 14 * swing(t, 2.5), 54, 14 - 14 * swing(t, 2.5)),
      signs: stream(bubble, t, [58, -50, 10, -50], 0.8),
    },
    back: poolBack,
    front: [
      inked(SKY, "M-60-27Q-62-40-48-36Q-40-44-28-35Q-12-42 0-34Q16-42 26-34Q42-42 44-25Q0-16-60-27Z"),
      put(duck, 56, -46 + 3 * swing(t, 2.5), 0.7),
      ...poolFront,
      ...[-1, 1].flatMap((side) => stream(drop, t, [side * 64, -44, side * 36, -50], 0.35, 1.3)),
    ],
  }),
  fern: ({ t, build }) => {
    const isBiting = t % 2.6 < 1;
    return {
      x: 92,
      pose: {
        ...leftHandAt(build, -52, -76),
        ...(isBiting
          ? { lean: -0.2, lookX: -1, mouth: swing(t, 4) > 0 ? "open" : "flat" }
          : {
              lids: 0.45,
              lookX: Math.sign(swing(t, 0.8)),
              mouth: "full",
              squash: 0.03 * swing(t, 4),
              wears: [put(lettuce, -18, 30, 0.9, -2.1)],
            }),
      },
      back: fern(isBiting ? 0.08 * swing(t, 6) : 0),
    };
  },
  barbecue: ({ t, build }) => ({
    x: 96,
    pose: {
      lookX: t % 4 < 2 ? -0.9 : 0.9,
      mouth: swing(t, 3) > 0 ? "grin" : "smile",
      carries: APRON,
      ...leftHandAt(build, -58, -76 + 6 * swing(t, 1.5)),
      inLeft: [put(skewer, 0, 0, 0.9, -0.5)],
      company: [
        [
          PAL,
          {
            x: 112,
            eyes: "happy",
            mouth: "full",
            squash: 0.04 * swing(t, 4),
            ...hands(-40, 30, 52, 4),
            inRight: [put(skewer, 0, -6)],
          },
        ],
      ],
    },
    back: [...stream(SMOKE, t, [0, -116, -16, -70], 0.7, 0.4), ...barbecue(1.1 + 0.2 * swing(t, 2))],
  }),
};

/** At any other piece, such as the drinks cart or a modder's, he does as he always does, beside it. */
export function useOf(id: string, occasion: Occasion): Use {
  const { drawing, reach } = pieceOf(id);
  const use = Object.hasOwn(USES, id) ? USES[id] : undefined;
  return use?.(occasion) ?? { x: reach + 76, pose: occasion.usual, back: drawing };
}
