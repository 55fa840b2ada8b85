// What an ending's picture is made of. The origin is its top left corner.
import type { Age } from "@core/pet";
import { box, type Drawing, flat, inked, line, oval, type Part, put } from "../art/drawing.ts";
import { ghost } from "../art/furniture.ts";
import { BROWN, FUR, GREY, INK, ORANGE, WHITE, WOOD, YELLOW } from "../art/palette.ts";
import { rect } from "../places/shapes.ts";
import { writing } from "../places/writing.ts";
import type { Build } from "../rabbit/builds.ts";
import type { Pose } from "../rabbit/pose.ts";

export const ENDING_SIZE = { width: 480, height: 360 };

export interface Deceased {
  readonly name: string;
  readonly age: Age;
  readonly destiny?: string | null;
}

/** The rabbit, among the drawings. */
export interface Cameo {
  readonly build: Build;
  readonly pose: Pose;
  readonly x: number;
  readonly y: number;
  readonly size?: number;
  readonly turn?: number;
  /** Makes a statue of him, in this colour. */
  readonly metal?: string;
}

/** From back to front. */
export type Picture = (name: string, build: Build) => readonly (Part | Cameo)[];

export const PALLOR = "#d6dbe0";

/** A colour from this height down. */
export function wash(colour: string, top = 0): Part {
  return flat(colour, rect(0, top, ENDING_SIZE.width, ENDING_SIZE.height));
}

export function ground(colour: string, top: number): Part {
  return inked(colour, rect(-9, top, ENDING_SIZE.width + 18, ENDING_SIZE.height));
}

const sceneryParts = new WeakSet<Part | Cameo>();

/** Keeps parts out of the ending's silhouette, where they would swallow the figures. */
export function scenery(...parts: Part[]): Part[] {
  for (const part of parts) sceneryParts.add(part);
  return parts;
}

export function isScenery(part: Part | Cameo): boolean {
  return sceneryParts.has(part);
}

/** A burst of light that fills the picture. */
export function rays(colour: string, x: number, y: number): Part {
  const ray = flat(colour, "M0 0-70-620H70Z");
  return put(
    Array.from({ length: 14 }, (_, index) => put([ray], 0, 0, 1, (index * Math.PI) / 7)),
    x,
    y,
  );
}

/** Copies of a drawing, each at an x, a y, a size and perhaps a turn. */
export function strewn(drawing: Drawing, ...places: readonly (readonly number[])[]): Part {
  return put(places.map(([x, y, size, turn]) => put(drawing, x, y, size, turn)));
}

/** His name in capitals, as large as fits in `width`. One with letters that `writing` lacks becomes R.I.P. */
export function inscription(name: string, x: number, y: number, width: number, height: number, colour = INK): Part {
  const capitals = name.toUpperCase();
  const text = /^(?:[A-Z0-9 .,!?$+-]|\p{M})+$/u.test(capitals.normalize("NFD")) ? capitals : "R.I.P.";
  return writing(text, x, y, Math.min(height, width / (0.88 * text.length)), colour);
}

/** His ghost has kept his hat. */
export function ghostOf({ headgear = [] }: Build): Drawing {
  return [...ghost, ...ghost, line("M-5 5Q0 10 5 5", INK, 1.6), put(headgear, 0, -1, 0.36)];
}

export const halo: Drawing = [line(oval(0, 0, 24, 7), INK, 9), line(oval(0, 0, 24, 7), YELLOW, 4.5)];
/** From its root, pointing right. */
export const wing: Drawing = [inked(WHITE, "M0 0Q8-34 46-36Q48-24 36-20Q44-10 28-7Q32 4 16 3Q12 10 0 0Z")];
export const candle: Drawing = [
  flat("#fff3b855", oval(0, -92, 20)),
  inked(GREY, "M-3-46V-8L-14 0H14L3-8V-46L11-50H-11Z"),
  inked(FUR, box(-6, -82, 12, 32, 2)),
  inked(ORANGE, "M0-102Q10-86 0-84Q-10-86 0-102Z"),
];

/** The side of an open coffin on its trestles. He lies in it at 64 above the origin. */
export const coffin: Drawing = [
  line("M-84-44-100 0M-84-44-68 0M84-44 68 0M84-44 100 0", INK, 7),
  inked(BROWN, "M-122-92H122L112-40H-112Z"),
  inked(WOOD, box(-127, -98, 254, 11)),
  line("M-84-72v9h26v-9M58-72v9h26v-9M0-80V-50M-10-70H10", YELLOW, 4),
];
