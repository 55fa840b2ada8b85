import { box, type Drawing, flat, inked, line, oval, put, tube } from "../../../art/drawing.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  MAROON,
  ORANGE,
  PINK,
  RED,
  SKY,
  SLATE,
  SLIME,
  WHITE,
  WOOD,
  YELLOW,
} from "../../../art/palette.ts";
import { carrot } from "../../../art/pantry.ts";
import { bang, drop, germ, puff, sparkle, thought } from "../../../art/signs.ts";
import { bubble, heart } from "../../../art/things.ts";
import {
  confetti,
  DAZED,
  DOZING,
  GLUM,
  HOWLING,
  MUNCHING,
  noise,
  PROUD,
  RUNNING,
  SHOCKED,
  sweat,
} from "../../../places/acting.ts";
import { pigeonFlying } from "../../../places/animals.ts";
import { extra, grandad, granny, headOf, panama, spectacles } from "../../../places/folk.ts";
import { cart, coconut, puddle, sign, trophy } from "../../../places/props.ts";
import { merged, rect, row, scatter, times } from "../../../places/shapes.ts";
import { writing } from "../../../places/writing.ts";
import { eyeBags, grime } from "../../../rabbit/features.ts";
import { QUEASY } from "../../../rabbit/moods.ts";
import { ears, hands } from "../../../rabbit/pose.ts";
import { belly, blackEye, splash } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const tortoise = (eye: string): Drawing => [
  tube(GREEN, "M-26-16V-4M22-16V-4M36-26Q56-28 60-46", 12),
  inked(GREEN, oval(66, -52, 17, 14)),
  line(eye),
  tube(RED, "M52-60H80", 2),
  inked(BROWN, "M-46-16Q-44-70 0-70T46-16Z"),
  line("M-20-62-14-40H14L20-62M-14-40-26-18M14-40 26-18", AMBER, 3),
];
const FINISH: Drawing = [
  tube(WHITE, "M0 0V-210", 4),
  inked(WHITE, rect(0, -210, 64, 48)),
  flat(
    INK,
    rect(0, -210, 16, 16) +
      rect(32, -210, 16, 16) +
      rect(16, -194, 16, 16) +
      rect(48, -194, 16, 16) +
      rect(0, -178, 16, 16) +
      rect(32, -178, 16, 16),
  ),
];
const POODLE: Drawing = [
  tube(PINK, "M-16-24-30-6M14-24 30-10M-24-36-36-52", 3),
  merged(PINK, oval(0, -32, 24, 14), oval(-38, -56, 9), oval(26, -66, 15), oval(14, -50, 9, 13)),
  inked(FUR, "M24-58H52L46-50 40-54 36-46 50-42 26-38Z"),
  flat(INK, oval(32, -58, 2.5) + oval(53, -58, 3.5)),
  line("M26-66l12 5"),
  inked(RED, "M24-80l-10-8v14ZM24-80l10-8v14Z"),
];
const GLOVE: Drawing = [merged(RED, oval(-10, 0, 20, 16), oval(-2, -15, 9, 7)), inked(WHITE, box(6, -12, 10, 24))];
const GOOSE: Drawing = [
  line("M-8-34V0h-16M12-34V0H-2", ORANGE, 6),
  inked(WHITE, "M10-70Q50-150 96-130Q76-116 82-106Q62-100 66-88Q46-84 40-64Z"),
  tube(WHITE, "M-26-66Q-10-120-40-150", 18),
  inked(WHITE, "M-44-62Q-30-92 20-78L66-84Q56-28 0-28T-44-62Z"),
  inked(WHITE, oval(-44, -158, 21, 18)),
  inked(ORANGE, "M-58-168-100-164-62-154-94-142-56-144Z"),
  flat(INK, oval(-48, -162, 3.5)),
  line("M-58-166-38-174", INK, 5),
  tube(WHITE, "M-20-84-52-96M14-60-14-56", 12),
  put(GLOVE, -58, -98, 1, 0.3),
  put(GLOVE, -22, -54),
];
const ANT: Drawing = [
  line("M-6-5-10 6M0-5V6M6-5 10 6M10-4l6-8", INK, 1.6),
  flat(MAROON, oval(-8, 0, 6, 4.5) + oval(1, 0, 3.5) + oval(9, -1, 4.5)),
];
const SPLAT: Drawing = [
  inked(WHITE, "M-16 0Q-18-10-4-10Q8-16 16-4Q20 4 10 6V18Q5 24 2 16V8Q-12 10-16 0Z"),
  flat(SLATE, oval(0, -2, 5, 3)),
];

export const MORNING: Stagings = {
  "tai-chi": {
    pose: {
      mouth: "tongue",
      lids: 0.55,
      scowl: -1,
      flush: "#ffc9bd",
      lean: -0.2,
      rightFoot: 44,
      ...ears(1, 1.3),
      ...hands(-78, -30, 76, 6),
      signs: sweat,
    },
    behind: [
      puddle(0, 4, 1.4),
      put(extra("sloth", WHITE, { face: "asleep", wears: grandad, left: [-60, -100], right: [56, -60] }), -156, 0, 1.1),
      put(extra("sheep", WHITE, { face: "asleep", wears: granny, left: [-60, -100], right: [56, -60] }), 162, 0, 1.1),
    ],
  },
  "community-garden": {
    pose: {
      ...MUNCHING,
      seated: true,
      eyes: "happy",
      carries: belly,
      ...hands(-66, 26, 60, -4),
      inRight: [put(carrot, -6, -18, 1, 0.4)],
    },
    behind: [
      inked("#9a6a3c", "M-190-70H190L240 20H-240Z"),
      flat("#5a3a20", [-50, -22, 6].map((y) => row(-170, 170, 56, (x) => oval(x, y, 14, 5))).join("")),
      tube(WOOD, "M-150-60V-130", 4),
      sign("HORTA", -150, -140, 17, FUR, GREEN, -0.2),
      put(extra("frog", BLUE, { face: "wailing", wears: panama, left: [-30, -110], right: [30, -110] }), 164, -50),
    ],
  },
  "won-fun-run": {
    pose: {
      ...RUNNING,
      x: 40,
      lookX: -1,
      lids: 0,
      pupils: 2.5,
      mouth: "wail",
      signs: sweat,
      carries: [tube(RED, "M-120-6Q-40 10 0 30Q40 36 44 24", 5)],
    },
    behind: [
      put(FINISH, 150),
      sign("5 KM", 170, -130, 14, YELLOW),
      put(POODLE, -160, -4, 1.35),
      noise("AU AU", -150, -160, 20),
      ...confetti(),
    ],
  },
  "coconut-water": {
    pose: {
      x: -100,
      lids: 0.55,
      mouth: "full",
      wears: [...grime, ...eyeBags],
      ...ears(0.4, 1.3),
      ...hands(-40, 34, 40, 20),
      inRight: [put(coconut, 0, -2, -1.6)],
    },
    behind: [
      put(extra("toucan", WHITE, { face: "laughing", right: [56, -70] }), 96, 0, -1.15),
      put(cart(GREEN, "COCO", [put(coconut, -20, -12), put(coconut, 16, -12)]), 190, 0, 1.1),
      put(thought([put(headOf("hamster", { face: "laughing" }), 0, 2, 0.8)]), 40, -214, -1.4),
      put(heart, 96, -236, 0.5),
      put(spectacles, 10, 14, 1.3, 0.2),
    ],
  },
  "beat-tortoise": {
    pose: { ...PROUD, x: 50, y: -48, inRight: [put(trophy, 0, 0, 1.3)] },
    behind: [
      put(FINISH, 160),
      inked(WHITE, rect(-6, -48, 112, 52)),
      writing("1", 50, -22, 28, RED),
      put(tortoise("M62-52h10M70-43h9"), -176, 0, 1.05),
      put(drop, -90, -84, 0.4),
      ...confetti(),
    ],
  },
  "sprinkler-bath": {
    pose: {
      x: 70,
      y: -30,
      lean: 0.25,
      eyes: "squeezed",
      mouth: "wavy",
      leftFoot: 30,
      leftEar: -0.7,
      rightEar: 1.2,
      ...hands(-60, -20, 70, -10),
      signs: [put(sparkle, 80, -60, 0.8), put(sparkle, 90, 40, 0.6), put(bubble, -30, -70, 1.4), put(bubble, 56, -30)],
    },
    before: [
      tube(SKY, "M-150-30Q-90-150 40-130M-150-30Q-60-100 44-80M-150-30Q-130-220 20-210", 8),
      put(splash(SKY), 40, -104, 0.6, -1.4),
      inked(GREY, "M-166 0-158-34H-142L-134 0Z"),
      puddle(80, 10, 1.5),
    ],
  },
  "pigeon-strike": {
    pose: {
      ...GLUM,
      lookY: -1,
      ...ears(1.2, 1.3),
      wears: [put(SPLAT, -4, -44, 1.5), put(SPLAT, -40, 6), put(SPLAT, 42, -20)],
      carries: [put(SPLAT, 14, 26)],
    },
    behind: [
      inked(RED, oval(0, 0, 120, 26)),
      flat(WHITE, oval(0, 0, 92, 19)),
      flat(RED, oval(0, 0, 62, 12)),
      ...times(9, (index) =>
        put(pigeonFlying, 48 * index - 192, -232 + 10 * Math.abs(index - 4) + (index % 2) * 22, index < 5 ? 1.1 : -1.1),
      ),
      ...[-70, -26, 30, 76].map((x) => put([inked(WHITE, "M0-14Q10 4 0 8Q-10 4 0-14Z")], x, -186 + Math.abs(x) / 3)),
    ],
  },
  "lawn-mower": {
    pose: {
      ...SHOCKED,
      x: -80,
      seated: true,
      mouth: "flat",
      flush: "#ffd9d2",
      ...ears(1.1, 0.2),
      ...hands(-54, -44),
      wears: [
        inked(GREEN, "M-16-40-30-84-12-68-8-104 2-72 16-100 14-66 32-80 16-40Z"),
        line("M-34-26v1M-26-33v1M30-32v1M38-24v1M-42-14v1", INK, 2.4),
      ],
    },
    behind: [
      flat("#d5e38c", "M-400-34H110V14H-400Z"),
      put(
        [
          tube(SLATE, "M-30-34-84-110", 3),
          inked(RED, "M-46-14Q-46-44 0-44T50-14Z"),
          inked(SLATE, box(-16, -62, 32, 20) + oval(-32, -10, 12) + oval(34, -10, 12)),
        ],
        160,
        0,
        1.2,
      ),
      put(puff, 84, -50, 0.7),
      put(puff, 50, -84, 0.5),
      put(puff, 20, -20, 0.5),
      noise("VRRRUM", 130, -190, 22),
    ],
  },
  "goose-fight": {
    pose: {
      ...DAZED,
      x: -110,
      seated: true,
      lean: -0.25,
      wears: blackEye,
      ...hands(-56, 40, 92, 0),
      inRight: [line("M0 6V-60"), inked(WHITE, "M0-60q20-8 40 2v26q-20-10-40-2Z")],
    },
    behind: [put(GOOSE, 120, 0, 1.25), noise("QUÉ!", 30, -250)],
  },
  "ant-hill": {
    pose: {
      ...HOWLING,
      y: -84,
      seated: true,
      flush: "#ffc9bd",
      carries: times(6, (index) => put(ANT, scatter(index) * 60 - 30, 14 + index * 8, 1, index)),
      wears: [put(ANT, -30, -30, 1.1, -0.6), put(ANT, 40, 14, 1, 2)],
      signs: [noise("AI!", 130, -30, 36)],
    },
    behind: [
      inked("#b9703c", "M-96 6Q-60-20-34-62H34Q60-20 96 6Z"),
      flat(INK, oval(0, -58, 16, 5)),
      put(bang, -56, -84, 0.6),
      put(bang, 58, -80, 0.5),
      ...times(13, (index) =>
        put(ANT, 32 * index - 192, 4 - Math.max(0, 60 - Math.abs(32 * index - 192) * 0.6), index < 7 ? 1.2 : -1.2),
      ),
    ],
  },
  "toddler-hug": {
    pose: {
      ...SHOCKED,
      x: -30,
      squash: -0.16,
      lean: -0.12,
      flush: QUEASY,
      mouth: "tongue",
      ...hands(-76, -10, 70, -60),
      signs: [put(germ, -96, -40, 0.8), put(germ, 110, -70, 0.9), put(germ, 160, -10, 0.6), put(heart, 146, -120, 0.7)],
    },
    before: [
      put(
        extra("dog", PINK, {
          face: "laughing",
          left: [-96, -50],
          right: [-70, -36],
          wears: [tube(SLIME, "M-5 9Q-12 30-6 52M5 9Q12 22 8 34", 5), line("M0-29q-8-12 2-14")],
        }),
        52,
        6,
        1,
        -0.15,
      ),
    ],
  },
  "lost-to-tortoise": {
    pose: { ...DOZING, x: -126, seated: true, lean: -0.25, carries: [sign("2", 0, 34, 14)] },
    behind: [
      put(FINISH, 60),
      put([...tortoise("M62-50q5-7 10 0M68-44q6 5 12-1"), put(trophy, 0, -68, 1.1)], 116, 0, 1.2),
      put(confetti(), 160, 0, 0.8),
    ],
  },
};
