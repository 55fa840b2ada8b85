// The four faces, as eyes, mouths and beaks that fit any head. Everyone looks to the viewer's left.
import { box, type Drawing, flat, inked, line, oval, put } from "../art/drawing.ts";
import { INK, MAROON, PINK, WHITE } from "../art/palette.ts";

export const FACES = ["glad", "cross", "sly", "worried"] as const;
export type Face = (typeof FACES)[number];

/** A face at one instant. */
export interface Expression {
  readonly face: Face;
  readonly speaking: boolean;
  readonly blinking: boolean;
}

/** `lids` and `scowl` are as in a rabbit's pose. The pupil's size and its glance are shares of the eye. */
const GAZES: Record<Face, { lids: number; scowl: number; pupil: number; glance: number }> = {
  glad: { lids: 0, scowl: 0, pupil: 0.42, glance: -0.2 },
  cross: { lids: 0.36, scowl: 1, pupil: 0.28, glance: -0.25 },
  sly: { lids: 0.52, scowl: 0.2, pupil: 0.32, glance: 0.5 },
  worried: { lids: 0, scowl: -1, pupil: 0.2, glance: -0.1 },
};

interface Eyes {
  readonly lid: string;
  readonly radius: number;
  /** From between the eyes to the centre of each. */
  readonly apart?: number;
  readonly white?: string;
  readonly brow?: string;
  /** The lids never open further than this. */
  readonly heavy?: number;
  readonly lashes?: boolean;
}

export function eyes({ face, blinking }: Expression, look: Eyes): Drawing {
  const { lid, radius, apart = radius + 1, white = WHITE, brow = INK, heavy = 0, lashes } = look;
  const { scowl, pupil, glance } = GAZES[face];
  const lids = Math.max(GAZES[face].lids, heavy);
  const tall = radius * 1.15;
  return [-1, 1].map((side) => {
    const [reach, top] = [Math.acos(1 - 2 * lids), -Math.PI / 2 - side * scowl * 0.45];
    const rim = (angle: number): string => `${radius * Math.cos(angle)} ${tall * Math.sin(angle)}`;
    const ball = blinking
      ? [inked(lid, oval(0, 0, radius, tall)), line(`M${-radius} 2Q0 ${tall * 0.7} ${radius} 2`, brow)]
      : [
          inked(white, oval(0, 0, radius, tall)),
          flat(INK, oval(glance * radius - side, lids * tall * 0.7, pupil * radius)),
          ...(lids
            ? [inked(lid, `M${rim(top - reach)}A${radius} ${tall} 0 ${+(lids > 0.5)} 1 ${rim(top + reach)}Z`)]
            : []),
        ];
    const isRaised = face === "glad" || (face === "sly" && side > 0);
    const eyebrow = isRaised
      ? `M${-radius * 0.7} ${-tall - 5}Q0 ${-tall - 12} ${radius * 0.7} ${-tall - 5}`
      : `M${-side * radius * 0.8} ${-tall - 3 + scowl * 7}L${side * radius} ${-tall - 2 - scowl * 3}`;
    const lash = lashes ? [put([line(`M${radius - 1} -4l8-5M${radius} 1l8-1`, brow, 2.4)], 0, 0, side)] : [];
    return put([...ball, ...lash, line(eyebrow, brow, isRaised ? 3.2 : 4.6)], side * apart, 0);
  });
}

const TONGUE = flat(PINK, oval(0, 13, 7, 3));
const SHUT: Record<Face, Drawing> = {
  glad: [inked(MAROON, "M-18-3Q0 3 18-3Q15 18 0 18T-18-3Z"), TONGUE],
  cross: [inked(WHITE, "M-17 12Q-18-1 0-1T17 12Q0 8-17 12Z"), line("M-6 0V9M6 0V9", INK, 2)],
  sly: [inked(WHITE, "M-15 2Q4 4 20-7Q16 13-2 10Q-11 8-15 2Z"), line("M0 3V10M9 0V8M17-10l6 4", INK, 2)],
  worried: [line("M-16 7Q-12-1-8 4T0 4 8 4 16 7")],
};
const SPEAKING: Record<Face, Drawing> = {
  glad: [inked(MAROON, "M-13-1Q0 2 13-1Q10 10 0 10T-13-1Z")],
  cross: [inked(MAROON, "M-17 17Q-18-2 0-2T17 17Q0 21-17 17Z"), TONGUE, flat(WHITE, box(-8, 0, 16, 4, 1))],
  sly: [inked(MAROON, "M-13 2Q4 3 19-6Q16 17 0 15Q-10 12-13 2Z")],
  worried: [inked(MAROON, oval(0, 7, 7, 9))],
};

/** The origin is the middle of the upper lip. */
export function mouth({ face, speaking }: Expression): Drawing {
  return (speaking ? SPEAKING : SHUT)[face];
}

/** How far a beak is open, from 0 to 1. */
function gape({ face, speaking }: Expression): number {
  const rest = { glad: 0.7, cross: 0.1, sly: 0, worried: 0.3 }[face];
  return speaking ? (rest > 0.5 ? 0.15 : 1) : rest;
}

/** How far the left and right corners of a beak are drawn down. */
const CORNERS: Record<Face, readonly [number, number]> = {
  glad: [-5, -5],
  cross: [7, 7],
  sly: [3, -8],
  worried: [4, 4],
};

/** A short beak, seen from the front. */
export function beak(expression: Expression, colour: string): Drawing {
  const [[left, right], drop] = [CORNERS[expression.face], 15 * gape(expression)];
  return [
    inked(colour, `M-15 ${left}Q-11 ${14 + drop} -3 ${17 + drop}Q9 ${14 + drop} 15 ${right}Z`),
    flat(MAROON, `M-12 ${left}Q-8 ${7 + drop} -3 ${9 + drop}Q7 ${7 + drop} 12 ${right}Z`),
    inked(colour, `M-17 ${left}Q-10-10 0-10T17 ${right}Q5 4-4 13Q-9 4-17 ${left}Z`),
  ];
}

/** A long beak, seen from the side and hinged at the origin. */
export function bill(expression: Expression, upper: Drawing, lower: Drawing): Drawing {
  const [open, corner] = [gape(expression), CORNERS[expression.face][1]];
  return [
    flat(MAROON, `M4 0-30-3V${2 + 14 * open}Z`),
    put(lower, 0, 0, 1, -0.45 * open),
    ...upper,
    line(`M0 0Q7 0 11 ${corner * 1.2}`),
  ];
}
