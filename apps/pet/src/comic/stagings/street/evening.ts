import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../../art/drawing.ts";
import {
  BLUE,
  BROWN,
  FUR,
  GREY,
  INK,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  TEAL,
  WHITE,
  YELLOW,
} from "../../../art/palette.ts";
import { carrot } from "../../../art/pantry.ts";
import { banknote } from "../../../art/props.ts";
import { bang, bolt, scribble } from "../../../art/signs.ts";
import { feijoada } from "../../../art/snacks.ts";
import { heart, partyHat, television, thumb } from "../../../art/things.ts";
import {
  AWED,
  cameo,
  confetti,
  DAZED,
  GLUM,
  MUNCHING,
  noise,
  SHOCKED,
  smoke,
  sweat,
  tears,
} from "../../../places/acting.ts";
import { ARMS_UP, extra, granny, headOf, peakedCap } from "../../../places/folk.ts";
import { FAR } from "../../../places/place.ts";
import { bunting, drum, puddle, sign } from "../../../places/props.ts";
import { rect, stripe } from "../../../places/shapes.ts";
import { glow } from "../../../places/sky.ts";
import { writing } from "../../../places/writing.ts";
import { redNose } from "../../../rabbit/features.ts";
import { QUEASY } from "../../../rabbit/moods.ts";
import { ears, hands } from "../../../rabbit/pose.ts";
import { barbecue } from "../../../things/art/furniture.ts";
import { CLAPPING, cake, nearRim, plaster, skewer } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const PLUMES: Drawing = [-0.9, -0.45, 0, 0.45, 0.9].map((turn, index) =>
  put([inked([PINK, YELLOW, TEAL][index % 3] ?? PINK, "M0 0Q-22-50 0-84Q22-50 0 0Z")], 0, 0, 1, turn),
);
const X_RAY: Drawing = [
  inked(INK, oval(0, 0, 52, 44)),
  flat(WHITE, oval(0, -6, 34, 28)),
  flat(WHITE, rect(-9, 18, 8, 18) + rect(1, 18, 8, 18)),
  flat(INK, `${oval(-14, -8, 10)}${oval(14, -8, 10)}M0 4l5 9H-5Z`),
];

export const EVENING: Stagings = {
  "rooftop-barbecue": {
    pose: {
      ...MUNCHING,
      x: -30,
      eyes: "happy",
      ...hands(-70, -10, 50, 26),
      inLeft: [put(skewer, 0, 0, 1.1, -0.2)],
      inRight: [
        put([inked(SKY, oval(10, 6, 34, 20)), put(headOf("jaguar", { face: "asleep" }), 26, -10, 0.55)], 0, -12),
      ],
    },
    behind: [
      inked("#cfc8bd", stripe(-40, FAR)),
      inked(BLUE, "M-226-40-234-130H-140L-148-40Z"),
      inked(BLUE, "M-240-130Q-187-156-134-130Z"),
      put(extra("jaguar", RED, { face: "laughing", ...ARMS_UP }), 120, -24, 1.05),
      put(barbecue(0.5), 196, 10, 0.9),
      put(heart, 80, -200, 0.6),
    ],
  },
  "carnival-block": {
    pose: {
      y: -10,
      eyes: "squeezed",
      mouth: "wail",
      wears: redNose,
      ...hands(-60, 0, 30, -8),
      inRight: [inked(WHITE, "M-8-14 26-18 30 18 8 10-4 20Z")],
      signs: [noise("ATCHIM", 0, -150, 24)],
    },
    behind: [
      ...(["frog", "toucan", "sheep", "monkey", "mouse", "dog"] as const).map((animal, index) =>
        put(
          [
            put(PLUMES, 0, -108, 0.8),
            ...extra(animal, [RED, YELLOW, PURPLE][index % 3] ?? RED, { face: "laughing", ...ARMS_UP }),
          ],
          (index % 2 ? -1 : 1) * (96 + 24 * index),
          -64 + 13 * index,
          0.72 + 0.05 * index,
        ),
      ),
      ...confetti(),
    ],
    before: [put(drum, 120, 20)],
  },
  "soap-opera": {
    pose: {
      ...AWED,
      x: -130,
      lookX: 1,
      mouth: "wail",
      wears: tears,
      ...ears(1, 1.2),
      ...hands(-30, 20, 74, 16),
      inRight: [put(feijoada, 14, -16, 1.1)],
    },
    behind: [
      inked(PINK, rect(-30, -300, 400, 290)),
      inked("#5a4668", rect(-6, -240, 226, 150)),
      put(
        television(SKY, [put(headOf("jaguar", { face: "wailing" }), -7, 0, 0.24), put(heart, 11, -4, 0.2)]),
        56,
        -150,
        1.9,
      ),
      cameo("hen", "worried", 176, 0.7, "phone", -60),
      inked(PINK, rect(-30, -90, 400, 84)),
      inked(FUR, box(-16, -96, 246, 12)),
      puddle(-130, 6, 1.5),
    ],
  },
  "pitied-by-thief": {
    pose: { ...GLUM, x: -110, lookX: 1, ...hands(-62, -60) },
    behind: [
      put(
        extra("possum", SLATE, {
          face: "wailing",
          wears: peakedCap(RED),
          left: [-70, -60],
          right: [54, -70],
          holds: [inked(BROWN, "M-22-24 0-16 22-24V8L0 16-22 8Z"), line("M0-16V16")],
        }),
        110,
        0,
        1.3,
      ),
      put(banknote, 4, -86, 1.3, -0.3),
      put(
        [
          inked(GREY, "M0 0Q-26-22-20 4Q-12 12 0 0Q12 12 20 4Q26-22 0 0Z"),
          line("M0-6V6M-4 16q-10 12 0 20t-4 20", INK, 2),
        ],
        190,
        -186,
        1.2,
      ),
    ],
  },
  "live-wire": {
    hour: 20,
    pose: {
      x: -30,
      y: -30,
      leftFoot: 34,
      rightFoot: 34,
      flush: YELLOW,
      ...ears(0.3, -0.4),
      ...hands(-84, -30),
      wears: X_RAY,
      carries: [inked(INK, oval(0, 32, 28, 26)), line("M0 12V52M-16 22H16M-16 32H16M-12 42H12", WHITE, 4)],
      signs: [
        line("M-260-130Q-60-90 30-100Q120-100 170-150", INK, 3),
        put(bang, 42, -100, 0.8),
        put(bolt, -120, -20, 1.2, -0.5),
        put(bolt, 124, 20, 1.2, 0.5),
      ],
    },
    behind: [
      glow(-30, -140, 240),
      put([inked(YELLOW, star(13, 150, 104))], -30, -140),
      tube("#c9c3b8", "M170 0V-330", 14),
      put(scribble, 160, -240, 2.2),
      noise("BZZZT", 140, -50, 22),
    ],
  },
  "mystery-skewer": {
    pose: {
      ...SHOCKED,
      x: -110,
      flush: QUEASY,
      mouth: "full",
      lookX: 1,
      ...hands(-20, 30, 76, 20),
      inRight: [put([inked(BROWN, oval(-7, -82, 5, 18) + oval(7, -82, 5, 18)), ...skewer], 0, 0, 1.4, 0.15)],
      signs: sweat,
    },
    behind: [
      put(
        extra("jaguar", WHITE, {
          look: -1,
          wears: peakedCap(WHITE),
          right: [46, -90],
          holds: [put(thumb, 0, -12, 0.6)],
        }),
        150,
        -16,
        1.2,
      ),
      put(barbecue(0.5), 96, 16, 0.8),
      put(smoke, 70, -200, 1.1),
    ],
  },
  "pothole-birthday": {
    pose: {
      ...DAZED,
      x: -20,
      neckAt: 10,
      ...hands(-68, 0),
      wears: [put(partyHat, 4, -62, 1, 0.2), put(plaster, -32, -28, 0.7)],
      signs: undefined,
    },
    behind: [
      bunting(-220, 220, -270, [RED, YELLOW, BLUE]),
      sign("10 ANOS", -20, -206, 20, YELLOW, RED, -0.05),
      inked(INK, oval(-18, -4, 116, 30)),
      put(extra("frog", PINK, { ...CLAPPING, wears: [put(partyHat, 0, -50, 0.8)] }), -176, -10),
      put(extra("sheep", BLUE, { face: "laughing", wears: granny, left: [-50, -56] }), 176, -10),
      put(cake(3), 112, -68, 0.9),
      ...confetti(),
    ],
    before: [put([nearRim("#6b6a85", GREY, 112)], -18, -4)],
  },
  "carrot-possession": {
    pose: {
      ...SHOCKED,
      x: -120,
      lookX: 1,
      scowl: -1,
      mouth: "wavy",
      leftFoot: 14,
      rightFoot: 14,
      ...hands(-56, -62),
      signs: sweat,
    },
    behind: [
      flat("#ea4a3f33", "M0-330-300 30H0Z"),
      flat("#4aa5ea44", "M0-330 300 30H0Z"),
      cameo("goose", "cross", 140, 1, "carrot"),
      put([inked("#e6f6ffaa", box(-26, -60, 52, 60)), put(carrot, 0, -28, 0.8), line("M-26-52H26", RED, 3)], -4, 6),
      inked(YELLOW, "M28 12 38-16H56L66 12Z"),
      writing("1", 47, -1, 14),
    ],
  },
};
