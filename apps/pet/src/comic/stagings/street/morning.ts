import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../../art/drawing.ts";
import {
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  NAVY,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  SLIME,
  TEAL,
  WHITE,
  YELLOW,
} from "../../../art/palette.ts";
import { carrot } from "../../../art/pantry.ts";
import { banknote } from "../../../art/props.ts";
import { query, sparkle, twinkle } from "../../../art/signs.ts";
import { pastel, watermelon } from "../../../art/snacks.ts";
import { megaphone, thumb } from "../../../art/things.ts";
import {
  AWED,
  balloon,
  cash,
  DAZED,
  GLUM,
  MUNCHING,
  noise,
  SHOCKED,
  SMUG,
  sheet,
  sweat,
  tears,
} from "../../../places/acting.ts";
import { ARMS_UP, extra, granny, headOf } from "../../../places/folk.ts";
import { awning, bananas, sign } from "../../../places/props.ts";
import { merged, rect, scatter, times } from "../../../places/shapes.ts";
import { glow } from "../../../places/sky.ts";
import { beetle, bus } from "../../../places/vehicles.ts";
import { writing } from "../../../places/writing.ts";
import { grime } from "../../../rabbit/features.ts";
import { ears, hands } from "../../../rabbit/pose.ts";
import { belly, pot, splash } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const FRIED_EGG: Drawing = [
  inked(WHITE, "M-22 0Q-24-14-6-12Q10-18 20-6Q28 6 10 9V20Q4 26 1 12Q-16 14-22 0Z"),
  inked(YELLOW, oval(0, -3, 8, 7)),
];
const EGG: Drawing = [inked(FUR, oval(0, 0, 12, 9))];
const JACKFRUIT: Drawing = [
  tube(BROWN, "M0-50v-16", 4),
  inked(SLIME, star(26, 56, 51)),
  flat(
    "#6f8a1e",
    times(22, (index) =>
      oval(Math.sin(index * 2.4) * 9 * Math.sqrt(index), Math.cos(index * 2.4) * 9 * Math.sqrt(index), 2.6),
    ).join(""),
  ),
];
const SHOPPING: Drawing = [
  put(bananas, -10, -46),
  put(carrot, 14, -44, 0.8),
  inked(TEAL, "M-28-36H28L24 0H-24Z"),
  line("M-26-24H26M-25-12H25", WHITE, 3),
];
const RIND: Drawing = [tube(GREEN, "M-20-10Q0 10 20-10", 5)];

export const MORNING: Stagings = {
  "free-samples": {
    pose: {
      ...MUNCHING,
      x: -80,
      lids: 0.55,
      scowl: 0.4,
      tilt: -0.15,
      carries: belly,
      ...hands(-72, -6, 70, -4),
      inRight: [put(watermelon, 8, -18)],
      signs: [balloon([put(thumb, 0, 0, 0.9, Math.PI)], -92, -104, 1, 36)],
    },
    behind: [
      put(extra("caiman", WHITE, { face: "cross", ...ARMS_UP }), 140, -30, -1.15),
      inked(GREEN, rect(64, -70, 170, 70)),
      writing("PROVE!", 146, -34, 20, WHITE),
      put(awning(RED, 200), 150, -216),
      ...[
        [-180, 0],
        [-160, -14],
        [-190, -22],
        [10, 8],
        [30, -6],
        [100, -76],
      ].map(([x, y]) => put(RIND, x, y)),
    ],
  },
  "filled-pastel": {
    pose: {
      ...AWED,
      x: -110,
      lookX: 1,
      mouth: "grin",
      wears: tears,
      ...hands(-40, 30, 74, 4),
      inRight: [
        glow(36, -40, 70),
        put(pastel, 36, -34, 2),
        inked(GREEN, oval(44, -46, 9, 7)),
        flat(RED, oval(48, -46, 3)),
      ],
    },
    behind: [
      put(
        extra("monkey", NAVY, {
          face: "shocked",
          look: -1,
          left: [-36, -70],
          right: [-6, -60],
          holds: [inked(SLATE, box(-40, -22, 50, 32)), inked(SKY, oval(-18, -6, 11))],
        }),
        170,
        0,
        1.05,
      ),
      put(sparkle, 116, -104, 1.2),
      put(
        [
          sheet(
            0,
            0,
            0.15,
            writing("EXTRA!", 0, -32, 11, RED),
            inked(GREEN, oval(0, -2, 16, 12)),
            flat(RED, oval(7, -2, 5)),
            line("M-26 22H26M-26 32H14", SLATE, 3),
          ),
        ],
        130,
        -226,
        1.1,
      ),
    ],
  },
  "carried-shopping": {
    pose: {
      squash: 0.2,
      eyes: "squeezed",
      mouth: "snarl",
      flush: "#ffc9bd",
      leftFoot: 16,
      ...ears(1.4, 0.6),
      ...hands(-84, 6),
      inLeft: [put(SHOPPING, -10, 48, 1.1)],
      inRight: [put(SHOPPING, 10, 48, -1.1)],
      signs: [
        ...sweat,
        put(
          extra("sheep", PURPLE, {
            wears: granny,
            look: 1,
            left: [-50, -50],
            right: [62, -84],
            holds: [put(banknote, 14, -8)],
          }),
          0,
          -32,
          1.05,
        ),
        put(watermelon, -64, -100, 0.9),
      ],
    },
  },
  "sold-his-place": {
    pose: { ...SMUG, x: -140, mouth: "grin", ...hands(-34, 46, 70, 4), inRight: [put(banknote, 18, -8, 1.2)] },
    behind: [
      ...(["sloth", "toucan", "sheep", "monkey", "mouse", "frog"] as const).map((animal, index) =>
        put(
          extra(animal, [RED, BLUE, PINK, YELLOW][index % 4] ?? RED, { face: "blank", look: 1 }),
          226 - 34 * index,
          -90 + 15 * index,
          -0.5 - 0.08 * index,
        ),
      ),
      put(extra("dog", NAVY, { look: -1, left: [-46, -70] }), 8, 6, 1.05),
      put(query, 130, -196, 0.8),
      put(query, 190, -200, 0.6),
    ],
  },
  "bus-puddle": {
    pose: {
      ...GLUM,
      x: -130,
      flush: "#c9a06a",
      wears: [...grime, tube("#9a6a3c", "M-30-36v18M4-44v12M36-28v26", 6)],
      ...hands(-58, 26),
    },
    behind: [
      put([...bus, put(headOf("jaguar", { face: "laughing" }), 111, -112, 0.58)], 210, -6, -1.15),
      inked("#b98a58", oval(60, 8, 120, 20)),
    ],
    before: [put(splash("#b98a58"), 30, 4, 1.1, -0.25), noise("CHUÁ", -10, -236)],
  },
  "egg-car": {
    pose: {
      ...GLUM,
      x: 140,
      lookX: -1,
      wears: [put(FRIED_EGG, 0, -44, 1.4), put(FRIED_EGG, -20, -8, 1.1)],
      carries: [put(FRIED_EGG, 4, 30)],
    },
    behind: [
      put([...beetle(BLUE), put(megaphone, -6, -106, 0.7), sign("30 OVOS", 0, -38, 9)], -130, -14, 1.15, 0.18),
      line("M-250 4H-90", INK, 6),
      ...times(9, (index) => put(EGG, -70 + 19 * index, -176 + 60 * scatter(index) + (index - 3) ** 2, 1, index)),
      put(FRIED_EGG, 50, 4),
      noise("IIIIRC", -130, -216, 22),
    ],
  },
  "sold-by-the-kilo": {
    pose: {
      ...SHOCKED,
      x: -40,
      y: -72,
      seated: true,
      lookX: 1,
      ...hands(-50, 30, 72, 6),
      inRight: [put(cash, 4, 0, 0.8)],
      signs: [line("M-40-60-84-56", INK, 1.5), sign("8,00", -112, -52, 13, YELLOW, RED, -0.2)],
    },
    behind: [
      inked(RED, "M-96 4-84-62H4L16 4Z"),
      inked(WHITE, oval(-40, -26, 23)),
      line("M-40-26-26-38", RED, 3),
      put(extra("sheep", PURPLE, { wears: granny, look: -1, left: [-44, -50] }), 160, 0, 1.15),
      put(pot(GREY, SKY), 100, -20, 0.9),
      put(carrot, 110, -76, 0.8),
    ],
    before: [inked(GREY, "M-116-80H36Q24-60-40-60T-116-80Z")],
  },
  jackfruit: {
    pose: {
      ...DAZED,
      squash: 0.34,
      tilt: 0,
      seated: true,
      ...ears(1.5, 0.4),
      ...hands(-74, 20),
      signs: [
        put(JACKFRUIT, 4, -80, 1.1, 0.15),
        put(twinkle, -96, -30, 0.6),
        put(twinkle, 100, -40, 0.5),
        noise("POF!", 136, -110, 30),
        line("M-30-170v-30M0-176v-40M34-170v-30"),
      ],
    },
    behind: [
      inked(BROWN, "M-220 6Q-196-120-214-300H-160Q-166-120-150 6Z"),
      merged(GREEN, oval(-180, -290, 110, 56), oval(-70, -310, 80, 44)),
      put(JACKFRUIT, -134, -196, 0.6),
    ],
  },
};
