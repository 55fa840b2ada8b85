// The neighbourhood's extras: one body, with a head for each animal. The origin is between the feet, and they are about 130 tall.
import { box, type Drawing, flat, inked, line, oval, type Part, put, tube } from "../art/drawing.ts";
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
  SLATE,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import { drop } from "../art/signs.ts";
import { type Ambience, isWet } from "./place.ts";
import { merged, times } from "./shapes.ts";

const SKULL = oval(0, 0, 33, 29);
const NOSE = flat(INK, oval(0, 6, 5, 3.5));
const ring = (radius: number, size: number): string[] =>
  times(10, (index) => oval(radius * Math.sin(index * 0.628), radius * 0.9 * Math.cos(index * 0.628), size));

/** Each is its coat, what goes under the face, and what goes over it. */
const ANIMALS = {
  mouse: [
    GREY,
    [
      inked(GREY, oval(-28, -25, 17) + oval(28, -25, 17)),
      flat(PINK, oval(-29, -26, 10) + oval(29, -26, 10)),
      inked(GREY, SKULL),
    ],
    [NOSE, line("M-24 8-42 4M-24 13-42 16M24 8 42 4M24 13 42 16", INK, 1.6)],
  ],
  dog: [
    AMBER,
    [
      inked(AMBER, SKULL),
      inked(BROWN, "M-20-25Q-48-24-42 12Q-28 12-20-25ZM20-25Q48-24 42 12Q28 12 20-25Z"),
      flat(FUR, oval(0, 14, 17, 13)),
    ],
    [flat(INK, oval(0, 6, 7, 5))],
  ],
  frog: [
    GREEN,
    [merged(GREEN, oval(0, 4, 38, 25), oval(-13, -14, 15), oval(13, -14, 15))],
    [flat(INK, oval(-3, 6, 1.3) + oval(3, 6, 1.3))],
  ],
  monkey: [
    BROWN,
    [
      inked(WOOD, oval(-35, 0, 10) + oval(35, 0, 10)),
      inked(BROWN, SKULL),
      flat("#f0c79a", oval(-11, -7, 14) + oval(11, -7, 14)),
      flat("#f0c79a", oval(0, 12, 21, 15)),
    ],
    [flat(INK, oval(-3, 6, 1.6) + oval(3, 6, 1.6))],
  ],
  sheep: [
    FUR,
    [
      merged(WHITE, SKULL, ...ring(29, 11)),
      inked("#e8c7b0", oval(-36, 2, 11, 6) + oval(36, 2, 11, 6)),
      inked("#e8c7b0", oval(0, 3, 25, 26)),
    ],
    [line("M-4 5 0 9 4 5", INK, 2)],
  ],
  jaguar: [
    YELLOW,
    [
      inked(YELLOW, oval(-24, -24, 10) + oval(24, -24, 10)),
      inked(YELLOW, SKULL),
      flat(
        BROWN,
        oval(0, -22, 3.5) +
          oval(-26, 4, 3.5) +
          oval(26, 4, 3.5) +
          oval(-21, 15, 2.5) +
          oval(21, 15, 2.5) +
          oval(-11, -23, 2) +
          oval(11, -23, 2),
      ),
      flat(WHITE, oval(0, 15, 15, 12)),
    ],
    [inked(PINK, "M-5 4H5L0 10Z")],
  ],
  sloth: [
    "#a89078",
    [inked("#a89078", SKULL), flat("#f1e2c8", oval(0, 3, 27, 22)), line("M-10-8-27 3M10-8 27 3", BROWN, 11)],
    [NOSE],
  ],
  toucan: [
    SLATE,
    [inked(SLATE, SKULL), flat(WHITE, oval(0, 5, 26, 22))],
    [
      inked(ORANGE, "M-6 4Q30-12 62 20Q24 28-6 20Z"),
      flat(INK, "M48 8Q57 13 62 20L48 22Z"),
      line("M-4 14Q24 12 50 19", INK, 2),
    ],
  ],
  caiman: [
    "#6f9a4a",
    [merged("#6f9a4a", oval(0, 0, 30, 27), box(0, 0, 62, 26, 11), oval(52, 1, 7))],
    [inked(WHITE, "M22 17l4 7 4-7 4 7 4-7 4 7 4-7 4 7 4-7Z"), flat(INK, oval(53, 1, 2))],
  ],
  possum: [
    SLATE,
    [
      inked(INK, oval(-25, -25, 12) + oval(25, -25, 12)),
      inked(FUR, "M0 32Q-36 14-33-8T0-29 33-8 0 32Z"),
      flat(INK, "M-5-29H5L0-12Z"),
      line("M-23-7H23", "#77738a", 20),
    ],
    [inked(PINK, oval(0, 7, 5, 4))],
  ],
  hamster: [
    ORANGE,
    [
      inked(PINK, oval(-21, -26, 8) + oval(21, -26, 8)),
      merged(ORANGE, SKULL, oval(-22, 12, 18), oval(22, 12, 18)),
      flat(FUR, oval(-19, 15, 15, 12) + oval(19, 15, 15, 12)),
      flat(FUR, oval(0, 15, 16, 12)),
    ],
    [inked(PINK, oval(0, 6, 4, 3))],
  ],
} satisfies Record<string, readonly [string, Drawing, Drawing]>;

export type Animal = keyof typeof ANIMALS;

const WHITES = inked(WHITE, oval(-11, -8, 9, 10) + oval(11, -9, 10, 11));
const pupils = (look: number, size = 3.4): Part =>
  flat(INK, oval(-10 + 4 * look, -7, size) + oval(10 + 4 * look, -8, size));
const SMILE = line("M-10 15Q0 23 10 15");
const LAUGH = inked(MAROON, "M-12 13Q0 16 12 13Q10 27 0 27T-12 13Z");

const FACES = {
  glad: (look: number): Drawing => [WHITES, pupils(look), SMILE],
  blank: (look: number): Drawing => [WHITES, pupils(look), line("M-20-11H-2M1-12H21M-7 18H7")],
  cross: (look: number): Drawing => [
    WHITES,
    pupils(look),
    line("M-22-22-3-13M22-23 3-14", INK, 5),
    line("M-10 21Q0 13 10 21"),
  ],
  shocked: (look: number): Drawing => [WHITES, pupils(look, 1.8), inked(MAROON, oval(0, 20, 6, 8))],
  sad: (look: number): Drawing => [WHITES, pupils(look, 4.5), line("M-22-16-6-23M22-17 6-24M-10 21Q0 13 10 21")],
  laughing: (): Drawing => [line("M-19-4Q-11-17-3-4M3-4Q11-17 19-4"), LAUGH],
  wailing: (): Drawing => [
    tube(BLUE, "M-17-4Q-44-16-52 22M17-4Q44-16 52 22", 3),
    line("M-19-13-5-7-19-2M19-13 5-7 19-2"),
    inked(MAROON, "M-14 26Q-14 11 0 11T14 26Z"),
  ],
  asleep: (): Drawing => [line("M-19-7Q-11 1-3-7M3-7Q11 1 19-7"), inked(MAROON, oval(0, 18, 4))],
} satisfies Record<string, (look: number) => Drawing>;

type Hand = readonly [x: number, y: number];

export interface Looks {
  readonly face?: keyof typeof FACES;
  /** Where the eyes point, from -1 to 1. */
  readonly look?: number;
  /** Each hand, from the feet. */
  readonly left?: Hand;
  readonly right?: Hand;
  /** From the centre of the head, and from the right hand. */
  readonly wears?: Drawing;
  readonly holds?: Drawing;
}

export const ARMS_UP: Looks = { left: [-46, -96], right: [46, -96] };

export function headOf(animal: Animal, { face = "glad", look = 0, wears = [] }: Looks = {}): Drawing {
  const [, under, over] = ANIMALS[animal];
  return [...under, ...FACES[face](look), ...over, ...wears];
}

export function extra(animal: Animal, shirt: string, looks: Looks = {}): Drawing {
  const { left = [-33, -28], right = [33, -28], holds = [] } = looks;
  const [coat] = ANIMALS[animal];
  const arm = ([x, y]: Hand, side: number): Part =>
    tube(coat, `M${side * 20} -54Q${(side * 34 + x) / 2} ${(y - 44) / 2} ${x} ${y}`, 7);
  return [
    inked(coat, oval(-15, -6, 14, 7) + oval(15, -6, 14, 7)),
    inked(shirt, "M-25-12Q-31-66 0-68Q31-66 25-12Q0-5-25-12Z"),
    arm(left, -1),
    put(headOf(animal, looks), 0, -92),
    put(holds, ...right),
    arm(right, 1),
  ];
}

export const spectacles: Drawing = [line(`${oval(-12, -8, 12)}${oval(12, -8, 12)}`, MAROON, 3)];
export const granny: Drawing = [
  inked("#d9d4e6", oval(0, -42, 12)),
  inked("#d9d4e6", "M-31-12Q-28-36 0-36T31-12Q14-26 0-24Q-14-26-31-12Z"),
  ...spectacles,
];
export const grandad: Drawing = [
  inked(SLATE, "M-32-18Q-26-42 6-38Q30-34 42-18Z"),
  inked(WHITE, "M0 9Q-14 4-22 18Q-8 20 0 13Q8 20 22 18Q14 4 0 9Z"),
];
export const panama: Drawing = [
  inked(FUR, oval(0, -24, 40, 7)),
  inked(FUR, "M-22-25-18-48Q0-42 18-48L22-25Z"),
  line("M-20-29H20", RED, 5),
];
export const sunglasses: Drawing = [
  inked(INK, "M-25-15H25L22-1H5L0-10-5-1H-22Z"),
  line("M-18-10l4 4M10-10l4 4", WHITE, 1.6),
];

export function peakedCap(colour: string): Drawing {
  return [inked(colour, "M8-20H48Q44-30 22-29Z"), inked(colour, "M-28-20Q-26-42 0-42T28-20Z")];
}

/** From the hand that holds it. */
function umbrella(colour: string): Drawing {
  return [
    line("M0 8V-100"),
    inked(colour, "M-62-76Q-54-118 0-118T62-76Q46-88 31-76Q16-88 0-76Q-16-88-31-76Q-46-88-62-76Z"),
    line("M-31-76Q-26-108 0-118Q26-108 31-76", INK, 2),
  ];
}

export const woollyHat: Drawing = [
  inked(RED, "M-29-22Q-26-50 0-50T29-22Z"),
  inked(WHITE, box(-32, -29, 64, 11, 5) + oval(0, -55, 7)),
];
const SWEAT: Drawing = [put(drop, -36, -18, 0.32, -0.4), put(drop, 38, -8, 0.26, 0.4)];

/** Dresses someone for the weather. Under a roof nobody needs an umbrella. */
export function inWeather(ambience: Ambience, looks: Looks = {}, isSheltered = false): Looks {
  const wears = looks.wears ?? [];
  if (ambience.weather === "snow") return { ...looks, wears: [...wears, ...woollyHat] };
  if (ambience.weather === "heat") return { ...looks, wears: [...wears, ...SWEAT] };
  if (!isWet(ambience) || isSheltered) return looks;
  const isBlown = ambience.weather === "storm";
  return {
    ...looks,
    face: isBlown ? "shocked" : "sad",
    right: [38, -62],
    holds: [put(umbrella(isBlown ? YELLOW : RED), 0, 0, 1, isBlown ? 0.7 : -0.2)],
  };
}
