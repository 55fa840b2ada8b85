// A classroom of a state school: oil paint half-way up the wall, a floor of broken tiles, and a roof that lets the rain in.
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
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import { backpack } from "../art/things.ts";
import { type Animal, extra, grandad, granny, inWeather, type Looks, peakedCap, spectacles } from "./folk.ts";
import { type Ambience, FAR, HORIZON, isLampLit, isWet, type Place, type TimeOfDay } from "./place.ts";
import { bucket, desk, fanBlades, fanCage, flag, icicles, leak, puddle, sign, snowman } from "./props.ts";
import { merged, rect, row, scatter, stripe, times, when } from "./shapes.ts";
import { INDOORS, lit, mist, sky, wallWith } from "./sky.ts";
import { writing } from "./writing.ts";

const WINDOW = { x: -228, y: -292, width: 128, height: 104 };
const FAN = { x: 214, y: -300 };
const CHALK = "#f2f6ea";
const BUCKETS = { rain: [-112], storm: [-112, 104, 262] };

const MAP: Drawing = [
  inked("#cfeaf7", rect(-40, -40, 80, 80)),
  inked(
    GREEN,
    "M-32-12-24-17-23-26-14-24-10-32-4-26 4-30 8-21 22-17 33-11 31-3 24 4 22 16 10 21 8 28 2 35-6 28 0 21-7 14-9 4-18-4-26-4Z",
  ),
  flat(RED, oval(13, 15, 3)),
];
const SKELETON: Drawing = [
  tube(SLATE, "M-22 0H22M0 0V-60", 3),
  tube(FUR, "M0-112V-62M-15-100H15M-14-90H14M-11-80H11M-8-60-12-16M8-60 12-16M-17-106-28-72M17-106 34-118 30-140", 3),
  inked(FUR, oval(0, -64, 13, 6)),
  merged(FUR, oval(0, -134, 17, 15), box(-9, -128, 18, 16)),
  flat(INK, oval(-7, -134, 4.5) + oval(7, -134, 4.5)),
  line("M-4-120v6M3-120v6", INK, 1.6),
  put(peakedCap(RED), 0, -130, -0.62),
];
const CLAY_FILTER: Drawing = [
  tube(WOOD, "M-18-44-22 0M18-44 22 0M-26-46H26", 4),
  inked("#c9653a", box(-19, -84, 38, 34, 9)),
  inked("#c9653a", "M-18-84Q-22-114 0-114T18-84Z"),
  inked("#c9653a", oval(0, -117, 5, 4)),
  line("M-17-98H17", FUR, 3),
  tube(WHITE, "M0-64v6", 2),
  inked(BLUE, box(20, -62, 12, 13, 2)),
];
const BEAN: Drawing = [
  line("M0-14Q-5-26 2-34", GREEN, 3),
  inked(GREEN, oval(7, -35, 6, 3)),
  inked(WHITE, "M-8-15H8L6 0H-6Z"),
];

const shards = (seed: number): string =>
  times(90, (index) => {
    const [x, y] = [scatter(index + seed) * 1100 - 550, HORIZON + 12 + scatter(index + seed + 300) * 230];
    return `M${x} ${y}l${9 + (index % 7)} -3 ${index % 2 ? 4 : -5} 7-11 1Z`;
  }).join("");

const ROOM: Drawing = [
  flat("#f6e7b4", wallWith([WINDOW], -FAR, HORIZON)),
  inked("#5aa0c8", stripe(-168, HORIZON)),
  inked("#b8563f", stripe(HORIZON, FAR)),
  flat("#cf6f52", shards(0)),
  flat("#9c4433", shards(700)),
  flat("#e8b84a", shards(1400).split("Z").slice(0, 22).join("Z")),
  // Pierced bricks, the plaster that fell, and the alphabet as far as the budget went.
  inked("#e09a62", stripe(-392, -352)),
  flat(
    BROWN,
    row(-700, 700, 40, (x) => `M${x} -386l14 14-14 14-14-14Z`),
  ),
  inked("#d98a5a", "M-92-160l22-4 10 12-6 16-20 2-10-12Z"),
  line("M-96-148h34M-80-162v14M-72-148v12", BROWN, 1.6),
  ...[..."ABCDEF?"].map((letter, index) =>
    sign(
      letter,
      -60 + 33 * index,
      -324 + (index === 4 ? 5 : 0),
      12,
      [PINK, YELLOW, TEAL, ORANGE][index % 4],
      INK,
      index === 4 ? 0.5 : 0,
    ),
  ),
  tube(SLATE, `${rect(WINDOW.x, WINDOW.y, WINDOW.width, WINDOW.height)}M-228-257h128M-228-222h128M-164-292v104`, 2),
  line("M-152-250l14 10-6 12M-138-240l16-6", WHITE, 1.6),
  inked(FUR, box(-236, -188, 144, 9)),
  put(BEAN, -118, -188),
  put(BEAN, -140, -188, 0.7),
  inked(WOOD, box(-78, -302, 252, 134)),
  inked("#2f6b4f", rect(-69, -293, 234, 116)),
  flat("#ffffff14", oval(0, -220, 56, 24) + oval(110, -262, 40, 18)),
  inked(WOOD, box(-84, -174, 264, 8)),
  line("M126-178h12", WHITE, 4),
  put(flag, 212, -222, 0.95, 0.05),
  put(MAP, 300, -250),
  put(CLAY_FILTER, 392, -92),
  sign("MERENDA|BOLACHA", 392, -262, 9),
  inked(FUR, rect(-424, -296, 96, 196)),
  inked(TEAL, rect(-415, -287, 78, 187)),
  sign("3 B", -376, -256, 12),
  inked(GREY, oval(-348, -190, 5)),
  put(SKELETON, -282, -96, 1.05),
  put(fanCage, FAN.x, FAN.y),
  put(backpack, 246, -102, 0.7, 0.2),
];

const LESSONS: Record<TimeOfDay, Drawing> = {
  morning: [
    writing("2+2=22", 106, -268, 17, CHALK),
    writing("7X8=|SEI LÁ", 112, -218, 14, YELLOW),
    line(`${oval(-36, -236, 16)}M-42-250q-8-30 2-30t4 28M-32-252q4-30 12-26t-6 30M-42-238v1M-31-238v1`, CHALK, 2),
  ],
  afternoon: [
    writing("1500", 112, -272, 17, CHALK),
    line("M76-214H146L136-198H88ZM110-214V-254Q136-238 110-222M70-192q8-7 16 0t16 0 16 0 16 0 16 0", CHALK, 2.2),
    writing("ERROU|O|CAMINHO", -22, -250, 11, YELLOW),
  ],
  dusk: [
    writing("AMANHÃ|TEM|PROVA", 112, -240, 16, CHALK),
    line(`${oval(-34, -250, 18)}M-44-256l6 6m0-6-6 6M-30-256l6 6m0-6-6 6M-42-240h16`, PINK, 2.2),
  ],
  night: [
    writing("VOVÔ VIU|A UVA", 104, -258, 14, CHALK),
    writing("E COMEU", 108, -206, 11, YELLOW),
    line(oval(-40, -258, 7) + oval(-26, -258, 7) + oval(-33, -245, 7), PURPLE, 2.4),
  ],
};

type Pupil = readonly [Animal, Looks];

/** From left to right. The night class is for those who left school sixty years ago. */
const PUPILS: Record<TimeOfDay, readonly (Pupil | undefined)[]> = {
  morning: [
    ["monkey", { face: "laughing" }],
    ["mouse", { wears: spectacles, look: 1, right: [40, -130] }],
    ["frog", { face: "blank", look: -1 }],
  ],
  afternoon: [
    ["caiman", { face: "blank" }],
    ["sloth", { face: "asleep" }],
    ["jaguar", { look: -1, wears: peakedCap(PURPLE) }],
  ],
  dusk: [undefined, ["possum", { face: "blank", look: 1 }], undefined],
  night: [
    ["toucan", { wears: grandad }],
    ["sheep", { wears: granny, look: 1 }],
    ["dog", { wears: grandad, face: "asleep" }],
  ],
};
const SEATS = [
  [-338, -22],
  [-186, -52],
  [322, -34],
] as const;

function pupils(ambience: Ambience): Drawing {
  return SEATS.map(([x, y], seat) => {
    const pupil = PUPILS[ambience.time][seat];
    // In a storm the one under the hole in the roof has brought an umbrella.
    const isDry = !(ambience.weather === "storm" && seat === 1);
    const sitter = pupil
      ? [put(extra(pupil[0], WHITE, inWeather(ambience, pupil[1], isDry)), 0, -14), line("M-14-70H14", NAVY, 4)]
      : [];
    return put([...sitter, ...desk, inked(AMBER, box(-30, -70, 34, 6, 1))], x, y, 0.72);
  });
}

function bucketsOf({ weather }: Ambience): readonly number[] {
  return weather === "rain" || weather === "storm" ? BUCKETS[weather] : [];
}

export const place: Place = {
  openings: [WINDOW],
  scenery: (ambience) => {
    const { time, weather } = ambience;
    const leaves = weather === "snow" ? WHITE : GREEN;
    const lamp = (x: number): Drawing => [
      when(isLampLit(ambience), flat("#fffbd026", `M${x - 50}-340h100l90 330h-280Z`)),
      inked(isLampLit(ambience) ? "#fffbd0" : GREY, box(x - 50, -348, 100, 9, 4)),
    ];
    return [
      sky(ambience, -192, -276),
      lit(ambience, [
        merged(leaves, oval(-112, -214, 26), oval(-140, -196, 20)),
        inked(FUR, rect(-240, -204, 90, 30)),
        flat(ORANGE, oval(-118, -222, 4, 5) + oval(-134, -204, 4, 5)),
      ]),
      mist(ambience),
      lit(
        ambience,
        [
          ...ROOM,
          ...LESSONS[time],
          when(
            time === "morning" && (weather === "clear" || weather === "heat"),
            flat("#fff7c040", "M-228-188H-100L30-10H-150Z"),
          ),
          when(weather === "snow", icicles(-234, -92, -179), put(snowman, -196, -188, 0.8)),
          when(weather === "fog", writing("BURRO", -164, -240, 14, "#8e979e")),
          when(
            weather !== "heat",
            put(fanBlades(0.4), FAN.x, FAN.y),
            line(`M${FAN.x - 28} ${FAN.y - 8}l-16-24 30 4M${FAN.x - 44} ${FAN.y - 32}l24 12`, GREY, 1.4),
          ),
          when(isWet(ambience), flat("#7d8a5a55", "M-150-352q4 40 24 30t22 16 22-46Z"), puddle(-96, -34, 0.9)),
          ...bucketsOf(ambience).map((x) => put(bucket, x, -40, 0.9)),
          ...pupils(ambience),
        ],
        INDOORS,
      ),
      ...[-170, 300].flatMap(lamp),
    ];
  },
  motion: (ambience, seconds) => [
    when(
      ambience.weather === "heat",
      put(fanBlades(seconds * 14), FAN.x, FAN.y),
      line(`M${FAN.x - 26} ${FAN.y + 10}q-14 ${8 * Math.sin(seconds * 12)}-34 8`, RED, 3),
    ),
    ...bucketsOf(ambience).map((x) => leak(x, -40, seconds)),
  ],
};
