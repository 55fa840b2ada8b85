import { type Part, put } from "../../art/drawing.ts";
import { snore } from "../../art/signs.ts";
import { character } from "../../cast/characters.ts";
import { type Animation, bounce, hands, type Pose, stream, swing } from "../../rabbit/pose.ts";
import { hopping } from "../../rabbit/reactions.ts";
import { DOZING } from "../acting.ts";

/** What he does while he is away: a few turns, which take it in turns. */
export type Visit = readonly Animation[];

export interface Visits {
  /** By the id of the action. */
  readonly actions: Readonly<Record<string, Visit>>;
  /** For any other action in this place, such as a modder's. */
  readonly usual: Visit;
  /** The recurring characters who stroll through. */
  readonly passers: readonly string[];
  /** Someone who is always there, and is seen only above the height `hiddenBelow`. */
  readonly host?: { readonly hiddenBelow: number; draw(seconds: number): Part };
}

/** One of the recurring characters, keeping him company. They face left. */
export function company(id: string, face: string, x: number, t: number, prop?: string, isTalking = false): Part {
  return put(character(id, face, prop, t, isTalking), x, -6, 0.88);
}

export function chewing(t: number): Pose {
  return {
    mouth: swing(t, 2) > 0 ? "full" : "open",
    eyes: swing(t, 0.5) > 0 ? "happy" : undefined,
    nod: 2 * swing(t, 2),
  };
}

export function talking(t: number): Pose {
  return { mouth: swing(t, 3) > 0 ? "grin" : "smile", tilt: 0.06 * swing(t, 0.8) };
}

export function dancing(t: number): Pose {
  const step = swing(t, 1.5);
  return {
    y: -10 * bounce(t, 3),
    lean: 0.12 * step,
    eyes: "happy",
    mouth: "grin",
    leftFoot: 22 * Math.max(0, step),
    rightFoot: 22 * Math.max(0, -step),
    ...hands(-64, -20 - 24 * step, 64, -20 + 24 * step),
  };
}

/** Hops from side to side, as far as `reach` each way. */
export function pacing(t: number, reach: number, hz: number): Pose {
  return { ...hopping((t * 2.4) % 1, Math.sign(swing(t + 0.25 / hz, hz))), x: reach * swing(t, hz) };
}

export function snoring(t: number): Pose {
  return { ...DOZING, squash: 0.02 * swing(t, 0.4), signs: stream(snore, t, [60, -50, 40, -60], 0.7, 0.35) };
}
