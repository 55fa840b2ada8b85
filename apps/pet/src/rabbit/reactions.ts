// What comes over him for a moment, whatever else he is doing.
import { box, type Drawing, flat, inked, put } from "../art/drawing.ts";
import { ORANGE, SLIME } from "../art/palette.ts";
import { water } from "../art/pantry.ts";
import { cloud, thought, twinkle } from "../art/signs.ts";
import { heart } from "../art/things.ts";
import { blush } from "./features.ts";
import { happy, QUEASY } from "./moods.ts";
import { type Animation, bounce, ears, hands, orbit, type Pose, stream, swing } from "./pose.ts";

const SPEW: Drawing = [
  inked(SLIME, "M-12 0Q30-14 58 22Q76 50 78 96H40Q42 50 24 30Q10 16-12 14Z"),
  flat(ORANGE, box(30, 14, 7, 7, 1) + box(52, 48, 7, 7, 1) + box(56, 76, 7, 7, 1)),
];
const GAS = cloud("#d5e38c");

export interface Reaction {
  readonly seconds: number;
  readonly animation: Animation;
}

export const REACTIONS = {
  vomiting: {
    seconds: 1.7,
    animation: (t: number): Pose => ({
      flush: QUEASY,
      ...ears(1, 1.2),
      ...hands(-16, 32),
      ...(t < 0.5
        ? { mouth: "full", lids: 0, pupils: 2.5, squash: -0.08, lean: -0.1 }
        : {
            mouth: "wail",
            eyes: "squeezed",
            lean: 0.26,
            squash: 0.06 + 0.03 * swing(t, 6),
            lookX: 0.8,
            signs: [put(SPEW, 8, 26, 0.9 + 0.05 * swing(t, 6))],
          }),
    }),
  },
  straining: {
    seconds: 1.1,
    animation: (t: number): Pose =>
      t < 0.7
        ? {
            x: 1.5 * swing(t, 12),
            squash: 0.2,
            eyes: "squeezed",
            mouth: "snarl",
            flush: "#ffc9bd",
            ...ears(0.1, -0.1),
            ...hands(-30, 24),
            behind: stream(GAS, t, [-44, -20, -56, -14], 0.9, 1.6),
          }
        : { squash: -0.05, eyes: "happy", wears: blush, ...ears(0.6, 1), behind: [put(GAS, -84, -40, 1)] },
  },
  burping: {
    seconds: 0.9,
    animation: (t: number): Pose => ({
      lean: -0.12,
      squash: -0.06 + 0.02 * swing(t, 14),
      mouth: "wail",
      lids: 0.55,
      ...ears(0.7, -0.3),
      ...hands(-20, 32, 48, 20),
      signs: stream(GAS, t, [26, 30, 76, -14], 0.9, 1.4),
    }),
  },
  begging: {
    seconds: 1.8,
    animation: (t: number): Pose => ({
      squash: 0.06 + 0.03 * swing(t, 3),
      lids: 0.3,
      scowl: -1,
      pupils: 7,
      mouth: "tongue",
      ...ears(0.9, 1.2),
      ...hands(-8, 14),
      signs: [put(thought(water), 94, -58, 1.05)],
    }),
  },
  refusing: {
    seconds: 0.9,
    animation: (t: number): Pose => ({
      lookX: swing(t, 3),
      tilt: 0.1 * swing(t, 3),
      eyes: "shut",
      mouth: "frown",
      ...hands(-30, 32, 64 + 8 * swing(t, 3), -14),
    }),
  },
  tickled: {
    seconds: 1.1,
    animation: (t: number): Pose => ({
      squash: 0.07 * swing(t, 5),
      lean: 0.07 * swing(t, 2.5),
      eyes: "happy",
      mouth: "grin",
      wears: blush,
      ...hands(-16, 28),
      signs: stream(heart, t, [58, -20, 26, -60], 0.5, 1),
    }),
  },
  pleased: { seconds: 1.4, animation: happy },
  growing: {
    seconds: 2,
    animation: (t: number): Pose => ({
      y: -30 * bounce(t, 1.5),
      squash: -0.1 * bounce(t, 1.5),
      mouth: "grin",
      lids: 0,
      ...ears(0.35, -0.2),
      ...hands(-68, -44),
      signs: orbit(twinkle, t, 0.6),
    }),
  },
  stretching: {
    seconds: 1.4,
    animation: (t: number): Pose => ({
      squash: -0.12 * bounce(t, 0.7),
      tilt: 0.12,
      eyes: "shut",
      mouth: "open",
      ...hands(-70, -62),
    }),
  },
} satisfies Record<string, Reaction>;

/** A hop, on top of any pose. `share` runs from one landing to the next, and `way` is -1 for leftward. */
export function hopping(share: number, way: number): Pose {
  const air = bounce(share, 1);
  return {
    y: -38 * air,
    squash: 0.16 - 0.3 * Math.sqrt(air),
    lean: 0.14 * way * air,
    lookX: 0.8 * way,
    seated: false,
    leftFoot: (way > 0 ? -6 : 20) * air,
    rightFoot: (way > 0 ? 20 : -6) * air,
    ...ears(0.3, 0.5 + 0.8 * Math.cos(Math.PI * share)),
  };
}
