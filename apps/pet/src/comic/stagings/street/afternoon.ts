import { box, type Drawing, flat, inked, line, oval, put, tube } from "../../../art/drawing.ts";
import { ghost } from "../../../art/furniture.ts";
import {
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  NAVY,
  ORANGE,
  PINK,
  RED,
  SKY,
  SLATE,
  WHITE,
  WOOD,
  YELLOW,
} from "../../../art/palette.ts";
import { banknote } from "../../../art/props.ts";
import { bang, bolt, query, sparkle } from "../../../art/signs.ts";
import { bubble, smartphone, thumb } from "../../../art/things.ts";
import { character } from "../../../cast/characters.ts";
import { balloon, cameo, cash, GLUM, HOWLING, noise, PROUD, smoke, sweat, whoosh } from "../../../places/acting.ts";
import { pigeon } from "../../../places/animals.ts";
import { extra, panama, peakedCap } from "../../../places/folk.ts";
import { coin, microphone, puddle, sign } from "../../../places/props.ts";
import { rect } from "../../../places/shapes.ts";
import { beetle } from "../../../places/vehicles.ts";
import { writing } from "../../../places/writing.ts";
import { ears, hands } from "../../../rabbit/pose.ts";
import { flame, splash } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const BRICK: Drawing = [
  inked("#d9774a", box(-20, -36, 40, 72, 2)),
  flat(BROWN, [-26, -6, 14].map((y) => rect(-13, y, 10, 13) + rect(3, y, 10, 13)).join("")),
];

export const AFTERNOON: Stagings = {
  "living-statue": {
    pose: {
      x: -30,
      y: -40,
      lean: 0.35,
      lids: 0,
      pupils: 2.4,
      mouth: "snarl",
      flush: "#d6dbe0",
      leftFoot: 36,
      ...hands(-26, 44, 70, -56),
      signs: [put(pigeon, 96, -4, 1), put(bolt, -104, 64, 0.8, -0.8), noise("CREC", -136, 10, 20)],
    },
    behind: [
      inked(GREY, rect(-84, -40, 108, 44)),
      put(extra("frog", PINK, { look: -1, wears: panama, left: [-54, -70] }), 176),
      put(coin, 104, -56),
      put([put(cash, 0, -8, 0.7), inked(SLATE, "M-34-20H34L24-14 20 4H-20L-24-14Z")], 84, 8),
    ],
  },
  eyewitness: {
    pose: {
      x: -50,
      mouth: "wail",
      lids: 0,
      scowl: -0.6,
      ...ears(0.4, -0.2),
      ...hands(-88, -40, 80, -50),
      signs: [
        balloon(
          [put(bang, -40, 0, 0.7), put(beetle(RED), 6, -14, 0.3, 2.8), put(ghost, 50, 8, 0.5)],
          -104,
          -116,
          1,
          76,
        ),
      ],
    },
    behind: [
      put(
        extra("toucan", PINK, { face: "shocked", right: [70, -70], holds: [put(microphone, 4, -10, 1.8, 0.3)] }),
        160,
        0,
        -1.15,
      ),
    ],
    before: [
      inked(NAVY, rect(-300, -18, 600, 36)),
      sign("AO VIVO", -150, 0, 13, RED, WHITE),
      writing("MORADOR VIU TUDO", 50, 0, 14, WHITE),
    ],
  },
  "hosed-down": {
    pose: {
      x: -130,
      lean: -0.25,
      eyes: "squeezed",
      mouth: "full",
      leftEar: 1.2,
      rightEar: -0.7,
      rightFlop: -0.8,
      rightFoot: 30,
      ...hands(-70, -10, 40, -70),
      signs: [put(sparkle, -70, -70, 0.8), put(sparkle, -64, 70, 0.6), put(bubble, 10, -96, 1.4)],
    },
    behind: [
      cameo("hen", "glad", 150, 0.95, "phone"),
      tube(GREEN, "M240 8Q120 30 110-20T60-80", 6),
      puddle(-110, 8, 1.9),
    ],
    before: [
      inked(SKY, "M58-84-96-126V-56L56-74Z"),
      put(splash(SKY), -84, -90, 0.65, 1.5),
      line("M20-84-40-96M10-76-50-72", WHITE, 3),
    ],
  },
  "animal-lottery": {
    pose: { ...PROUD, x: -100, y: -20, inLeft: cash, inRight: cash },
    behind: [
      put(
        [
          inked("#33413b", box(-66, -70, 132, 140)),
          writing("DEU", 0, -48, 17, WHITE),
          inked(FUR, oval(-10, -8, 7, 20) + oval(10, -8, 7, 20)),
          inked(FUR, oval(0, 20, 22, 19)),
          flat(INK, oval(-8, 16, 2.6) + oval(8, 16, 2.6)),
          writing("10", 0, 55, 14, YELLOW),
        ],
        70,
        -196,
      ),
      cameo("fox", "worried", 170, 0.75, "ticket"),
      put(banknote, 10, -60, 1, 0.5),
      put(banknote, -190, -70, 1, -0.6),
    ],
  },
  "brick-phone": {
    pose: {
      x: -90,
      tilt: -0.15,
      lookX: -1,
      lids: 0.3,
      mouth: "open",
      ...hands(-66, -22, 50, 30),
      inLeft: [put(BRICK, -4, -16, 1.15, -0.15)],
      signs: [balloon([writing("ALÔ?", 0, 0, 16)], 84, -104, -1)],
    },
    behind: [
      put(character("fox", "sly", "money", 1), 150, 0, -0.85, 0.15),
      whoosh(80, -80),
      inked(WHITE, "M-24 8V-22H36V8Z"),
      inked(WHITE, "M-24-22-40-40H16L36-22Z"),
      put(smartphone, 6, -7, 0.36),
    ],
  },
  "wet-cement": {
    pose: {
      ...GLUM,
      x: -40,
      neckAt: 10,
      ...hands(-70, -16),
      wears: [flat(GREY, "M-46 22Q0 34 46 22Q34 44 0 44T-46 22Z")],
    },
    behind: [
      inked("#b9b6bb", "M-190-50H120L150 40H-220Z"),
      ...[-160, -130].map((x) =>
        flat(SLATE, oval(x, -22, 8, 6) + oval(x - 9, -32, 3) + oval(x, -35, 3) + oval(x + 9, -32, 3)),
      ),
      put(
        extra("caiman", ORANGE, {
          face: "cross",
          wears: peakedCap(YELLOW),
          right: [50, -70],
          holds: [inked(GREY, "M0-6 14-40 28-6Z")],
        }),
        170,
        -10,
        -1.2,
      ),
      tube(WOOD, "M-170-50V-120", 4),
      sign("CIMENTO|FRESCO", -160, -150, 13, YELLOW),
    ],
    before: [flat("#b9b6bb", rect(-130, -6, 180, 100)), line("M-116-6q18-8 38 0t38 0 38 0 38 0", SLATE, 3)],
  },
  "hot-asphalt": {
    weather: "heat",
    hour: 14,
    pose: { ...HOWLING, x: 40, y: -64, seated: true, flush: "#ffb3a8", signs: sweat },
    behind: [...[-190, -130, -70].map((x) => put([flat(INK, oval(0, 0, 20, 7)), put(smoke, 0, -30, 0.5)], x, 4))],
    before: [put(flame, 6, -44, 1.1, -0.4), put(flame, 74, -44, -1.1, 0.4), noise("TSSS", -120, -130, 28)],
  },
  "parking-minder": {
    pose: {
      x: -150,
      lids: 0.4,
      mouth: "flat",
      lookX: 1,
      ...hands(-40, 34, 66, 10),
      inRight: [put(banknote, 16, -6)],
      signs: [put(query, -10, -130, 0.9)],
    },
    behind: [
      put(
        [
          line(
            `M-84-16Q-80-52-52-62Q-36-92 0-90Q26-88 38-60Q78-56 84-16Z${oval(-50, -14, 17)}${oval(52, -14, 17)}`,
            NAVY,
            1.6,
          ),
        ],
        30,
        4,
        1.05,
      ),
      put(
        extra("possum", ORANGE, {
          face: "laughing",
          wears: peakedCap(BLUE),
          left: [-56, -66],
          right: [44, -100],
          holds: [put(thumb, 0, -14, 0.7)],
        }),
        170,
        0,
        1.1,
      ),
      inked(YELLOW, "M88-92l30 8-4 34-14-8-14 4Z"),
      put(sparkle, 70, -100, 0.6),
    ],
  },
};
