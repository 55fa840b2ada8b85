// What several characters share.
import type { Tone } from "@core/shell/speaker";
import { type Drawing, inked, line, oval, put } from "../../art/drawing.ts";
import { INK } from "../../art/palette.ts";

export function paw(colour: string): Drawing {
  return [inked(colour, oval(0, 0, 9.5))];
}

export function wingTip(colour: string): Drawing {
  return [inked(colour, "M-9 6Q-16-6-9-9Q-7-18 0-12Q7-18 9-8Q16-4 9 6Q0 13-9 6Z"), line("M-4-9V-3M4-9V-3", INK, 1.8)];
}

/** A drawing and its mirror image, `apart` each way from the middle. */
export function mirrored(drawing: Drawing, apart = 0, y = 0): Drawing {
  return [put(drawing, -apart, y, -1), put(drawing, apart, y)];
}

/** A phrase of nonsense: one syllable every `beat` seconds, each at a multiple of the tone's pitch. */
export function syllables(tone: Tone, beat: number, pitches: readonly number[]): Tone[] {
  return pitches.map((pitch, index) => ({ ...tone, hz: tone.hz * pitch, at: (tone.at ?? 0) + index * beat }));
}
