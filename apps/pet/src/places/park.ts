// A park under the Corcovado: a lake with pedal boats, a bandstand, a yellow ipê and a pavement of waves.

import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../art/drawing.ts";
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
  SKY,
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import { tambourine } from "../art/trades.ts";
import { capybara, farBird, pigeon, strayAsleep } from "./animals.ts";
import { ARMS_UP, extra, grandad, granny, inWeather, panama, peakedCap } from "./folk.ts";
import { type Ambience, FAR, isLampLit, isWet, type Place, type TimeOfDay } from "./place.ts";
import { cart, coconut, drum, icicles, kite, popcorn, puddle, sign, snowman } from "./props.ts";
import { merged, rect, row, scatter, stripe, times, when } from "./shapes.ts";
import { glow, LAMPLIT, lit, mist, sky } from "./sky.ts";
import { pedalBoat } from "./vehicles.ts";
import { writing } from "./writing.ts";

const CHRIST = { x: -128, y: -258 };
const BANDSTAND = { x: 316, y: -92 };
const LAMPS = [-84, 420];

const STATUE: Drawing = [inked(WHITE, "M-5 0-4-24H-20V-30H20V-24H4L5 0Z"), inked(WHITE, oval(0, -35, 4.5))];

function hills(isSnowy: boolean): Drawing {
  return [
    inked(
      "#7fb6a4",
      `M-${FAR}-140V-190H-600Q-480-250-380-200Q-300-236-220-186Q-170-196-146-250Q-128-268-112-250Q-96-190-30-176Q20-196 60-160V-140Z`,
    ),
    inked(
      "#93a8a8",
      `M50-140Q70-200 104-196Q124-192 134-166Q142-268 178-262Q214-252 226-160Q330-214 440-176Q560-230 700-180H${FAR}V-140Z`,
    ),
    when(isSnowy, inked(WHITE, "M150-238Q160-266 178-262Q198-258 208-232L194-238 182-228 168-240Z")),
    line("M100-197 176-262", INK, 1.4),
    put([line("M0 0V8", INK, 2), inked(RED, box(-10, 8, 20, 13))], 132, -224, 0.7),
  ];
}

function ipe(blossom: string): Drawing {
  return [
    inked(BROWN, "M-14 0Q-6-60-12-110L-44-150-34-156-2-124 24-164 34-158 10-106Q6-50 16 0Z"),
    line("M-4-62q-8-8-2-11 3 0 3 3 1-3 4-2 4 4-5 10", FUR, 1.6),
    merged(
      blossom,
      oval(-56, -162, 34, 28),
      oval(-20, -196, 40, 32),
      oval(34, -196, 36, 28),
      oval(56, -160, 32, 26),
      oval(0, -158, 40, 22),
    ),
    flat(
      "#e8a81e",
      times(14, (index) => oval(scatter(index) * 130 - 65, -150 - scatter(index + 40) * 58, 3.5)).join(""),
    ),
  ];
}

const PALM: Drawing = [
  tube("#b9a58a", "M0 0Q8-90 0-190", 8),
  ...[-1.5, -0.8, 0.1, 0.9, 1.6].map((turn) =>
    put([inked(GREEN, "M0 0Q-22-34 0-66Q16-34 0 0Z")], 0, -188, turn < 0 ? -1 : 1, turn),
  ),
];

const BANDSTAND_FRONT: Drawing = [
  tube(WHITE, "M-62-26V-116M62-26V-116M-22-26V-116M22-26V-116", 3),
  line(`M-62-50H62${row(-54, 54, 9, (x) => `M${x}-50V-26`)}`, WHITE, 2.5),
  inked(PINK, rect(-72, -26, 144, 28)),
  writing("ZÉ + CIDA", 0, -11, 11, PURPLE),
  inked(TEAL, "M-82-114Q-24-128 0-164Q24-128 82-114Z"),
  inked(WHITE, `M-82-114${"q10 14 20.5 0".repeat(8)}Z`),
  inked(YELLOW, oval(0, -168, 5)),
];

/** Somebody important, and the pigeon who holds the post now. */
const BUST: Drawing = [
  inked(GREY, "M-18 0-14-56H14L18 0Z"),
  inked("#6fa08c", "M-20-56Q-20-74 0-74T20-56Z"),
  inked("#6fa08c", oval(0, -86, 13, 15)),
  line("M-8-80q8-6 16 0M-6-89h3M3-89h3", INK, 2),
  flat(WHITE, "M-10-97Q0-104 10-97L8-88 4-94 0-90-4-95Z"),
  put(pigeon, 0, -100, 0.7),
];

const LAMP_POST: Drawing = [tube(SLATE, "M0 0V-126", 3), inked(SLATE, "M-8 0-5-20H5L8 0Z")];
const LOLLIES: Drawing = [PINK, YELLOW, PURPLE].map((colour, index) =>
  put([line("M0 0V-10", WOOD, 4), inked(colour, box(-8, -38, 16, 28, 7))], 22 * index - 22),
);

const CARTS: Record<TimeOfDay, Drawing> = {
  morning: cart(GREEN, "COCO", [put(coconut, -22, -12), put(coconut, 20, -12), put(coconut, 0, -28)]),
  afternoon: cart(BLUE, "PICOLÉ", LOLLIES),
  dusk: cart(RED, "PIPOCA", [put(popcorn, -18, -18), put(popcorn, 18, -18)]),
  night: cart(RED, "PIPOCA", [put(popcorn, 0, -18)]),
};

function visitors(ambience: Ambience): Drawing {
  const dressed = inWeather.bind(null, ambience);
  const byTime: Record<TimeOfDay, Drawing> = {
    morning: [
      put(
        extra("sheep", PINK, dressed({ wears: granny, face: "asleep", left: [-58, -70], right: [52, -92] })),
        -186,
        -76,
        0.56,
      ),
      put(extra("sloth", WHITE, dressed({ wears: grandad, ...ARMS_UP })), -322, -66, 0.58),
    ],
    afternoon: [
      put(extra("monkey", YELLOW, dressed({ look: 1, right: [42, -92], wears: peakedCap(BLUE) })), -186, -76, 0.52),
      put(strayAsleep, -316, -62, 0.7),
    ],
    dusk: [
      put(extra("frog", RED, dressed({ face: "laughing", left: [-6, -52], right: [6, -52] })), -190, -76, 0.54),
      put(extra("jaguar", PURPLE, dressed({ look: 1, ...ARMS_UP })), -322, -66, 0.58),
    ],
    night: [
      put(extra("possum", SLATE, dressed({ face: "blank", look: 1, wears: peakedCap(RED) })), -186, -76, 0.54),
      put(strayAsleep, -316, -62, 0.7),
    ],
  };
  return [
    ...byTime[ambience.time],
    put(
      extra(
        "toucan",
        WHITE,
        inWeather(ambience, { look: 1, face: ambience.time === "night" ? "asleep" : "glad" }, true),
      ),
      222,
      -74,
      -0.56,
    ),
    put(CARTS[ambience.time], 172, -68, 0.72),
  ];
}

const BAND: Drawing = [
  put(extra("dog", WHITE, { face: "laughing", wears: panama, right: [46, -84], holds: tambourine }), -38, -26, 0.52),
  put(extra("caiman", YELLOW, { wears: panama }), 40, -26, -0.52),
  put(drum, 4, -26, 0.6),
];

function grounds(ambience: Ambience): Drawing {
  const { time, weather } = ambience;
  const grass = weather === "snow" ? "#f1f6fb" : weather === "heat" ? "#cfc35c" : "#7ccb5a";
  const wave = (y: number): string => `M-1200 ${y}q20-12 40 0${"t40 0".repeat(59)}`;
  return [
    merged(
      "#4f9e58",
      stripe(-152, -120),
      row(-900, 900, 120, (x) => oval(x, -152, 44, 16)),
    ),
    inked(grass, stripe(-144, FAR)),
    inked(
      weather === "snow" ? "#dcefff" : "#62bfe0",
      "M-250-134Q-60-148 150-136Q210-122 140-108Q-40-96-220-108Q-280-120-250-134Z",
    ),
    line("M-60-128h30M20-116h40M-200-120h26", WHITE, 2),
    put(capybara, 104, -108, -0.42),
    when(weather !== "fog", put(pigeon, 108, -131, -0.36)),
    inked(FUR, stripe(22, 84)),
    line(wave(38) + wave(66), SLATE, 9),
    line(
      times(46, (index) => `M${scatter(index) * 1100 - 550} ${-88 + scatter(index + 70) * 100}l3-8 3 8 4-7`).join(""),
      weather === "snow" ? SKY : "#4f9e58",
      2,
    ),
    put(PALM, 236, -112, 0.95),
    put(PALM, -470, -104),
    put(PALM, 480, -110, -1),
    put(
      [
        when(time === "dusk" || time === "night", put(BAND)),
        ...BANDSTAND_FRONT,
        when(weather === "snow", icicles(-76, 80, -108)),
      ],
      BANDSTAND.x,
      BANDSTAND.y,
    ),
    put(ipe(weather === "snow" ? WHITE : YELLOW), -256, -88, 1.05),
    put(kite(RED), -226, -262, 0.6, 0.7),
    flat(YELLOW, times(18, (index) => oval(-340 + scatter(index) * 170, -86 + scatter(index + 9) * 30, 4, 2)).join("")),
    put(BUST, -376, -82),
    ...LAMPS.map((x) => put([...LAMP_POST, inked(WHITE, oval(0, -136, 11))], x, -88)),

    put([tube(WOOD, "M0 0V-24", 3), sign("NÃO PISE|NA GRAMA", 0, -36, 7.5, WHITE, RED, -0.08)], -204, 12),
    when(isWet(ambience), puddle(-130, -28, 1), puddle(160, -8, 1.3), puddle(-320, -12, 1.2)),
    when(weather === "snow", put(snowman, 204, 0, 1.1)),
    when(
      weather === "heat",
      put([inked(PINK, "M-24 0Q-26-8-8-8Q10-14 24-4Q28 4 0 5Z"), line("M0-5 16-22", WOOD, 4)], 196, -2),
    ),
  ];
}

export const place: Place = {
  scenery: (ambience) => [
    sky(ambience, 84, -282),
    lit(ambience, [
      ...hills(ambience.weather === "snow"),
      put(STATUE, CHRIST.x, CHRIST.y),
      when(
        isWet(ambience),
        put([line("M0 0V-22", INK, 2), inked(RED, "M-22-20Q0-42 22-20Z")], CHRIST.x + 16, CHRIST.y - 28, 1, -0.5),
      ),
    ]),
    when(ambience.time === "night", glow(CHRIST.x, CHRIST.y - 22, 36), put(STATUE, CHRIST.x, CHRIST.y)),
    mist(ambience, -250, -140),
    lit(ambience, grounds(ambience)),
    when(isLampLit(ambience), glow(176, -112, 76)),
    lit(ambience, visitors(ambience), LAMPLIT),
    when(ambience.weather === "fog", line("M-700-112H-150M110-124H700M-420-50H-120M150-36H520", "#ffffff50", 30)),
    when(
      isLampLit(ambience),
      ...LAMPS.flatMap((x) => [glow(x, -224, 54), inked("#fff3b8", oval(x, -224, 11))]),

      ...times(7, (bulb) =>
        flat([YELLOW, ORANGE, PINK][bulb % 3] ?? YELLOW, oval(BANDSTAND.x - 63 + 21 * bulb, BANDSTAND.y - 102, 4)),
      ),
    ),
  ],
  motion: (ambience, seconds) => {
    const { time, weather } = ambience;
    const drift = Math.sin(seconds / 9);
    if (time === "night")
      return times(isWet(ambience) ? 0 : 9, (fly) =>
        put(
          [flat("#eaff7a", star(4, 6, 2.5))],
          scatter(fly) * 700 - 350 + 20 * Math.sin(seconds / 2 + fly),
          -60 - scatter(fly + 5) * 130 + 12 * Math.cos(seconds + fly),
          0.7 + 0.4 * Math.sin(seconds * 2 + fly),
        ),
      );
    if (isWet(ambience) || weather === "snow" || weather === "fog") return [];
    return [
      put(pedalBoat, 10 + 46 * drift, -112 + Math.sin(seconds * 2), Math.cos(seconds / 9) > 0 ? 0.3 : -0.3),
      ...times(3, (bird) =>
        put(
          farBird,
          ((seconds * 14 + bird * 34) % 1000) - 420,
          -322 + 9 * bird + 3 * Math.sin(seconds * 3 + bird),
          0.8,
        ),
      ),
    ];
  },
};
