import { box, type Drawing, flat, inked, line, oval, put } from "../art/drawing.ts";
import { INK, MAROON, PINK, PURPLE, RED, WHITE } from "../art/palette.ts";

const TEETH = [inked(WHITE, "M-8 0V11Q-8 13-6 13H6Q8 13 8 11V0Z"), line("M0 2V12", INK, 2)];
const TONGUE = flat(PINK, oval(0, 19, 10, 4));

/** The origin is under his nose. */
export const MOUTHS = {
  smile: [...TEETH, line("M-21-5Q-10 5 0-1Q10 5 21-5")],
  flat: [...TEETH, line("M-18 0H18")],
  frown: [...TEETH, line("M-22 12Q-14-2 0-1Q14-2 22 12")],
  wavy: [...TEETH, line("M-25 4Q-20-5-14 1T0 0 14 1 25 3")],
  grin: [inked(MAROON, "M-26-5Q0 4 26-5Q22 25 0 25T-26-5Z"), TONGUE, ...TEETH],
  open: [inked(MAROON, oval(0, 11, 14, 13)), ...TEETH],
  wail: [inked(MAROON, "M-28 22Q-30-2 0-2T28 22Q26 31 0 26Q-26 31-28 22Z"), TONGUE, ...TEETH],
  snarl: [inked(WHITE, box(-26, -1, 52, 19, 8)), line("M-25 9H25M-13 0V17M0 0V17M13 0V17", INK, 2)],
  tongue: [inked(PINK, "M3 0V21Q12 32 21 21V-1Z"), line("M12 10V19", INK, 2), ...TEETH, line("M-20 3Q0-3 24-1")],
  full: [line("M-20-10Q-34 2-20 14M20-10Q34 2 20 14M-7 2Q0 6 7 2")],
} satisfies Record<string, Drawing>;

function pair(eye: Drawing): Drawing {
  return [put(eye, -18, -10), put(eye, 18, -10, -1)];
}

const BALL = inked(WHITE, oval(0, 0, 15, 17));

/** Eyes that no lid or pupil can make. The origin is the centre of his head. */
export const EYES = {
  shut: pair([line("M-12 0Q0 11 12 0", INK, 4)]),
  happy: pair([line("M-12 5Q0-12 12 5", INK, 4)]),
  squeezed: pair([line("M-11-9 10 1-11 9", INK, 4.5)]),
  dead: pair([line("M-10-10 10 10M10-10-10 10", INK, 5)]),
  dizzy: pair([BALL, line("M0 0Q4-2 3 3T-5 2-1-8 9 1-1 11", INK, 2.2)]),
  smitten: pair([inked(RED, "M0 15Q-19 2-16-8Q-10-19 0-8Q10-19 16-8Q19 2 0 15Z")]),
} satisfies Record<string, Drawing>;

export const HEAD =
  "M0-44C30-44 46-27 48-5C60 3 59 21 49 29C38 42 16 44 0 44S-38 42-49 29C-59 21-60 3-48-5C-46-27-30-44 0-44Z";
export const NOSE: Drawing = [
  line("M0 13V19M-40 14-62 9M-40 20-62 23M40 14 62 9M40 20 62 23", INK, 2),
  inked(PINK, "M-7 6Q0 3 7 6Q5 14 0 14T-7 6Z"),
];

export const blush: Drawing = [flat("#ff7f9488", oval(-38, 13, 10, 6) + oval(38, 13, 10, 6))];
export const redNose: Drawing = [...blush, inked(RED, oval(0, 9, 11, 9)), flat(WHITE, oval(-4, 6, 2.5))];
export const eyeBags: Drawing = [
  line("M-31 6Q-20 15-9 8M31 6Q20 15 9 8", PURPLE, 4),
  line("M-30-2l6 1M-24 4l2-4M31-2l-6 1M25 4l-2-4", RED, 1.6),
];
export const grime: Drawing = [
  flat(
    "#8a623966",
    `M14-43Q40-40 44-20Q34-34 14-34Z${oval(-40, 22, 11, 8)}${oval(-22, -34, 9, 5)}${oval(36, 28, 9, 6)}`,
  ),
];
