import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../../art/drawing.ts";
import { DIRT } from "../../../art/furniture.ts";
import { motorbike } from "../../../art/motorbike.ts";
import {
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SLATE,
  WHITE,
  WOOD,
  YELLOW,
} from "../../../art/palette.ts";
import { bottle } from "../../../art/pantry.ts";
import { cloud, drop, germ, hourglass, moon, note, puff, thought, vein, waft } from "../../../art/signs.ts";
import { book, bubble, flowers, gamepad, heart } from "../../../art/things.ts";
import { tambourine } from "../../../art/trades.ts";
import { AWED, cameo, cash, GLUM, noise, PROUD, SHOCKED, smoke, sweat } from "../../../places/acting.ts";
import { cockroach } from "../../../places/animals.ts";
import { extra, headOf, type Looks, panama, peakedCap, spectacles } from "../../../places/folk.ts";
import { FAR } from "../../../places/place.ts";
import { cart, drum, plasticChair, popcorn, sign } from "../../../places/props.ts";
import { merged, rect, stripe, times, tinted } from "../../../places/shapes.ts";
import { glow } from "../../../places/sky.ts";
import { writing } from "../../../places/writing.ts";
import { blush, grime, redNose } from "../../../rabbit/features.ts";
import { ears, hands, stream } from "../../../rabbit/pose.ts";
import { CLAPPING, darkness, manhole, nearRim, pot } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const DRONE: Drawing = [
  line("M-34-10H34M-34-10v-8M34-10v-8M-10 8l-6 10M10 8l6 10"),
  inked(GREY, box(-18, -14, 36, 22, 8)),
  inked(WHITE, oval(-34, -20, 20, 3) + oval(34, -20, 20, 3)),
  inked(RED, oval(0, -2, 5)),
];
const MOSQUITO: Drawing = [
  inked("#e6f6ffcc", oval(-6, -14, 6, 11) + oval(4, -15, 5, 11)),
  line("M12 0H34M-6 4l-6 14M0 4v14M6 4l6 12", INK, 2),
  inked(RED, oval(-12, 2, 13, 8)),
  inked(SLATE, oval(8, -1, 7)),
  flat(WHITE, oval(10, -3, 2.6)),
];
const BARN_OWL: Drawing = [
  ...[-1, 1].map((side) =>
    put([inked(BROWN, "M24-14Q80-66 150-40Q130-30 134-18Q110-16 110-2Q84-6 80 10Q50 4 26 20Z")], 0, 0, side),
  ),
  inked(WOOD, "M-38-50-22-38Q0-44 22-38L38-50Q52 44 0 46Q-52 44-38-50Z"),
  inked(YELLOW, oval(-16, -16, 14) + oval(16, -16, 14)),
  flat(INK, oval(-15, -11, 5) + oval(15, -11, 5)),
  inked(WHITE, "M-26 8H26L0 42Z"),
  inked(ORANGE, "M-6-6H6L0 10Z"),
  tube(GREY, "M-120-44v-26M-128-84v14h16v-14M-120-84v14M120-44v-40", 2),
];
const RIDER: Looks = { face: "cross", look: 1, wears: peakedCap(RED), right: [50, -50] };

export const EVENING: Stagings = {
  "samba-circle": {
    pose: {
      ...PROUD,
      y: -12,
      lean: 0.12,
      rightFoot: 34,
      eyes: undefined,
      lookX: 1,
      pupils: 3,
      ...hands(-70, -44, 62, 10),
      signs: [put(note, -90, -90, 0.8), put(note, 70, -120, 0.7), put(drop, 60, -40, 0.4)],
    },
    behind: [
      put(extra("dog", WHITE, { face: "laughing", wears: panama, left: [-46, -90], right: [20, -66] }), -164, -6, 1.1),
      put(drum, -140, 10),
      put(
        extra("caiman", YELLOW, {
          face: "blank",
          look: 1,
          wears: panama,
          right: [50, -110],
          holds: [tube(WOOD, "M0 0 30-34", 2)],
        }),
        170,
        0,
        -1.15,
      ),
      put(thought([put(tambourine, 0, 10), inked(FUR, oval(-10, -24, 5, 15) + oval(10, -24, 5, 15))]), 170, -240, 1.6),
    ],
  },
  "sunset-applause": {
    hour: 18,
    weather: "clear",
    pose: {
      eyes: "shut",
      mouth: "grin",
      wears: blush,
      lean: 0.2,
      nod: 8,
      ...hands(0, 26, 84, -20),
      inRight: [put(flowers, 6, -20)],
    },
    behind: [
      put([flat("#ffd53f88", star(14, 210, 120)), inked(YELLOW, oval(0, 0, 96))], 0, -170),
      inked("#7cab5a", stripe(-70, FAR)),
    ],
    before: [
      put(extra("frog", RED, { ...CLAPPING, face: "cross", look: 1 }), -160, 24, 1.1),
      put(extra("sheep", BLUE, CLAPPING), 170, 24, 1.1),
      noise("CLAP", -160, -160, 18),
      noise("CLAP", 176, -170, 18, 0.2),
    ],
  },
  "popcorn-leftovers": {
    pose: {
      x: -90,
      eyes: "smitten",
      mouth: "tongue",
      ...hands(-40, 34, 66, 24),
      inRight: [
        put(
          [
            ...[-0.5, -0.1, 0.35].map((turn) =>
              put(
                [inked(RED, "M-6-44Q2-34-5-26T-5-6H7Q2-16 8-26T6-46Z"), line("M0-42Q6-34 1-26T1-8", PINK, 3)],
                0,
                0,
                1,
                turn,
              ),
            ),
            ...popcorn.slice(1),
            put(puff, 0, -16, 0.2),
          ],
          16,
          -20,
          1.8,
        ),
      ],
    },
    behind: [
      put(extra("toucan", WHITE, { right: [50, -96], holds: [put(pot(GREY, INK), 10, -30, 0.6, 2.4)] }), 116, 0, -1.1),
      put(cart(RED, "PIPOCA", [put(popcorn, 0, -18)]), 200, 0, 1.1),
    ],
  },
  "shooting-star": {
    hour: 21,
    weather: "clear",
    pose: { ...AWED, x: -100, seated: true, lookX: 0.9, lookY: -1, signs: [put(thought(hourglass), -70, -110, -1.1)] },
    behind: [
      flat("#fff3b877", "M110-220-20-300 10-310ZM110-214-50-270-40-284Z"),
      glow(120, -210, 70),
      put(DRONE, 120, -210, 1.5, 0.2),
      put(
        extra("monkey", BLUE, {
          face: "blank",
          look: -1,
          left: [-14, -44],
          right: [14, -44],
          holds: [line("M-14-10V-40"), put(gamepad, -14, 0, 0.7)],
        }),
        160,
        0,
        0.9,
      ),
    ],
  },
  "open-air-film": {
    hour: 21,
    pose: { turnedAway: true, neckAt: 104, ...ears(0.16, -0.2) },
    behind: [
      tube(SLATE, "M-130-20V-280M130-20V-280", 4),
      inked(WHITE, rect(-130, -280, 260, 150)),
      flat("#c9c3b8", "M-128-132V-166Q0-200 128-160V-132Z"),
      line("M90-170v-44l-14-16M90-204l16-18", SLATE, 4),
      put(headOf("sheep", { face: "sad" }), -30, -214, 0.9),
      line("M-100-144H100", YELLOW, 5),
    ],
    before: [
      put(plasticChair(WHITE), 0, 30, 1.55),
      put(extra("frog", RED, { face: "cross", look: 1, right: [50, -104] }), -110, 44, 1.05, -0.3),
      put(extra("mouse", BLUE, { face: "cross", look: -1, left: [-50, -104] }), 120, 44, 1.05, 0.3),
      put(vein, -176, -110, 0.6),
    ],
  },
  "firefly-snack": {
    hour: 21,
    pose: {
      mouth: "full",
      lids: 0,
      lookY: 1,
      flush: "#f4ffb0",
      ...hands(-66, 6),
      carries: [
        put(
          [
            flat("#eaff7a88", star(12, 66, 40)),
            inked("#eaff7a", oval(0, 0, 27, 24)),
            put(tinted(cockroach, INK, 0.8), -3, 8, 0.9),
          ],
          0,
          36,
        ),
      ],
    },
    behind: [
      darkness("66"),
      glow(0, -70, 200),
      put(extra("frog", RED, CLAPPING), -166),
      put(
        extra("sloth", BLUE, {
          look: -1,
          wears: spectacles,
          left: [-10, -44],
          right: [14, -44],
          holds: [put(book, -12, -4, 0.9)],
        }),
        160,
      ),
    ],
  },
  "crossroads-bottle": {
    pose: {
      x: -20,
      lean: -0.15,
      eyes: "smitten",
      mouth: "grin",
      wears: redNose,
      leftFoot: 22,
      ...hands(34, 34, 62, 6),
      carries: [put(bottle, 56, 10, 2, 0.25)],
      signs: [put(heart, 110, -80, 0.7), ...stream(bubble, 1, [-60, -10, -20, -70], 1)],
    },
    behind: [
      inked(PINK, rect(130, -90, 200, 94)),
      tube(WHITE, "M146-92V-300M146-150H300M180-150v58M214-150v58", 5),
      merged(GREEN, oval(-180, -30, 50, 36), oval(-140, -16, 34, 22)),
      put(headOf("possum", { face: "sad", look: 1 }), -176, -74, 0.8),
    ],
  },
  mugged: {
    pose: { ...SHOCKED, x: -140, lookX: 1, mouth: "wavy", ...hands(-62, -66), signs: sweat },
    behind: [
      put(
        [
          put(extra("possum", PURPLE, { ...RIDER, face: "laughing", left: [-50, -110] }), -52, -52, 0.85),
          put(cash, -96, -146, 0.8),
          put(extra("possum", SLATE, RIDER), -4, -52, 0.85),
          put(motorbike(RED), 0, 0, -0.9),
        ],
        110,
        0,
        1.15,
        -0.12,
      ),
      put(smoke, -20, -20, 0.8),
      noise("RANDANDAN", 90, -252, 18),
    ],
  },
  "owl-ride": {
    hour: 21,
    pose: {
      ...SHOCKED,
      y: 6,
      lookY: -1,
      mouth: "wavy",
      leftFoot: 26,
      rightFoot: 16,
      ...ears(0.02, -0.3),
      inRight: [put(flowers, 6, -18, 0.9, 0.4)],
      carries: [inked(RED, "M0 10l-18-9v18ZM0 10l18-9v18Z")],
      signs: [put(BARN_OWL, 0, -136, 1.1), tube(ORANGE, "M-20-94v14M20-94v14", 6), ...sweat],
    },
    behind: [
      flat("#27305f", stripe(-FAR, FAR)),
      put(moon, -170, -120, 1.4),
      put(cloud(SLATE), 160, -60, 2),
      put(cloud(SLATE), -130, 0, 2.2),
      put(cloud(SLATE), 0, 16, 3),
    ],
  },
  "mosquito-banquet": {
    pose: {
      ...GLUM,
      mouth: "wavy",
      flush: "#ffe3dc",
      wears: [inked(RED, oval(-36, 16, 6) + oval(30, -34, 6) + oval(40, 18, 7) + oval(-16, -36, 5))],
      ...hands(-70, -10, 66, 20),
    },
    behind: [
      sign("RODÍZIO", 140, -256, 16, YELLOW, RED, 0.1),
      ...times(3, (index) => put(MOSQUITO, -196 + 44 * index, -196 + 26 * index, 1.15, 0.4)),
      put(MOSQUITO, -110, -50, 1.3),
      put(MOSQUITO, 110, -56, -1.2),
    ],
    before: [
      put([...MOSQUITO, tube(GREEN, "M2 6H14M4 6-2 20", 3), put(drop, 34, 10, 0.25)], 130, -140, -2),
      noise("ATCHIM", 160, -196, 15),
      put(germ, 72, -176, 0.5),
    ],
  },
  "graffiti-arrest": {
    pose: {
      ...SHOCKED,
      x: 10,
      mouth: "flat",
      lookX: 1,
      ...hands(-70, -30, 46, 30),
      inLeft: [put([inked(PURPLE, box(-9, -30, 18, 38)), inked(WHITE, rect(-4, -38, 8, 8))])],
      signs: sweat,
    },
    behind: [
      inked(PINK, rect(-250, -250, 270, 230)),
      writing("FUI EU|RUA 7|CASA 12|FUNDOS", -136, -140, 24, PURPLE, 2.4),
      cameo("goose", "sly", 160, 0.95, "clipboard"),
    ],
  },
  "open-manhole": {
    pose: {
      ...GLUM,
      x: -40,
      neckAt: 8,
      flush: "#c9b07a",
      ...hands(-66, 2),
      wears: [...grime, put(DIRT.dropping, 0, -42, 1.3)],
      signs: [
        put(waft, -90, -70, 1.3),
        put(waft, 96, -80, 1.3),
        put(
          thought([inked(RED, "M-26-2 0-26 26-2Z"), inked(FUR, rect(-18, -2, 36, 26)), put(heart, 0, 11, 0.3)]),
          10,
          -170,
          1.1,
        ),
      ],
    },
    behind: [inked(GREY, oval(-40, -4, 108, 32)), inked(INK, oval(-40, -6, 84, 21)), put(manhole, 150, -50, 1.2, 0.3)],
    before: [
      put([nearRim("#5c6a68", GREY, 96)], -40, -4),
      put(cockroach, 84, 14, 1.3),
      tube(WOOD, "M-186 0V-70", 4),
      sign("ESGOTO", -186, -84, 13, YELLOW),
    ],
  },
};
