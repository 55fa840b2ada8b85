// The looks and the marks of a comic that he needs when he is out: on a visit, and in an incident.

import { box, type Drawing, flat, inked, line, oval, type Part, put, tube } from "../art/drawing.ts";
import { BLUE, FUR, GREEN, GREY, INK, RED, WHITE, WOOD, YELLOW } from "../art/palette.ts";
import { banknote } from "../art/props.ts";
import { cloud, drop, snore, twinkle } from "../art/signs.ts";
import { character } from "../cast/characters.ts";
import { blush } from "../rabbit/features.ts";
import { ears, hands, orbit, type Pose, stream } from "../rabbit/pose.ts";
import { sunglasses } from "./folk.ts";
import { desk } from "./props.ts";
import { merged, rect, scatter, times } from "./shapes.ts";
import { writing } from "./writing.ts";

export const PROUD: Pose = { eyes: "happy", mouth: "grin", wears: blush, ...ears(0.2, 0), ...hands(-66, -40) };
export const SMUG: Pose = { lids: 0.5, scowl: 0.3, tilt: -0.1, lookX: 0.6 };
export const SHOCKED: Pose = {
  lids: 0,
  pupils: 2.4,
  mouth: "open",
  squash: -0.06,
  ...ears(0.12, -0.3),
  ...hands(-66, -20),
};
export const HOWLING: Pose = { eyes: "squeezed", mouth: "wail", ...ears(0.6, -0.3), ...hands(-70, -30) };
export const GLUM: Pose = { lids: 0.5, scowl: -0.4, mouth: "flat", ...ears(0.9, 1.2) };
export const DAZED: Pose = {
  eyes: "dizzy",
  mouth: "tongue",
  tilt: 0.2,
  ...ears(0.9, 1.1),
  signs: orbit(twinkle, 0.2, 0.5),
};
export const MUNCHING: Pose = { mouth: "full", lids: 0.1, wears: blush };
export const DOZING: Pose = {
  eyes: "shut",
  mouth: "open",
  tilt: 0.35,
  ...ears(0.7, 1.2),
  signs: stream(snore, 1.1, [60, -50, 40, -60], 0.7),
};
export const AWED: Pose = { lids: 0, pupils: 9, scowl: -0.6, mouth: "open", wears: blush, ...hands(-8, 20) };
export const RUNNING: Pose = {
  y: -16,
  lean: 0.25,
  lookX: 1,
  leftFoot: 34,
  rightFoot: 14,
  leftEar: 0.9,
  leftFlop: 0.5,
  rightEar: -0.6,
  rightFlop: -0.6,
  ...hands(-64, 16, 66, -6),
};
/** At any age, his shoulders clear a desk or a table. */
export const AT_TABLE: Pose = { neckAt: 92, ...hands(-44, 16) };

export const shades: Drawing = [put(sunglasses, 0, 4, 1.7)];
export const sweat: Drawing = [
  put(drop, -62, -34, 0.45, -0.5),
  put(drop, 64, -44, 0.4, 0.5),
  put(drop, 72, -12, 0.3, 0.9),
];
export const tears: Drawing = [tube(BLUE, "M-24 4q-8 16-4 36M26 6q8 16 4 34", 5)];

/** One of the recurring characters, at rest. They face left unless `size` is negative. */
export function cameo(id: string, face: string, x: number, size = 0.9, prop?: string, y = 0): Part {
  return put(character(id, face, prop, 1), x, y, size);
}

/** A speech balloon around a picture. Its tail points down, to the left if `side` is -1. */
export function balloon(inside: Drawing, x: number, y: number, side: -1 | 1, width = 42): Part {
  return put(
    [
      merged(WHITE, oval(0, 0, width, 30), `M${side * 8} 24 ${side * width * 0.85} 46 ${side * width * 0.65} 16Z`),
      ...inside,
    ],
    x,
    y,
  );
}

/** A noise, in the fat letters of a comic. */
export function noise(text: string, x: number, y: number, height = 26, turn = -0.15): Part {
  return put([writing(text, 0, 0, height, INK, 4.4), writing(text, 0, 0, height, YELLOW, 2.1)], x, y, 1, turn);
}

/** The lines behind something that moves to the right. */
export function whoosh(x: number, y: number, turn = 0): Part {
  return put([line("M0-26H-50M8 0H-74M0 26H-44")], x, y, 1, turn);
}

export function sheet(x: number, y: number, turn: number, ...contents: Part[]): Part {
  return put([inked(WHITE, rect(-36, -46, 72, 92)), ...contents], x, y, 1, turn);
}

export const paperPlane: Drawing = [inked(WHITE, "M26 0-24-14-14 0-22 14Z"), line("M26 0H-14", INK, 2)];

export function confetti(seconds = 0): Drawing {
  return [RED, YELLOW, BLUE, GREEN].map((colour, batch) =>
    line(
      times(
        8,
        (index) =>
          `M${scatter(index * 4 + batch) * 440 - 220} ${((scatter(index * 4 + batch + 50) * 240 + seconds * 50) % 240) - 300}l${index % 2 ? 6 : -5} 5`,
      ).join(""),
      colour,
      5,
    ),
  );
}

export const dominoTable: Drawing = [
  inked(GREY, rect(-14, -56, 28, 56)),
  inked(GREY, box(-70, -68, 140, 14, 5)),
  ...[-44, -22, 0, 22, 44].map((x) =>
    put(
      [
        inked(WHITE, box(-8, -28, 16, 28, 2)),
        line("M-7-14H7", INK, 1.5),
        flat(INK, oval(0, -21, 2) + oval(-3, -9, 1.7) + oval(3, -5, 1.7)),
      ],
      x,
      -68,
    ),
  ),
];

export const cue: Drawing = [tube(WOOD, "M-70 0H110", 3), line("M107 0h5", BLUE, 4)];

export const cash: Drawing = [-0.5, 0, 0.5].map((turn) =>
  put([put(banknote, 0, -20, 0.85, Math.PI / 2)], 0, 0, 1, turn),
);

export const smoke: Drawing = cloud(GREY);

export const halo: Drawing = [tube(YELLOW, oval(0, 0, 26, 7), 3)];

/** With his feet under it. */
export const schoolDesk: Part = put([inked(FUR, oval(-21, -7, 19, 10) + oval(21, -7, 19, 10)), put(desk, 0, 6, 1.2)]);
