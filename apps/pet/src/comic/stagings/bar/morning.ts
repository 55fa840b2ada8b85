import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../../art/drawing.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  MAROON,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  WHITE,
  WOOD,
  YELLOW,
} from "../../../art/palette.ts";
import { spoon } from "../../../art/pantry.ts";
import { banknote } from "../../../art/props.ts";
import { puff, sparkle } from "../../../art/signs.ts";
import { lettuce } from "../../../art/snacks.ts";
import { thumb } from "../../../art/things.ts";
import { AWED, cameo, cash, HOWLING, halo, noise, PROUD, SHOCKED, sweat, tears } from "../../../places/acting.ts";
import { farBird } from "../../../places/animals.ts";
import { extra, sunglasses, woollyHat } from "../../../places/folk.ts";
import { FAR } from "../../../places/place.ts";
import { beer, flag, glass, plasticTable, sign } from "../../../places/props.ts";
import { rect, scatter, stripe, times } from "../../../places/shapes.ts";
import { writing } from "../../../places/writing.ts";
import { redNose } from "../../../rabbit/features.ts";
import { ears, hands } from "../../../rabbit/pose.ts";
import { belly, flame, plate, pot } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const PEPPER: Drawing = [
  inked(SKY, "M-7-64H7V-48Q20-42 20-30V0H-20V-30Q-20-42-7-48Z"),
  inked(WOOD, rect(-6, -74, 12, 11)),
  inked(RED, "M-8-36Q10-40 8-22Q6-8-10-6Q0-18-8-36Z"),
  line("M-2-37v-6", GREEN, 3),
];
const CRACKLING: Drawing = [
  inked(AMBER, "M-34 0-40-30-22-52 10-56 36-40 40-10 26 0Z"),
  line("M-36-14Q0-6 38-18", BROWN, 6),
  put(sunglasses, 0, -28, 0.9),
  tube(AMBER, "M-40-26-58-34-56-56M40-26 58-34 56-56", 6),
];
const RAINBOW: Drawing = [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE].map((colour, index) =>
  line(`M${16 * index - 230}-20A${230 - 16 * index} ${250 - 16 * index} 0 0 1 ${230 - 16 * index}-20`, colour, 17),
);

export const MORNING: Stagings = {
  "mountain-lunch": {
    pose: {
      ...PROUD,
      x: -110,
      y: -30,
      lean: 0.1,
      rightFoot: 34,
      wears: [put(woollyHat, 0, -10, 1.25)],
      carries: belly,
      ...hands(-66, 10, 84, -60),
      inRight: [line("M0 20V-60", WOOD, 4), put(flag, 24, -46, 0.8)],
    },
    behind: [
      inked(WHITE, "M-150-10Q-70-50-20-140Q40-230 90-150Q140-60 200-10Z"),
      line(
        times(26, (index) => `M${scatter(index) * 130 - 30} ${-30 - scatter(index + 9) * 100}l5 3`).join(""),
        GREY,
        2.5,
      ),
      inked("#5a3020", "M70-10Q100-70 140-76Q180-40 206-10Z"),
      put(
        [inked(WHITE, "M-40 4Q-40-18-10-18Q30-26 42 0Q30 20 0 14Q-30 24-40 4Z"), inked(YELLOW, oval(0, -6, 15, 12))],
        76,
        -182,
        1.2,
        0.4,
      ),
      put(puff, 180, -150, 1.1),
      put(lettuce, 130, -24),
      tube(GREY, "M206-30 226-170M214-196v24l22 4 4-24M227-196l-2 26", 4),
      put(farBird, 170, -230, 1.3),
      inked(SKY, "M-190-14H230Q200 24 20 24T-190-14Z"),
    ],
  },
  "miracle-broth": {
    pose: {
      ...AWED,
      y: -10,
      seated: true,
      mouth: "grin",
      ...ears(0.15, -0.4),
      ...hands(-70, -30),
      inRight: [put(spoon, 0, -14, 1.2, 1.7)],
      signs: [put(sparkle, -84, -70, 0.8), put(sparkle, 96, -80, 0.7)],
    },
    behind: [flat("#8a8790cc", stripe(-FAR, FAR)), ...RAINBOW],
    before: [
      put(plasticTable(YELLOW), 0, 22, 1.45),
      put(pot("#c9653a", AMBER), 0, -62, 0.7),
      put([tube(FUR, "M0 0 22-22", 6), inked(FUR, oval(20, -28, 6) + oval(28, -20, 6))], 14, -96),
    ],
  },
  "table-wedge": {
    pose: {
      x: -40,
      y: 14,
      lying: 1,
      tilt: 1,
      lids: 0.5,
      mouth: "smile",
      ...ears(0.5, 0.8),
      ...hands(-50, 10, 66, -30),
      inRight: [put(banknote, 10, -10, 1, 1.4)],
    },
    behind: [
      put(extra("dog", SKY, { face: "laughing", right: [46, -100], holds: [put(thumb, 0, -12, 0.6)] }), 190, -50, 1.15),
    ],
    before: [
      tube(YELLOW, "M-4-140V-72M140-140V4", 9),
      inked(YELLOW, box(-30, -158, 196, 22, 7)),
      put(beer, 10, -158, 1.3),
      put(glass, 120, -158, 1.3),
      inked(GREEN, box(36, -174, 60, 15)),
      inked(WHITE, oval(66, -166, 7, 4)),
    ],
  },
  "saints-sip": {
    pose: {
      ...SHOCKED,
      x: -120,
      lookX: 1,
      lookY: -0.7,
      wears: redNose,
      ...hands(-40, 30, 70, 6),
      inRight: [put(glass, 4, -6, 1.4, 1.9), tube(AMBER, "M36 6q10 20 8 60", 2)],
    },
    behind: [
      put([flat("#fff3b8cc", star(14, 150, 100))], 110, -150),
      put(
        extra("sheep", WHITE, {
          face: "laughing",
          wears: [...redNose, put(halo, 0, -56, 1, 0.25)],
          left: [-56, -70],
          right: [50, -96],
          holds: [put(beer, 0, 14)],
        }),
        110,
        -66,
        1.2,
      ),
      put(cash, 40, -150, 0.9, -0.5),
      put(puff, 110, -56, 2.4),
    ],
  },
  "pickled-egg": {
    pose: {
      ...SHOCKED,
      x: -110,
      flush: "#a8d0f0",
      mouth: "full",
      ...ears(1, 1.2),
      ...hands(-14, 34, 68, -4),
      inRight: [inked(BLUE, "M-14-30q4 10 12 4q6 8 14-2Q18 4 0 4T-14-30Z")],
      signs: sweat,
    },
    behind: [
      put(
        [
          inked("#cfe0a8", box(-60, -140, 120, 140, 22)),
          inked(RED, box(-50, -160, 100, 22, 5)),
          inked(PINK, oval(-24, -30, 19, 24)),
          inked(BLUE, oval(20, -84, 22, 28)),
          put(
            [
              inked(GREEN, "M-8 0Q-14-34 8-36Q30-34 28-22L8-18V0Z"),
              flat(INK, oval(10, -29, 2.5)),
              inked(WHITE, "M-22 0-14-8-6 0 2-8 10 0 20-8Q22 26 0 26T-22 0Z"),
            ],
            22,
            -28,
          ),
          sign("1822", -20, -110, 12),
          line("M60-140 100-170M60-110 100-170M60-80 100-170M72-149v30M84-158v24", WHITE, 1.6),
        ],
        110,
        0,
        1.25,
      ),
    ],
  },
  "house-pepper": {
    pose: {
      ...HOWLING,
      x: -140,
      y: -20,
      flush: "#ff6a55",
      leftFoot: 26,
      signs: [put(flame, 14, 30, 3.2, 1.5), put(puff, -66, -60, 0.7), put(puff, 60, -80, 0.6)],
    },
    behind: [cameo("pig", "sly", 164, 0.9), put(PEPPER, 30, 6, 1.1)],
  },
  "old-tab": {
    pose: { ...SHOCKED, x: -150, lookX: 1, flush: "#dfe9f5", mouth: "wail", signs: sweat },
    behind: [
      cameo("pig", "cross", 164, 0.9, "book"),
      ...times(5, (index) =>
        put(
          [
            inked([MAROON, NAVY, GREEN][index % 3] ?? NAVY, box(-46, -30, 92, 30)),
            writing(`FIADO ${5 - index}`, 0, -15, 11, YELLOW),
          ],
          6 + (index % 2) * 8,
          -30 * index,
        ),
      ),
    ],
    before: [
      tube(WHITE, "M84-80Q60 20 0 10T-110 16-220 4", 20),
      line("M70-40h12M40 2l6 10M0 4v12M-40 2v12M-80 6v12M-120 12v12M-160 12v12", NAVY, 2.5),
    ],
  },
  "pork-crackling": {
    pose: {
      ...HOWLING,
      x: -100,
      mouth: "full",
      wears: [...tears, tube(WHITE, "M-50 0Q-50 48 0 48T50 0Q46-46 0-48T-50 0", 7)],
      ...hands(-44, -6, 44, -6),
    },
    behind: [
      put(plasticTable(YELLOW), 120, 6, 1.4),
      put(plate, 120, -82, 1.8),
      put(CRACKLING, 120, -94, 1.2),
      put(sparkle, 176, -190, 0.7),
      noise("CRAC", 20, -240),
      ...[
        [-10, -170, 0.6],
        [20, -136, -0.5],
      ].map(([x, y, turn]) => put([inked(WHITE, "M-8-12H8V10Q0 16-8 10Z")], x, y, 1.3, turn)),
    ],
  },
};
