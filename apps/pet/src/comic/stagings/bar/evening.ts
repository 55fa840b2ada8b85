import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../../art/drawing.ts";
import {
  BLUE,
  BROWN,
  INK,
  NAVY,
  ORANGE,
  PINK,
  RED,
  SKY,
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../../../art/palette.ts";
import { water } from "../../../art/pantry.ts";
import { bolt, note, sparkle } from "../../../art/signs.ts";
import { bubble, heart, partyHat } from "../../../art/things.ts";
import { posed } from "../../../cast/characters.ts";
import { pig } from "../../../cast/figures/beasts.ts";
import { balloon, cameo, cash, DOZING, HOWLING, noise, SHOCKED, smoke, tears } from "../../../places/acting.ts";
import { stray } from "../../../places/animals.ts";
import { ARMS_UP, extra, grandad, granny, headOf, type Looks, panama, peakedCap } from "../../../places/folk.ts";
import { beer, bucket, bunting, coin, glass, microphone, plasticTable, sign } from "../../../places/props.ts";
import { merged, rect, row, times } from "../../../places/shapes.ts";
import { writing } from "../../../places/writing.ts";
import { grime, redNose } from "../../../rabbit/features.ts";
import { ears, hands, stream } from "../../../rabbit/pose.ts";
import { cake, plate, rosette } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const HEN: Drawing = [
  line("M-6 20-14 40M8 20 16 40", ORANGE, 4),
  inked(BROWN, "M-6-6Q-40-60-60-30Q-40-30-44-14Q-26-16-22 4ZM10-8Q30-64 56-44Q38-38 44-24Q28-22 26 0Z"),
  inked(RED, "M-8-44q-4-16 6-12q6-12 10 0q10-2 4 12Z"),
  merged(WOOD, oval(0, 0, 28, 24), oval(2, -30, 15)),
  inked(YELLOW, "M-10-34-28-30-12-26-24-18-8-22Z"),
  flat(INK, oval(-2, -33, 2.6)),
  line("M-8-38 6-42"),
];
const FREEZER: Drawing = [
  inked(WHITE, box(-60, -190, 120, 190, 10)),
  inked(SKY, box(-48, -146, 96, 130, 4)),
  ...[-104, -56].flatMap((y) => [-28, 0, 28].map((x) => put(beer, x, y + 12, 0.75))),
  sign("GELADA", 0, -168, 13, RED, WHITE),
];
const DEAFENED: Looks = { face: "wailing", left: [-36, -92], right: [36, -92] };

export const EVENING: Stagings = {
  karaoke: {
    pose: {
      x: -110,
      lean: -0.15,
      eyes: "squeezed",
      mouth: "wail",
      wears: redNose,
      ...hands(-78, -40, 40, 6),
      inRight: [put(microphone, -4, -8, 1.3, -0.5)],
      signs: [
        put([inked(YELLOW, star(11, 74, 52)), put(note, -22, 8, 0.9, 2.6), put(note, 24, -4, 0.8, -1)], 150, -96),
        put(bolt, 76, -30, 0.8, 1),
      ],
    },
    behind: [
      put(extra("frog", WHITE, DEAFENED), 186, -10),
      put(extra("dog", SKY, { face: "sad", look: -1, left: [-56, -56], right: [36, -92] }), 100, 6, 1.05),
      put([put(cash, 0, -10, 0.9), inked(SLATE, "M-34-20H34L24-14 20 4H-20L-24-14Z")], 24, -46),
    ],
  },
  "best-friend": {
    pose: {
      x: -36,
      lean: 0.25,
      tilt: 0.2,
      eyes: "happy",
      mouth: "wail",
      wears: [...redNose, ...tears],
      leftFoot: 24,
      ...hands(-70, 6, 96, -30),
      inLeft: [put(beer, 0, 20, 1.1, -0.4)],
      signs: [balloon([put(heart, 0, 0, 0.7)], -130, -84, 1)],
    },
    behind: [put(FREEZER, 110, 4, 1.2), noise("HMMMM", 130, -256, 16, 0)],
  },
  "chicken-raffle": {
    pose: {
      ...HOWLING,
      x: -60,
      mouth: "grin",
      leftFoot: 26,
      ...hands(-74, -10, 70, -30),
      inLeft: [sign("07", -14, -16, 16, PINK, INK, -0.3)],
      signs: [
        put(HEN, 74, -92, 1.3, -0.3),
        put(rosette, 96, -84, 0.6),
        noise("CÓ CÓ", -90, -130, 22),
        ...[
          [130, -10],
          [-110, 40],
          [150, -140],
        ].map(([x, y]) => put([inked(WOOD, "M-16 6Q-6-12 16-6Q6 12-16 6Z")], x, y, 1, x)),
      ],
    },
    behind: [cameo("pig", "glad", 176, 0.8, "ticket")],
  },
  "stolen-birthday": {
    pose: {
      x: -140,
      lean: 0.35,
      eyes: "squeezed",
      mouth: "full",
      leftFoot: 30,
      ...hands(-56, 20, 76, 30),
      signs: [line("M50 16 110 4M54 28 116 30M50 40 100 54", WHITE, 5)],
    },
    behind: [
      bunting(-220, 220, -280, [RED, YELLOW, BLUE]),
      put(extra("sloth", PINK, { face: "shocked", look: -1, wears: [put(partyHat, 0, -50)] }), 160, -10, 1.25),
      put(plasticTable(YELLOW), 60, 8, 1.3),
      put(cake(0), 56, -72, 1.1),
      ...[36, 56, 76].flatMap((x) => [tube(BLUE, `M${x}-126v-14`, 2), put(smoke, x + 16, -160, 0.3)]),
      noise("FUUU", 20, -216, 22),
    ],
  },
  "walked-home": {
    place: "street",
    pose: {
      x: -110,
      lean: 0.3,
      lids: 0.6,
      mouth: "tongue",
      wears: redNose,
      rightFoot: 24,
      ...ears(1, 1.2),
      carries: [inked(RED, box(-30, 2, 60, 12, 5)), put(coin, 0, 20, 0.7)],
      signs: [tube(RED, "M-4 42Q110 90 250 30", 1.5), ...stream(bubble, 1, [-50, -30, -20, -60], 1)],
    },
    behind: [put([...stray, put(peakedCap(NAVY), 42, -66, 0.7)], 90, 0, 1.45)],
  },
  "split-bill": {
    pose: {
      ...SHOCKED,
      y: -10,
      seated: true,
      x: -140,
      lookX: 1,
      lookY: 0.4,
      ...hands(-44, 14, 72, -24),
      inRight: [
        inked(WHITE, "M-4-40H48V120l-9-8-8 8-9-8-9 8-8-8-9 8Z"),
        line(
          row(-26, 70, 12, (y) => `M4 ${y}h22m6 0h8`),
          SLATE,
          2,
        ),
        writing("/3", 22, 92, 18, RED),
      ],
    },
    behind: [
      put(extra("caiman", YELLOW, { face: "laughing", wears: panama }), 80, -50, -1.05),
      put(extra("dog", SKY, { face: "laughing", ...ARMS_UP }), 176, -50, 1.05),
    ],
    before: [
      put(plasticTable(YELLOW), -150, 14, 1.3),
      put(water, -170, -82, 0.55),
      put(plasticTable(YELLOW), 126, 14, 1.6),
      ...times(7, (index) => put(beer, 56 + 23 * index, -84, 0.85)),
      ...times(5, (index) => put(plate, 126, 8 - 11 * index)),
    ],
  },
  "one-for-the-road": {
    pose: {
      x: -120,
      lean: -0.3,
      eyes: "dizzy",
      mouth: "tongue",
      flush: "#ffd9d2",
      wears: redNose,
      rightFoot: 30,
      ...ears(0.9, 1.3),
      ...hands(-56, 20, 66, -56),
      signs: [balloon([writing("+1", 0, 0, 22)], 130, -112, -1, 34)],
    },
    behind: [
      cameo("pig", "cross", 180, 0.8, "key"),
      ...[5, 4, 3, 1].flatMap((count, tier) =>
        times(count, (index) => put(glass, 30 + (index - (count - 1) / 2) * 29, 4 - 38 * tier, 1.55)),
      ),
    ],
  },
  "voice-message": {
    pose: {
      ...SHOCKED,
      x: -120,
      lookX: 1,
      flush: "#dfe9f5",
      wears: [...redNose, ...tears],
      ...hands(-52, -46, 52, -46),
    },
    behind: [
      put(
        [
          inked(SLATE, box(-84, -130, 168, 260, 16)),
          flat("#ece5d8", rect(-74, -118, 148, 236)),
          flat(TEAL, rect(-74, -118, 148, 32)),
          writing("FAMÍLIA", 0, -101, 14, WHITE),
          inked("#c8f0a8", box(-50, -76, 118, 44, 8)),
          flat(INK, "M-40-68l14 9-14 9Z"),
          line(
            row(-18, 56, 7, (x, index) => `M${x} ${-62 - (index % 3) * 3}v${6 + (index % 3) * 6}`),
            SLATE,
            2,
          ),
          writing("9 MIN", 36, -41, 8),
          put(headOf("sheep", { face: "shocked", wears: granny }), -42, 10, 0.6),
          writing("???", 20, 8, 18),
          put(headOf("dog", { face: "laughing", wears: grandad }), -42, 76, 0.6),
          writing("KKKKK", 26, 76, 15),
        ],
        100,
        -136,
        1.05,
        0.06,
      ),
    ],
  },
  "mopped-up": {
    pose: { ...DOZING, x: -90, y: 4, lying: 1, tilt: 0.6, flush: "#c9c0b0", wears: [...grime, ...redNose] },
    behind: [
      flat("#c4e9ffaa", "M-240-16H90V22H-240Z"),
      put(posed(pig, "glad", [], 1), 160, 0, 0.95),
      put(sparkle, 60, -10, 0.5),
      put(bubble, -200, -70, 1.3),
      put(bucket, 84, 24, 1),
    ],
    before: [tube(WOOD, "M24-36 112-92", 5), tube(BLUE, "M8-70 36-4", 9)],
  },
  "measured-up": {
    pose: {
      x: -70,
      lean: -0.06,
      eyes: "happy",
      mouth: "grin",
      wears: redNose,
      ...hands(-70, -30, 40, 34),
      inLeft: [put(glass, 0, 2, 1.5)],
    },
    behind: [
      put(
        [inked(BROWN, "M-30 0-56-170-30-236H30L56-170 30 0Z"), line("M0-200v60M-18-180h36", YELLOW, 6)],
        -176,
        0,
        1,
        -0.06,
      ),
      cameo("vulture", "sly", 140, 1, "bottle"),
      inked(YELLOW, rect(10, -236, 18, 238)),
      line(
        row(-226, -6, 11, (y, index) => `M10 ${y}h${index % 2 ? 6 : 11}`),
        INK,
        1.6,
      ),
      line("M-60-236H10", INK, 2),
    ],
  },
};
