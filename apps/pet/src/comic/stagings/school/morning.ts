import { type Drawing, flat, inked, line, oval, put, tube } from "../../../art/drawing.ts";
import { stool, table } from "../../../art/furniture.ts";
import { AMBER, BLUE, BROWN, FUR, GREEN, GREY, INK, NAVY, ORANGE, RED, WHITE, YELLOW } from "../../../art/palette.ts";
import { syringe } from "../../../art/pantry.ts";
import { note, puff, query, sparkle, twinkle } from "../../../art/signs.ts";
import { pencil } from "../../../art/things.ts";
import {
  AT_TABLE,
  balloon,
  cameo,
  HOWLING,
  MUNCHING,
  noise,
  SHOCKED,
  SMUG,
  schoolDesk,
  shades,
  sheet,
  sweat,
} from "../../../places/acting.ts";
import { ARMS_UP, extra, spectacles } from "../../../places/folk.ts";
import { flag, sign } from "../../../places/props.ts";
import { rect, row, scatter, times } from "../../../places/shapes.ts";
import { writing } from "../../../places/writing.ts";
import { blush } from "../../../rabbit/features.ts";
import { ears, hands } from "../../../rabbit/pose.ts";
import { belly, pot, stench } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const MOUSTACHE = "M0-2Q-22-14-36 2Q-46 6-50-6Q-52 20-26 16Q-8 14 0 6Q8 14 26 16Q52 20 50-6Q46 6 36 2Q22-14 0-2Z";
const BOWL: Drawing = [inked(BLUE, "M-26-16H26Q24 4 0 4T-26-16Z")];
const KIT: Drawing = [
  inked(FUR, oval(-7, -20, 5, 14) + oval(7, -20, 5, 14)),
  inked(FUR, oval(0, 0, 17, 15)),
  flat(INK, oval(-6, -3, 2.2) + oval(6, -3, 2.2)),
  inked(WHITE, rect(-3, 5, 6, 7)),
];
const CUP: Drawing = [inked(WHITE, "M-14-26H14L10 0H-10Z"), put(puff, 0, -28, 0.45)];
const SPROUT: Drawing = [tube(GREEN, "M0 0Q20 4 34-14", 2), inked(GREEN, oval(44, -18, 12, 6) + oval(28, -26, 6, 11))];
const NURSE: Drawing = [inked(WHITE, "M-22-22-26-46H26L22-22Z"), line("M0-40V-28M-6-34H6", RED, 4)];
const LOUSE: Drawing = [
  line("M-10-6 10 6M-10 6 10-6M-11 0H11", INK, 1.8),
  inked(BROWN, oval(0, 0, 6, 8)),
  flat(WHITE, oval(-2, -4, 1.8) + oval(2, -4, 1.8)),
];
const lice = (count: number, width: number, height: number): Drawing =>
  times(count, (index) =>
    put(LOUSE, (scatter(index + count) - 0.5) * width, -scatter(index + 30) * height, 1.1, index),
  );

export const MORNING: Stagings = {
  "gold-star": {
    pose: {
      ...SMUG,
      x: -80,
      mouth: "grin",
      ...hands(-40, 34, 70, -14),
      inRight: [put(twinkle, 14, -30, 1.7, 0.2), put(sparkle, 50, -66, 0.6)],
    },
    behind: [cameo("fox", "sly", 140, 0.9, "money"), sign("COMPRO OURO", 120, -250, 14, YELLOW, INK, 0.05)],
  },
  "second-helping": {
    pose: {
      x: -60,
      lookX: 0.9,
      lids: 0.4,
      carries: belly,
      wears: [put([inked(INK, MOUSTACHE)], 0, 18, 1.15)],
      ...hands(-70, 20, 74, 6),
      inRight: [put(BOWL, 16, -6)],
    },
    behind: [
      ...times(3, (index) => put(BOWL, -176, -4 - 15 * index)),
      ...[ORANGE, WHITE, BROWN].map((colour, index) =>
        put([inked(colour, MOUSTACHE)], -172, -90 - 40 * index, 0.7, 0.2 - 0.2 * index),
      ),
      put(extra("sheep", WHITE, { face: "blank", look: -1, wears: NURSE.slice(0, 1) }), 150, -34, 1.2),
      put(pot(GREY, AMBER), 140, 4, 1.5),
      put(query, 186, -226),
    ],
  },
  "times-tables": {
    pose: { ...SMUG, x: -130, mouth: "grin", ...hands(-40, 34, 70, -20) },
    behind: [
      sign("1 X 1 = 15", 80, -250, 22, "#2f6b4f", WHITE),
      ...[1, 2, 3, 4, 5].flatMap((count) =>
        times(count, (index) => put(KIT, 90 + (index - (count - 1) / 2) * 44, -194 + 36 * count, 1.1)),
      ),
    ],
  },
  "bean-sprout": {
    pose: {
      ...AT_TABLE,
      ...MUNCHING,
      x: -60,
      lookX: -0.8,
      lookY: -0.5,
      wears: [...blush, put(SPROUT, 4, 22, 1.7, 0.45)],
    },
    behind: [
      put(extra("mouse", WHITE, { face: "wailing", wears: spectacles, right: [-4, -36], holds: CUP }), 150, 0, 1.15),
    ],
    before: [
      put(table, -50, 4, 1.05),
      put(CUP, -122, -52),
      put(CUP, -170, -10, 1, -1.5),
      put(CUP, 16, -52),
      put(CUP, 60, 4, 1, 1.5),
    ],
  },
  "class-monitor": {
    pose: {
      y: -32,
      lids: 0.45,
      scowl: 1,
      mouth: "frown",
      ...ears(0.04, -0.4),
      ...hands(-30, 30, 76, -34),
      inRight: [
        put(
          [
            inked(YELLOW, rect(-6, -80, 12, 90)),
            line(
              row(-70, 0, 10, (y) => `M-6 ${y}h6`),
              INK,
              1.5,
            ),
          ],
          0,
          0,
          1,
          0.3,
        ),
      ],
      carries: [tube(GREEN, "M-24 6 26 50", 10), line("M-24 6 26 50", YELLOW, 4)],
      wears: [inked(YELLOW, "M-22-40-28-72-12-58 0-78 12-58 28-72 22-40Z")],
    },
    behind: [
      ...stool,
      put(extra("frog", WHITE, { face: "sad", ...ARMS_UP }), -196, -14, 0.9, 1.1),
      put(extra("mouse", WHITE, { face: "shocked", ...ARMS_UP }), 200, -14, 0.9, -1.1),
    ],
  },
  "free-vaccine": {
    pose: { ...HOWLING, x: -20, y: -24, lean: -0.3, leftFoot: 36, rightFoot: 30, signs: sweat },
    behind: [put(extra("sheep", WHITE, { face: "cross", wears: NURSE, right: [64, -80] }), -176, 0, 1.05, -0.15)],
    before: [
      put(extra("frog", WHITE, { face: "shocked", wears: NURSE, ...ARMS_UP }), -110, 10, 0.8, 1.2),
      put(extra("jaguar", WHITE, { wears: NURSE, look: -1, left: [-40, -60] }), 176, 0, 1.1),
      put(syringe, 92, -62, 2.1, 1.5),
    ],
  },
  "lucky-guess": {
    pose: { ...SMUG, x: -124, mouth: "grin", wears: shades, ...hands(-40, 34, 66, 0) },
    behind: [
      cameo("owl", "worried", 168, 0.8, "clipboard"),
      put(
        [
          sheet(
            0,
            0,
            0.06,
            writing("C C C|C C C|C C C", 0, 16, 11, NAVY),
            writing("10", 6, -28, 20, RED),
            line(oval(6, -28, 24, 15), RED, 2),
          ),
        ],
        4,
        -150,
        1.7,
      ),
    ],
  },
  "surprise-test": {
    pose: {
      ...AT_TABLE,
      ...SHOCKED,
      x: -80,
      mouth: "wavy",
      lookX: 1,
      signs: sweat,
      ...hands(-56, -40, 50, 14),
      inRight: [put(pencil, 4, -12, 0.9, 0.4)],
    },
    before: [
      put([schoolDesk], -80),
      put(
        [
          sheet(
            0,
            0,
            0.08,
            writing("NOME", -10, -34, 8),
            writing("SIM", 0, -16, 13, NAVY),
            line("M19-22l10 12m0-12-10 12", RED, 2.5),
            writing("0", 0, 20, 32, RED),
          ),
        ],
        116,
        -140,
        2,
      ),
    ],
  },
  "called-her-mum": {
    pose: {
      ...SHOCKED,
      x: -20,
      flush: "#ffb3a8",
      mouth: "full",
      lookX: 0.8,
      ...hands(-8, -12),
      ...ears(0.9, 1.2),
      signs: [balloon([writing("MAMÃE", 0, 0, 14, RED)], 72, -110, -1, 48)],
    },
    behind: [
      cameo("owl", "worried", 160, 0.85, "book"),
      put(extra("monkey", WHITE, { face: "laughing", right: [62, -76] }), -164),
      noise("HA HA", -160, -170, 20),
    ],
  },
  "ate-homework": {
    pose: {
      ...MUNCHING,
      x: -70,
      lookX: 0.9,
      scowl: -0.6,
      wears: [...blush, inked(WHITE, "M-6 22 22 16 28 40 14 36 6 44Z")],
      ...hands(-74, 0, 40, 34),
      inLeft: [
        put(
          [
            inked(WHITE, "M-34 40V-44H-6q-2 16 12 14q-2 18 14 16q0 14 14 12V40Z"),
            line("M-26-22H-6M-26-6H6M-26 10H24M-26 26H24", BLUE, 2.5),
          ],
          -24,
          -30,
          1,
          -0.2,
        ),
      ],
    },
    behind: [
      cameo("owl", "cross", 140, 0.95, "clipboard"),
      inked(WHITE, "M-20-4l14-6 4 10ZM10 6l12-8 6 10ZM-150 4l10-10 8 10Z"),
    ],
  },
  "anthem-burp": {
    pose: {
      x: -60,
      lean: -0.14,
      mouth: "wail",
      lids: 0.55,
      ...ears(0.7, -0.3),
      ...hands(-44, 34, 2, 22),
      signs: [
        put(stench, 70, 16, 1),
        put(stench, 136, -34, 2.1),
        put(note, 134, -38, 0.9),
        noise("BURP", 130, -108, 30),
      ],
    },
    behind: [
      tube(GREY, "M-186 0V-270", 4),
      put(flag, -140, -240, 1.5),
      put(extra("mouse", WHITE, { face: "shocked", look: -1, right: [0, -44] }), 110, 0, 0.8, 0.2),
      put(extra("frog", WHITE, { face: "shocked", look: -1, right: [0, -44] }), 180, 0, 0.8, 0.35),
    ],
  },
  "head-lice": {
    pose: {
      eyes: "squeezed",
      mouth: "snarl",
      tilt: 0.2,
      rightFoot: 44,
      ...hands(-50, -62, 20, 26),
      wears: [put(lice(7, 90, 80), 0, -30)],
      carries: [put(lice(5, 60, 40), 0, 50)],
      signs: [
        line("M-76-40l-12-6M-72-54l-8-10M70 50l12 2M68 62l10 8"),
        put(LOUSE, 104, -70, 2),
        put(LOUSE, -112, -76, 1.6),
        line("M50-50Q70-100 92-80", INK, 1.5),
      ],
    },
    behind: [
      put(extra("sheep", WHITE, { face: "shocked", look: -1, ...ARMS_UP }), 168, 0, 1, 0.25),
      put(
        extra("monkey", WHITE, {
          look: 1,
          right: [56, -80],
          holds: [tube(GREY, "M0 0V-26M-7-40v14H7v-14M0-40v14", 1.5)],
        }),
        -164,
      ),
    ],
  },
};
