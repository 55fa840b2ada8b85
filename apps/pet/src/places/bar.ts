// Seu Tonhão's: tiles to the shoulder, yellow plastic tables, Saint George over the bottles, and no credit until tomorrow.
import { box, type Drawing, flat, inked, line, oval, put, tube } from "../art/drawing.ts";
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
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import { bottle } from "../art/pantry.ts";
import { note } from "../art/signs.ts";
import { cockroach, strayAsleep } from "./animals.ts";
import { barStool, counter } from "./bar-fittings.ts";
import { extra, grandad, inWeather, type Looks, panama, peakedCap } from "./folk.ts";
import { type Ambience, FAR, HORIZON, isLampLit, isWet, type Place, type TimeOfDay } from "./place.ts";
import {
  beer,
  bucket,
  bunting,
  fanBlades,
  fanCage,
  flag,
  glass,
  icicles,
  leak,
  plasticChair,
  plasticTable,
  puddle,
  sign,
  snowman,
} from "./props.ts";
import { rect, row, stripe, times, when } from "./shapes.ts";
import { glow, INDOORS, lit, mist, sky, wallWith } from "./sky.ts";
import { beetle } from "./vehicles.ts";
import { writing } from "./writing.ts";

const DOOR = { x: -250, y: -282, width: 140, height: 182 };
const SCREEN = { x: -56, y: -290 };
const FAN = { x: 330, y: -306 };
const BULBS = [-380, 24, 284];

const MENUS: Record<TimeOfDay, string> = {
  morning: "PINGADO|PÃO NA|CHAPA",
  afternoon: "PF 15|COM OVO|16",
  dusk: "TORRESMO|DE|ONTEM",
  night: "SÓ MAIS|UMA|SAIDEIRA",
};

function tiles(from: number, to: number): Drawing {
  return [
    inked("#f4f7f2", rect(from, -196, to - from, 96)),
    flat(
      "#6fa8d8",
      [-184, -160, -136, -112].map((y) => row(from + 12, to - 8, 24, (x) => `M${x} ${y - 8}l8 8-8 8-8-8Z`)).join(""),
    ),
  ];
}

/** A checked floor, whose rows grow as they come nearer. */
const CHECKS = times(9, (rank) => {
  const [top, bottom] = [rank, rank + 1].map((edge) => HORIZON + 20 * edge + 2.5 * edge * edge) as [number, number];
  const spread = (x: number, y: number): number => x * (1 + (y - HORIZON) / 330);
  return row(
    -960 + (rank % 2) * 40,
    960,
    80,
    (x) => `M${spread(x, top)} ${top}H${spread(x + 40, top)}L${spread(x + 40, bottom)} ${bottom}H${spread(x, bottom)}Z`,
  );
}).join("");

const SAINT_GEORGE: Drawing = [
  inked(RED, "M-24 0V-34Q0-60 24-34V0Z"),
  line("M-16-4q6-8 12 0t14-2", GREEN, 4),
  flat(WHITE, "M-14-24H6L10-34 18-28 12-20 10-10H7V-16H-9V-10H-13Z"),
  flat(GREY, `${oval(-2, -38, 4)}M-6-34h8v12h-8Z`),
  line("M-10-40 8-6", YELLOW, 1.6),
  inked(WHITE, rect(28, -14, 6, 14)),
  flat(ORANGE, oval(31, -20, 3, 5)),
];

const JUKEBOX: Drawing = [
  inked(PURPLE, "M-34 0V-92Q-34-126 0-126T34-92V0Z"),
  line("M-25-6V-92Q-25-116 0-116T25-92V-6", YELLOW, 4),
  inked(SKY, box(-16, -100, 32, 28)),
  inked(SLATE, oval(0, -36, 15)),
  sign("SÓ|SOFRÊNCIA", 0, -144, 7),
];

const crate = (colour: string): Drawing => [
  flat(
    BROWN,
    row(-20, 16, 12, (x) => rect(x, -38, 5, 10)),
  ),
  inked(colour, box(-28, -30, 56, 30)),
  flat(
    INK,
    row(-20, 12, 15, (x) => rect(x, -21, 10, 7)),
  ),
];

const ROOM: Drawing = [
  flat("#f0c96a", wallWith([DOOR], -FAR, HORIZON)),
  ...tiles(-1210, DOOR.x),
  ...tiles(DOOR.x + DOOR.width, 1210),
  inked("#e9dcc0", stripe(HORIZON, FAR)),
  flat("#b9705a", CHECKS),
  line(rect(DOOR.x, DOOR.y, DOOR.width, DOOR.height)),
  inked(GREY, box(DOOR.x - 8, DOOR.y - 24, DOOR.width + 16, 38, 6)),
  line(`M${DOOR.x - 6}-294h152M${DOOR.x - 6}-281h152`, SLATE, 1.5),
  sign("BAR DO TONHÃO", -180, -324, 11, RED, WHITE),
  inked(SLATE, box(SCREEN.x - 42, SCREEN.y - 32, 84, 62, 7)),
  line(`M${SCREEN.x - 14} ${SCREEN.y - 54}l14 22 18-24`),
  inked(GREY, oval(SCREEN.x + 19, SCREEN.y - 57, 7, 5)),
  inked(BROWN, rect(66, -300, 212, 98)),
  ...times(9, (index) => put(bottle, 82 + 22.5 * index, -274, 0.62)),
  ...times(9, (index) =>
    put(
      [
        inked([GREEN, SKY, MAROON, AMBER][index % 4] ?? GREEN, "M-3-38H3V-26Q8-22 8-16V0H-8V-16Q-8-22-3-26Z"),
        flat(FUR, rect(-6, -15, 12, 9)),
      ],
      82 + 22.5 * index,
      -206,
    ),
  ),
  inked(WOOD, rect(60, -254, 224, 7) + rect(60, -206, 224, 7)),
  put(SAINT_GEORGE, 214, -300, 0.9),
  put(flag, 112, -324, 0.8, -0.06),
  sign("FIADO SÓ|AMANHÃ", 24, -276, 8.5, WHITE, RED, -0.06),
  // Sausages, cured by the traffic.
  line("M300-272h60", INK, 2),
  ...[308, 330, 352].map((x) => tube(MAROON, `M${x}-266v16m0 9v16`, 6)),
  put(fanCage, FAN.x, FAN.y - 10, 0.8),
  put(JUKEBOX, 398, -84),
  inked(WOOD, box(-356, -290, 92, 76)),
  inked("#33413b", rect(-350, -284, 80, 64)),
  put(crate(RED), -396, -88),
  put(crate(YELLOW), -392, -118),
  put(crate(RED), -398, -148),
  ...counter,
  put(barStool, 262, -44),
  put(barStool, 330, -44),
];

function regulars(ambience: Ambience): Drawing {
  const dressed = (looks: Looks): Looks => inWeather(ambience, looks, true);
  const table = (bottles: number): Drawing => [
    ...plasticTable(YELLOW),
    ...times(bottles, (index) => put(beer, 36 - 20 * index, -62, 0.8)),
  ];
  const seated = (who: Drawing): Drawing => [put(plasticChair(YELLOW), -58), put(who, -58, -22, 0.9)];
  const drinking: Looks = { right: [44, -66], holds: [put(glass, 2, 2)] };
  const tables: Record<TimeOfDay, Drawing> = {
    morning: [
      ...table(0),
      put(plasticChair(YELLOW), 0, -96, 0.9, Math.PI),
      put(extra("sloth", TEAL, dressed({ face: "asleep" })), -50, 22, 0.85, -1.5),
    ],
    afternoon: [
      ...seated(extra("frog", WHITE, dressed({ wears: grandad, face: "blank", look: 1, ...drinking }))),
      ...table(1),
    ],
    dusk: [...seated(extra("dog", SKY, dressed({ face: "laughing", ...drinking }))), ...table(2)],
    night: [
      ...seated(extra("dog", SKY, dressed({ face: "wailing", ...drinking }))),
      ...table(4),
      put(beer, 20, 6, 0.8, 1.5),
    ],
  };
  const isBusy = ambience.time === "dusk" || ambience.time === "night";
  return [
    put(tables[ambience.time], -166, -50, 0.74),
    when(
      isBusy,
      put(extra("caiman", YELLOW, dressed({ wears: panama, ...drinking })), -330, -30, 0.7),
      put(
        extra(
          "jaguar",
          NAVY,
          dressed({ face: ambience.time === "night" ? "asleep" : "glad", look: -1, wears: peakedCap(ORANGE) }),
        ),
        330,
        -92,
        0.66,
      ),
    ),
    when(!isBusy, put(strayAsleep, -330, -24, 0.8)),
  ];
}

export const place: Place = {
  openings: [{ ...DOOR, y: DOOR.y + 14, height: DOOR.height - 60 }],
  scenery: (ambience) => {
    const { time, weather } = ambience;
    return [
      sky(ambience, -160, -252),
      lit(ambience, [
        inked(PINK, rect(-260, -204, 70, 70)),
        inked(TEAL, rect(-190, -186, 90, 52)),
        inked(BLUE, "M-240-204-242-218H-216L-218-204Z"),
        flat(NAVY, rect(-226, -188, 18, 20)),
        inked(weather === "snow" ? WHITE : "#85838f", rect(-260, -136, 160, 40)),
        put(beetle(ORANGE), -146, -120, 0.45),
        when(weather === "snow", put(snowman, -226, -106, 0.9)),
      ]),
      when(isLampLit(ambience), flat(YELLOW, rect(-226, -188, 18, 20))),
      mist(ambience),
      lit(
        ambience,
        [
          ...ROOM,
          writing(MENUS[time], -310, -252, 9.5, FUR),
          when(weather !== "heat", put(fanBlades(1), FAN.x, FAN.y - 10, 0.8)),
          when(weather === "snow", icicles(DOOR.x, DOOR.x + DOOR.width, DOOR.y + 14)),
          when(weather === "heat", sign("TRINCANDO!", 156, -100, 12, SKY, NAVY, -0.04)),
          when(isWet(ambience), puddle(-176, -84, weather === "storm" ? 1.7 : 1), put(bucket, 206, -6, 0.9)),
          ...regulars(ambience),
        ],
        INDOORS,
      ),
      when(
        time === "night",
        bunting(-440, -20, -368, [RED, YELLOW, GREEN, BLUE]),
        bunting(-20, 440, -368, [GREEN, BLUE, RED, YELLOW]),
      ),
      ...BULBS.flatMap((x) => [
        line(`M${x} -${FAR}V-352`, INK, 2),
        when(isLampLit(ambience), glow(x, -342, 70)),
        inked(isLampLit(ambience) ? "#fff3b8" : FUR, oval(x, -342, 8, 10)),
      ]),
    ];
  },
  motion: (ambience, seconds) => {
    const { time, weather } = ambience;
    // A storm always takes the match off the air.
    const picture: Drawing =
      weather === "storm"
        ? [
            flat(GREY, box(-35, -25, 70, 48, 5)),
            line(
              row(-18, 18, 9, (y) => `M-30 ${y}l15 ${3 * Math.sin(seconds * 5 + y)} 15-3 15 3 15-3`),
              SLATE,
              2,
            ),
          ]
        : [
            flat(GREEN, box(-35, -25, 70, 48, 5)),
            line(`M0-24V22${oval(0, -1, 9)}`, WHITE, 1.4),
            flat(YELLOW, rect(20 * Math.sin(seconds) - 12, -8, 6, 12)),
            flat(BLUE, rect(18 * Math.sin(seconds - 0.7) + 6, -2, 6, 12)),
            flat(WHITE, oval(26 * Math.sin(seconds + 0.4), 6 + 8 * Math.sin(seconds * 2.3), 2.6)),
          ];
    const rise = (seconds * 0.4) % 1;
    return [
      put(picture, SCREEN.x, SCREEN.y),
      when(weather === "heat", put(fanBlades(seconds * 14), FAN.x, FAN.y - 10, 0.8)),
      when(isWet(ambience), leak(206, -6, seconds)),
      when(time === "night", put(note, 380 - 20 * rise, -226 - 50 * rise, 0.5 * Math.sin(Math.PI * rise))),
      put(cockroach, ((seconds * 60) % 2400) - 700, 44, 0.8),
    ];
  },
};
