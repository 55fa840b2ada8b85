import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../../art/drawing.ts";
import { pile, table } from "../../../art/furniture.ts";
import {
  AMBER,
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
  SLATE,
  WHITE,
  WOOD,
  YELLOW,
} from "../../../art/palette.ts";
import { spoon } from "../../../art/pantry.ts";
import { bolt, cloud, drop, padlock, sparkle, thought, vein } from "../../../art/signs.ts";
import { backpack, broom, heart, partyHat, pencil, slipper } from "../../../art/things.ts";
import { character } from "../../../cast/characters.ts";
import {
  AT_TABLE,
  AWED,
  cameo,
  GLUM,
  halo,
  MUNCHING,
  noise,
  RUNNING,
  SHOCKED,
  schoolDesk,
  shades,
  sheet,
  smoke,
  sweat,
  tears,
  whoosh,
} from "../../../places/acting.ts";
import { ARMS_UP, extra, grandad, granny, headOf, peakedCap, spectacles } from "../../../places/folk.ts";
import { FAR } from "../../../places/place.ts";
import { bucket, bunting, coin, plasticChair, sign } from "../../../places/props.ts";
import { rect, row, stripe, times } from "../../../places/shapes.ts";
import { glow } from "../../../places/sky.ts";
import { bus } from "../../../places/vehicles.ts";
import { writing } from "../../../places/writing.ts";
import { blush } from "../../../rabbit/features.ts";
import { ears, hands, orbit } from "../../../rabbit/pose.ts";
import { belly, cake, darkness, flame, plate, pot, toilet } from "../gags.ts";
import type { Stagings } from "../staging.ts";

const BLEACH: Drawing = [
  inked(GREEN, "M-7-52H7V-42Q20-36 20-24V8H-20V-24Q-20-36-7-42Z"),
  inked(RED, rect(-9, -60, 18, 9)),
  inked(WHITE, rect(-20, -24, 40, 22)),
  put(drop, 0, -13, 0.35),
];
const BLONDE: Drawing = [
  inked(YELLOW, "M-52-70Q-60-176 0-176T52-70L36-84 26-66H-26L-36-84Z"),
  inked("#eef6ff", "M-26-100Q-76-110-84-84Q-56-86-36-70Q-40-20 6 6Q-4-20 34-66Q56-86 84-84Q76-110 26-100Z"),
  inked("#eef6ff", oval(0, -126, 30, 34)),
  flat(INK, oval(-12, -134, 7, 10) + oval(12, -134, 7, 10) + oval(0, -102, 6, 7)),
  inked(WHITE, oval(-6, -117, 5) + oval(6, -117, 5)),
  inked(YELLOW, "M-32-134Q-30-170 0-168T32-134Q14-146 0-158Q-14-146-32-134Z"),
];
const CHALK: Drawing = [inked(WHITE, box(-16, -4, 32, 9, 2))];
const MIMEOGRAPH: Drawing = [
  inked(SLATE, rect(-50, -34, 100, 34)),
  inked(PURPLE, box(-40, -72, 80, 44, 16)),
  line("M-26-60H26M-26-48H14", WHITE, 2),
  tube(GREY, "M42-50H60V-76H74", 3),
  inked(WHITE, "M-40-26H20L0-4H-70Z"),
];

export const EVENING: Stagings = {
  "private-lesson": {
    pose: {
      ...AT_TABLE,
      ...SHOCKED,
      x: -110,
      neckAt: 66,
      mouth: "wavy",
      lookX: 1,
      lookY: -0.8,
      ...ears(1.2, 1.3),
      ...hands(-30, -4),
      signs: sweat,
    },
    behind: [
      darkness("77"),
      flat("#fff3b877", "M-126-330H-94L-10 14H-210Z"),
      put(character("owl", "sly", "book", 1), 150, 50, 1.5, -0.16),
    ],
    before: [put([schoolDesk], -110)],
  },
  "janitor-wisdom": {
    pose: { ...AWED, x: -120, seated: true, lookX: 1, lookY: -0.6 },
    behind: [
      put([flat("#fff3b8cc", star(14, 140, 90))], 90, -140),
      put(bucket, 90, 0, 1.6),
      put(
        extra("sloth", NAVY, {
          face: "asleep",
          wears: [...grandad, put(halo, 0, -56)],
          left: [-52, -60],
          right: [54, -84],
          holds: BLEACH,
        }),
        90,
        -64,
        1.15,
      ),
      put(broom, 24, -120, 2),
    ],
  },
  "leftover-cake": {
    pose: {
      ...MUNCHING,
      x: -90,
      seated: true,
      lookX: 1,
      pupils: 3,
      carries: belly,
      wears: [flat(BROWN, oval(-14, 28, 14, 8) + oval(20, 24, 10, 7)), put(partyHat, 4, -60, 0.9, 0.2)],
      ...hands(-66, 0, 64, 14),
      inLeft: [put(cake(1), 0, -4, 0.5)],
    },
    behind: [
      bunting(-220, 220, -280, [RED, YELLOW, BLUE]),
      cameo("owl", "worried", 164, 0.85, "flowers"),
      put(plate, 36, 0, 1.4),
      flat(BROWN, oval(26, -14, 5) + oval(46, -14, 3) + oval(4, 8, 3)),
      tube(BLUE, "M40-16 62-24M18-16 8-34", 2),
    ],
  },
  "saw-saturn": {
    pose: {
      ...AWED,
      x: -130,
      neckAt: 80,
      lookX: 1,
      lookY: -0.6,
      mouth: "grin",
      wears: [...blush, ...tears],
      signs: [
        put(
          thought([inked(AMBER, oval(0, 0, 20)), put([tube(PINK, "M-20-4Q-60 12 0 10T20-6", 3)], 0, 0, 1, -0.3)]),
          -30,
          -128,
          -1.1,
        ),
      ],
    },
    behind: [
      glow(150, -220, 70),
      line("M150-400V-240"),
      inked("#fff3b8", oval(150, -214, 20, 23)),
      inked(GREY, rect(141, -248, 18, 14)),
      inked(GREEN, "M104-232Q150-262 196-232Z"),
    ],
    before: [
      put(pile, -130, 4, 1.6, 0),
      tube(WOOD, "M-20-130-56 0M-20-130 16 0", 4),
      put(
        [inked(NAVY, "M-70-8 60-20V20L-70 8Z"), inked(YELLOW, box(54, -23, 16, 46) + box(-82, -7, 14, 14))],
        -20,
        -146,
        1,
        -0.32,
      ),
    ],
  },
  "night-class-granny": {
    pose: {
      ...MUNCHING,
      x: -80,
      seated: true,
      lookX: 1,
      pupils: 3,
      carries: [put(belly, 0, -8, 1.3)],
      ...hands(-80, 16),
      ...ears(0.7, 0.9),
      signs: sweat,
    },
    behind: [
      ...times(6, (index) => put(plate, -190, -13 * index)),
      put(extra("sheep", PURPLE, { wears: granny, look: -1, left: [-56, -80] }), 130, 0, 1.3),
    ],
    before: [put(spoon, 34, -98, 2), put(pot(RED, BROWN), 170, 14, 1.1), put(heart, 184, -206, 0.6)],
  },
  "power-cut": {
    pose: {
      before: [darkness("e0")],
      signs: [
        inked(WHITE, oval(-17, -9, 14, 16) + oval(17, -11, 16, 18)),
        flat(INK, oval(-11, -9, 3.5) + oval(23, -11, 3.5)),
        tube(RED, "M-230 70Q-90 90-14 28M16 28Q110 80 230-20", 4),
        inked(WHITE, rect(-8, 20, 8, 14) + rect(0, 20, 8, 14)),
        put(bolt, -44, 14, 0.7, -0.9),
        put(bolt, 50, 18, 0.7, 1),
        put(sparkle, 10, 54, 0.6),
        noise("BZZT", 110, -70),
      ],
    },
    before: [
      ...[
        [-170, -120],
        [-120, -190],
        [170, -210],
      ].map(([x, y]) =>
        put(
          [inked(WHITE, oval(-10, 0, 9, 11) + oval(10, 0, 9, 11)), flat(INK, oval(-10, -3, 3) + oval(10, -3, 3))],
          x,
          y,
        ),
      ),
    ],
  },
  "bathroom-ghost": {
    pose: { ...SHOCKED, x: -110, y: -50, seated: true, mouth: "wail", flush: "#dfe9f5", lookX: 1, signs: sweat },
    behind: [
      flat("#9fc9c4", stripe(-FAR, -30)),
      line(row(-400, 400, 44, (x) => `M${x}-400V-30`) + row(-338, -30, 44, (y) => `M-400 ${y}H400`), "#7aa8a5", 2),
      inked("#5d7f86", stripe(-30, FAR)),
      put(toilet, -114, 4, -1.1),
      inked(GREY, box(50, -230, 140, 150, 10)),
      inked(NAVY, box(60, -220, 120, 130, 6)),
      put(BLONDE, 110, -60, 1.15, -0.2),
      noise("BU!", 10, -250),
    ],
  },
  "back-row-gang": {
    pose: {
      x: -20,
      tilt: -0.1,
      mouth: "flat",
      wears: [...shades, put(peakedCap(INK), 0, -8, -1.3)],
      carries: [tube(YELLOW, "M-22 8Q0 44 22 8", 2), put(coin, 0, 34)],
      ...hands(16, 38, -16, 42),
    },
    behind: [
      put(extra("caiman", INK, { face: "cross", wears: peakedCap(RED) }), -176, -10, 1.15),
      put(extra("possum", PURPLE, { face: "cross", right: [10, -40] }), -110, 6, 0.85),
      put(
        [
          ...extra("toucan", NAVY, {
            face: "blank",
            wears: spectacles,
            right: [40, -44],
            holds: [inked(BROWN, box(-22, 4, 50, 34)), put([writing("OAB", 0, 0, 11, YELLOW)], 3, 21, -1)],
          }),
          inked(RED, "M-4-62H4L7-36 0-28-7-36Z"),
        ],
        140,
        0,
        -1.25,
      ),
    ],
  },
  "locked-in": {
    pose: {
      ...GLUM,
      ...AT_TABLE,
      mouth: "full",
      wears: [flat("#dfe9f5", oval(0, 28, 22, 9))],
      ...hands(-50, 14, 44, -6),
      inRight: [put(CHALK, -14, -6, 1.3, 0.3)],
    },
    behind: [
      flat("#3c3550", stripe(-FAR, FAR)),
      glow(-40, -110, 170),
      put(broom, -180, -80, 2.6, 0.1),
      put(bucket, -134, 4, 1.2),
      inked(BROWN, rect(116, -270, 130, 276)),
      tube(GREY, "M116-160 246-100M116-100 246-160", 5),
      put(padlock, 170, -124, 1.3),
    ],
    before: [
      inked(AMBER, rect(-92, -70, 184, 80)),
      writing("GIZ", 0, -30, 28, BROWN),
      put(CHALK, 6, -82, 1, -0.2),
      put([inked(PINK, box(-16, -4, 32, 9, 2))], -10, -80),
      put(plate, 0, -72),
      tube(FUR, "M-76-72v-26", 6),
      put(flame, -76, -102, 0.45),
    ],
  },
  "wrong-classroom": {
    pose: {
      ...AT_TABLE,
      lookY: 0.8,
      lookX: 0.4,
      mouth: "tongue",
      scowl: 0.4,
      inRight: [put(pencil, 0, -14, 0.9, 0.4)],
      signs: [put(thought([inked(YELLOW, "M-22 16-28-18-12-4 0-24 12-4 28-18 22 16Z")]), 84, -100, 0.9)],
    },
    behind: [
      sign("REUNIÃO DE|CONDOMÍNIO", -124, -270, 13),
      put(extra("dog", WHITE, { face: "cross", look: 1, wears: grandad, ...ARMS_UP }), -164, 0, 1.05),
      put(plasticChair(WHITE), -122, -168, 1.05, -1.5),
      put(
        extra("sheep", PINK, {
          face: "cross",
          look: -1,
          wears: granny,
          right: [46, -100],
          holds: [put(slipper, 0, -24)],
        }),
        150,
        0,
        1.05,
      ),
      put(vein, 108, -146, 0.6),
    ],
    before: [schoolDesk],
  },
  "mimeograph-fumes": {
    pose: {
      x: -70,
      y: -24,
      lean: -0.12,
      eyes: "dizzy",
      mouth: "grin",
      ...ears(0.9, 0.4),
      wears: [inked(PURPLE, oval(0, 9, 13, 10))],
      ...hands(-64, -6, 72, 0),
      inRight: [sheet(22, -30, 0.25, line("M-24-32h10M-24-14h4", "#d5bff2", 3))],
      signs: orbit(cloud(PURPLE), 0.2, 0.6),
    },
    behind: [
      put(table, 140, 0),
      put(MIMEOGRAPH, 140, -54),
      ...[100, 140, 180].map((x) => put([line("M0 24Q-12 12 0 0T0-24", PURPLE, 6)], x, -170, 1.3)),
    ],
  },
  "missed-bus": {
    place: "street",
    pose: {
      ...RUNNING,
      x: -120,
      mouth: "tongue",
      scowl: -1,
      lids: 0.3,
      signs: sweat,
      inLeft: [put(backpack, -16, -6, 0.9, 0.9)],
    },
    behind: [
      put([...bus, put(headOf("monkey", { face: "laughing" }), -113, -112, 0.58)], 236, 0, 1.2),
      put(smoke, 30, -26, 1),
      put(smoke, -12, -14, 0.6),
      whoosh(-186, -90),
    ],
  },
};
