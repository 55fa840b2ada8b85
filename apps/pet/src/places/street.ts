// A street at the foot of the hill: a bakery, a lottery shop, a market stall, and more wires than the pole was meant for.

import { box, type Drawing, flat, inked, line, oval, put, tube } from "../art/drawing.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import { carrot } from "../art/pantry.ts";
import { puff } from "../art/signs.ts";
import { hotDog, pastel, watermelon } from "../art/snacks.ts";
import { duck, megaphone } from "../art/things.ts";
import { pigeon, strayAsleep } from "./animals.ts";
import { extra, grandad, granny, headOf, inWeather, type Looks, peakedCap } from "./folk.ts";
import { type Ambience, FAR, HORIZON, isLampLit, isWet, type Place, type TimeOfDay } from "./place.ts";
import { awning, bananas, bunting, cart, flag, icicles, kite, plasticChair, puddle, sign, snowman } from "./props.ts";
import { rect, row, scatter, stripe, times, tinted, when } from "./shapes.ts";
import { glow, LAMPLIT, lit, mist, sky } from "./sky.ts";
import { beetle } from "./vehicles.ts";
import { writing } from "./writing.ts";

const POLE = 92;
const POTHOLE = { x: -196, y: 26 };
const STALL = { x: -168, y: -54 };
const PAINTS = ["#d9774a", PINK, "#d9774a", YELLOW, TEAL, "#c9653a", FUR];

/** The houses on the hill, from the top down: a left edge and a roof each. */
const SHACKS = [7, 11, 17, 27].flatMap((count, tier) =>
  times(count, (index) => ({
    x: -70 + (index - count / 2) * 40 + 8 * scatter(index + tier),
    y: -322 + 28 * tier + 14 * scatter(index * 3 + tier) + Math.abs(index - count / 2) * 3,
  })),
);
const shackWindows = (every: number): string =>
  SHACKS.map(({ x, y }, index) => (index % every ? "" : rect(x + 8, y + 7, 7, 8) + rect(x + 23, y + 7, 7, 8))).join("");

function hill(isSnowy: boolean): Drawing {
  return [
    inked(isSnowy ? WHITE : "#5fa86a", "M-900-100Q-420-250-240-310Q-70-380 110-306Q400-230 900-100Z"),
    ...SHACKS.map(({ x, y }, index) =>
      put(
        [
          when(index % 3 === 0, inked(BLUE, "M24 0 22-18H52L50 0Z")),
          inked(PAINTS[index % PAINTS.length] ?? FUR, rect(0, 0, 76, 110)),
          flat(INK, rect(16, 14, 14, 16) + rect(46, 14, 14, 16)),
        ],
        x,
        y,
        0.5,
      ),
    ),
  ];
}

function shopfront(x: number, width: number, wall: string, isOpen: boolean, inside: Drawing): Drawing {
  const door = rect(x + 12, -182, width - 24, 82);
  const shutter: Drawing = [
    inked(GREY, door),
    line(
      row(-174, -106, 9, (y) => `M${x + 12} ${y}h${width - 24}`),
      SLATE,
      1.2,
    ),
    writing("VOLTO|JÁ", x + width / 2 + 14, -142, 15, PURPLE),
  ];
  return [
    inked(wall, rect(x, -222, width, 122)),
    inked(FUR, rect(x - 4, -228, width + 8, 8)),
    ...(isOpen ? [inked("#6b4a3a", door), put(inside, x + width / 2, HORIZON)] : shutter),
  ];
}

const BAKERY: Drawing = [
  put(headOf("dog", { wears: grandad }), -26, -52, 0.5),
  inked(SKY, rect(-62, -34, 76, 34)),
  inked(
    AMBER,
    row(-48, 0, 22, (x) => oval(x, -16, 9, 6)),
  ),
  // The roasting chickens that the dogs watch all Sunday.
  inked(GREY, rect(22, -68, 38, 68)),
  inked(ORANGE, rect(27, -62, 28, 44)),
  inked(BROWN, oval(41, -51, 9, 6) + oval(41, -30, 9, 6)),
];
const LOTTERY: Drawing = [
  writing("ACUMULOU", 18, -66, 9, YELLOW),
  ...(["sloth", "sheep", "frog"] as const).map((animal, index) =>
    put(extra(animal, PAINTS[index + 2] ?? RED, { face: "blank" }), 34 * index - 34, 0, 0.42),
  ),
];

/** The public telephone in its great ear of a shell. */
const PAYPHONE: Drawing = [
  tube(GREY, "M0 0V-60", 4),
  inked(ORANGE, "M-28-70Q-36-126 0-128T28-70Q20-52 0-52T-28-70Z"),
  inked("#a8501a", oval(0, -84, 20, 26)),
  inked(BLUE, box(-9, -100, 20, 32, 2)),
  line("M-13-96v18", INK, 5),
  line("M-13-78q-4 24 4 30", INK, 1.5),
];

const BUS_STOP: Drawing = [
  tube(GREY, "M30 0V-120", 2),
  sign("ÔNIBUS", 30, -126, 8, BLUE, WHITE),
  // Still waiting.
  tube(FUR, "M0-66V-34M-9-58H9M-8-50H8M-4-34-8-2M4-34 8-2M-10-62-16-40M10-62 28-72", 2),
  inked(FUR, oval(0, -79, 12)),
  flat(INK, oval(-5, -80, 3.2) + oval(5, -80, 3.2)),
  line("M10-86 30-104M12-76 30-86M16-91v13M23-97v15", WHITE, 1.2),
];

const WIRES: Drawing = [
  tube("#c9c3b8", `M${POLE} -82V-338M${POLE - 26}-318h52`, 7),
  line(
    [-318, -308, -296]
      .map(
        (y, wire) =>
          `M-900 ${y}Q-660 ${y + 50}-440 ${y - 8}Q-170 ${y + 26 + 14 * wire} ${POLE} ${y}Q300 ${y + 50 - 12 * wire} 520 ${y - 10}T900 ${y}`,
      )
      .join(""),
    INK,
    1.6,
  ),
  line(
    `M${POLE} -300c-40-20-40 30 0 18s44-34 6-28-44 44-4 34 36-20-6-26-22 40 8 30M${POLE}-290Q130-240 170-228M${POLE}-284Q40-250-30-262`,
    INK,
    1.8,
  ),
  tube(GREY, `M${POLE} -250q-16-22-44-16`, 2),
  put([line("M0 0-5 20M0 0 7 24", INK, 1.4), inked(WHITE, "M-9 20h9v20q-10 4-9-20ZM4 24h9q2 24-9 20Z")], 196, -292),
  put(pigeon, -196, -298, 0.55),
  sign("TRAGO|SEU|AMOR", POLE, -168, 6.5, YELLOW, INK, 0.06),
];

function stall(isFull: boolean): Drawing {
  const fruit = [
    put(watermelon, -52, -72, 0.8),
    put(bananas, -8, -74),
    put(carrot, 26, -78, 0.7),
    put(pastel, 56, -72, 0.7, -0.5),
  ];
  return [
    tube(WOOD, "M-76 0V-150M76 0V-150", 3),
    ...fruit.slice(0, isFull ? 4 : 1),
    inked(GREEN, rect(-80, -58, 160, 40)),
    writing(isFull ? "3 POR 10" : "XEPA! 1 REAL", 0, -38, 13, WHITE),
    put(awning(RED, 184), 0, -146),
  ];
}

const GRILL: Drawing = [
  tube(SLATE, "M-24-36-30 0M24-36 30 0", 2),
  inked(SLATE, "M-36-56H36Q34-30 0-30T-36-56Z"),
  ...[-18, 0, 18].map((x) => tube(BROWN, `M${x}-60l6-14`, 4)),
  sign("MIAU", 0, -16, 8),
];

function trade(ambience: Ambience): Drawing {
  const dressed = (looks: Looks): Looks => inWeather(ambience, looks);
  const sheltered = (looks: Looks): Looks => inWeather(ambience, looks, true);
  const byTime: Record<TimeOfDay, Drawing> = {
    morning: [
      put(extra("caiman", WHITE, sheltered({ face: "laughing", left: [-46, -96] })), -10, -24, 0.85),
      ...stall(true),
    ],
    afternoon: [put(extra("caiman", WHITE, sheltered({ face: "asleep" })), 10, -24, 0.85), ...stall(false)],
    dusk: [
      put(extra("jaguar", RED, dressed({ look: -1, wears: peakedCap(WHITE) })), 34, -10, 0.85),
      put(GRILL, -30, 0, 1.1),
    ],
    night: [
      put(extra("monkey", WHITE, sheltered({ look: 1 })), -72, -6, 0.8),
      ...cart(PURPLE, "DOGÃO", [put(hotDog, 0, -18, 1)]),
    ],
  };
  return [
    put(byTime[ambience.time], STALL.x, STALL.y, 0.74),
    when(
      ambience.time === "dusk",
      put(
        [
          ...plasticChair(WHITE),
          put(extra("sheep", PINK, dressed({ wears: granny, face: "blank", look: 1 })), 0, -24, 0.8),
        ],
        -256,
        -76,
        0.72,
      ),
    ),
    when(
      ambience.time === "morning",
      put(
        extra("mouse", PURPLE, dressed({ wears: granny, look: 1, holds: [inked(TEAL, box(-12, 2, 28, 26))] })),
        -282,
        -56,
        0.6,
      ),
    ),
  ];
}

function street(ambience: Ambience): Drawing {
  const { time, weather } = ambience;
  const isDay = time === "morning" || time === "afternoon";
  return [
    inked("#e3d6bd", stripe(-186, HORIZON)),
    // Broken bottles along the top of the wall, and the last World Cup on its face.
    inked(
      GREEN,
      row(-84, 110, 15, (x, index) => `M${x} -186l${3 + (index % 3)} -10 5 10Z`),
    ),
    put(flag, -42, -148, 1.1),
    writing("RUMO AO|HEXA", 36, -150, 10, "#2f9e4f"),
    ...shopfront(-420, 160, YELLOW, time !== "night", BAKERY),
    sign("PADARIA", -340, -203, 13, RED, WHITE),
    ...shopfront(116, 150, SKY, isDay, LOTTERY),
    sign("LOTÉRICA", 191, -203, 13, NAVY, WHITE),
    inked(PINK, rect(-256, -252, 160, 152)),
    inked("#c9653a", "M-264-252-246-272H-106L-88-252Z"),
    inked(NAVY, rect(-160, -244, 50, 42)),
    put(headOf("frog", { face: "blank", look: 1, wears: granny }), -135, -217, 0.5),

    sign("TEM|GELADINHO", -208, -226, 7),
    inked("#d9774a", rect(266, -250, 170, 150)),
    line(`${row(-238, -110, 14, (y) => `M266 ${y}h170`)}M280-250v-22M286-250v-18M418-250v-22M424-250v-16`, BROWN, 1.5),
    inked(BLUE, "M330-250 326-278H378L374-250Z"),
    sign("VENDE-SE|OU TROCA", 326, -212, 8),
    inked(weather === "snow" ? WHITE : "#cfc8bd", stripe(HORIZON, -72)),
    inked(WHITE, stripe(-72, -63)),
    inked(weather === "snow" ? "#c4ccd8" : "#85838f", stripe(-63, FAR)),
    line(
      row(-900, 900, 110, (x) => `M${x} 44h56`),
      YELLOW,
      5,
    ),
    line("M150-20l22 8-8 10 26 6M-340-10l20-8 14 10", SLATE, 2),
    ...WIRES,
    bunting(-96, POLE, -246, [GREEN, YELLOW]),
    put(PAYPHONE, 132, -76, 0.86),
    put(BUS_STOP, 360, -82),
    put(
      [
        put(beetle(BLUE), 0, 0, -1),
        when(isDay, put(megaphone, 4, -104, -0.6), sign("30 OVOS", 0, -36, 8)),
        when(weather === "snow", put(snowman, -58, -56, 0.7)),
      ],
      284,
      -38,
      0.82,
    ),

    // The branch is how the neighbours mark a pothole.
    put(
      [
        inked(isWet(ambience) ? "#9dc3e0" : "#3a3340", "M-44 0-30-11-6-9 14-14 40-6 46 4 20 12-24 10Z"),
        ...(isWet(ambience)
          ? [put(duck, 0, -10, 0.8)]
          : [tube(BROWN, "M0 2 6-40M4-24-10-38", 2), inked(GREEN, oval(10, -46, 9, 6) + oval(-14, -42, 8, 5))]),
      ],
      POTHOLE.x,
      POTHOLE.y,
    ),
    when(!isWet(ambience) && weather !== "heat", put(strayAsleep, 196, 34, -0.72)),
    when(
      weather === "heat",
      put(
        [inked(WHITE, "M-26 0Q-28-11-8-10Q8-16 22-8Q34 2 14 7Q-14 12-26 0Z"), inked(YELLOW, oval(0, -3, 8, 6))],
        190,
        26,
      ),
    ),
    when(weather === "rain", puddle(170, 20, 1.3), puddle(-330, 0, 1)),
    when(weather === "storm", inked("#d9a860d0", `M-1200-44q20-10 40 0${"t40 0".repeat(59)}V${FAR}H-1200Z`)),
    when(weather === "snow", icicles(-420, -260, -180), icicles(116, 268, -182)),
  ];
}

const SOFA: Drawing = [
  inked(RED, box(-44, -44, 88, 40, 9)),
  inked(RED, box(-54, -26, 108, 26, 8)),
  put(strayAsleep, 0, -26, 0.6),
  line("M-64 2q10-8 20 0t22 0 22 0 22 0 22 0 20 0", SKY, 4),
];

export const place: Place = {
  scenery: (ambience) => [
    sky(ambience, 200, -340),
    // So busy a place is paled, or he would be lost against it.
    lit(ambience, tinted(hill(ambience.weather === "snow"), "#cfe3f0", 0.45)),
    when(isLampLit(ambience), flat(YELLOW, shackWindows(ambience.time === "night" ? 2 : 5))),
    mist(ambience, -340, -190),
    lit(ambience, tinted(street(ambience), "#e9e2d4", 0.24)),
    when(isLampLit(ambience), glow(STALL.x, STALL.y - 60, 84)),
    lit(ambience, trade(ambience), LAMPLIT),
    when(ambience.weather === "fog", line("M-700-112H-150M110-124H700M-420-50H-120M150-36H520", "#ffffff50", 30)),
    when(isLampLit(ambience), flat("#ffe98a2a", "M38-262H54L150 20H-110Z"), glow(46, -262, 34)),
    inked(isLampLit(ambience) ? "#fff3b8" : GREY, oval(46, -264, 13, 6)),
  ],
  motion: ({ time, weather }, seconds) => {
    if (weather === "storm")
      return [
        put(SOFA, ((seconds * 22 + 700) % 1100) - 550, -18 + 3 * Math.sin(seconds * 2), 0.9, 0.05 * Math.sin(seconds)),
      ];
    const rise = (index: number): number => (seconds * 0.3 + index / 3) % 1;
    if (time === "dusk")
      return times(3, (index) =>
        put(
          puff,
          STALL.x - 24 + 10 * Math.sin(seconds + index),
          STALL.y - 70 - 70 * rise(index),
          0.55 * Math.sin(Math.PI * rise(index)),
        ),
      );
    if (time === "night" || weather === "rain" || weather === "fog") return [];
    return [
      put(
        kite(PURPLE),
        -216 + 12 * Math.sin(seconds * 0.7),
        -346 + 6 * Math.sin(seconds * 1.3),
        0.55,
        0.3 * Math.sin(seconds),
      ),
    ];
  },
};
