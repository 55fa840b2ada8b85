import type { Age } from "@core/pet";
import { box, type Drawing, flat, inked, line, oval } from "../art/drawing.ts";
import { AMBER, BLUE, BROWN, FUR, GREEN, INK, NAVY, PURPLE, RED, SKY, SLATE, WHITE, YELLOW } from "../art/palette.ts";

/** What sets one age apart. The head is the same size at all of them, so a hand that reaches the mouth always does. */
export interface Build {
  /** Half the width of the body, and the height of the neck above the floor. */
  readonly girth: number;
  readonly height: number;
  readonly earLength: number;
  /** Added to the bend of each ear. */
  readonly droop: number;
  readonly fur: string;
  readonly body: Drawing;
  /** On the head: under the face, and over it. */
  readonly marks: Drawing;
  readonly trimmings: Drawing;
  /** On the body: what is seen only from the front, and what he has on his back while he is on his feet. */
  readonly front?: Drawing;
  readonly back?: Drawing;
  /** His hair or his hat, which comes off for a pose that is `bareheaded`, and the least that it makes his ears lean. */
  readonly headgear?: Drawing;
  readonly parting?: number;
  /** Without these colours, his arms and feet are bare. */
  readonly sleeves?: string;
  readonly shoes?: string;
}

export type Band = (colour: string, from: number, to: number) => Drawing[number];

/** `dress` gets a way to cut bands across the body, from its top at 0 to its bottom at 1. */
export function build(sizes: Omit<Build, "body">, dress: (band: Band) => Drawing): Build {
  const { girth, height, fur } = sizes;
  const radius = height / 2 + 3;
  const middle = -radius - 3;
  const edge = (share: number, side: number): string =>
    `${side * girth * Math.sqrt(1 - (2 * share - 1) ** 2)} ${middle + radius * (2 * share - 1)}`;
  const arc = `A${girth} ${radius} 0 0 1`;
  const band: Band = (colour, from, to) =>
    inked(colour, `M${edge(from, 1)}${arc} ${edge(to, 1)}L${edge(to, -1)}${arc} ${edge(from, -1)}Z`);
  return { ...sizes, body: [inked(fur, oval(0, middle, girth, radius)), ...dress(band)] };
}

export const BUILDS: Record<Age, Build> = {
  baby: build(
    {
      girth: 31,
      height: 50,
      earLength: 56,
      droop: 0,
      fur: FUR,
      marks: [line("M0-44Q-10-56 0-60T4-51")],
      trimmings: [],
    },
    (band) => [band(SKY, 0.58, 1), inked(YELLOW, oval(14, -19, 3.5))],
  ),
  child: build(
    {
      girth: 32,
      height: 64,
      earLength: 70,
      droop: 0,
      fur: FUR,
      trimmings: [],
      marks: [
        flat(AMBER, [-42, -36, -39, 42, 36, 39].map((x, index) => oval(x, index % 3 === 2 ? 13 : 7, 1.6)).join("")),
      ],
    },
    (band) => [band(RED, 0, 0.7), band(WHITE, 0.36, 0.52), band(BLUE, 0.7, 1)],
  ),
  teenager: build(
    {
      girth: 28,
      height: 86,
      earLength: 82,
      droop: 0.35,
      fur: FUR,
      marks: [flat(RED, oval(-41, 8, 2.5) + oval(38, 22, 2.5) + oval(43, 11, 2) + oval(-30, 28, 2))],
      trimmings: [inked(PURPLE, "M30-36Q8-58-24-46Q-50-34-52-6L-40-20-36-12-24-28-18-22-4-34 0-29Q14-38 30-36Z")],
    },
    (band) => [
      band(SLATE, 0, 0.72),
      band(NAVY, 0.72, 1),
      flat(WHITE, oval(0, -52, 9, 8) + box(-5, -47, 10, 8, 1)),
      flat(SLATE, oval(-4, -52, 2.5) + oval(4, -52, 2.5)),
    ],
  ),
  adult: build(
    {
      girth: 45,
      height: 88,
      earLength: 80,
      droop: 0.1,
      fur: FUR,
      trimmings: [],
      marks: [flat("#d5cfd2", "M-42 24Q-20 10 0 14Q20 10 42 24Q34 42 0 42T-42 24Z")],
    },
    (band) => [
      band(SKY, 0, 0.62),
      band(BROWN, 0.79, 1),
      line("M-3-30q3 3 6 0"),
      inked(RED, "M-5-80H5L9-52 0-42-9-52Z"),
    ],
  ),
  old: build(
    {
      girth: 40,
      height: 74,
      earLength: 78,
      droop: 0.9,
      fur: "#e4e1e4",
      marks: [line("M-12-38Q0-41 12-38M-46 4l-5-2M46 4l5-2", INK, 1.8)],
      trimmings: [
        line(`${oval(-18, -9, 19)}${oval(19, -9, 19)}M-37-11-48-14M38-11 48-14`, BROWN, 3),
        inked(WHITE, "M0 13Q-20 8-32 26Q-12 28 0 18Q12 28 32 26Q20 8 0 13Z"),
      ],
    },
    (band) => [band(GREEN, 0, 0.55), band(BROWN, 0.55, 1), line("M-18-68V-39M18-68V-39", RED, 5)],
  ),
};

/** His friends are built as he is, in other colours. */
export function guest(fur: string, shirt: string): Build {
  return build({ girth: 33, height: 62, earLength: 64, droop: 0.2, fur, marks: [], trimmings: [] }, (band) => [
    band(shirt, 0, 0.7),
  ]);
}
