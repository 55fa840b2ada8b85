// Washing, study and medicine.

import { type Drawing, inked, put } from "../../art/drawing.ts";
import { pile, table } from "../../art/furniture.ts";
import { WHITE } from "../../art/palette.ts";
import { medicine, pill, syringe } from "../../art/pantry.ts";
import { cloud, drop, note, puff, query, sparkle, thought } from "../../art/signs.ts";
import { broom, bubble, duck, homework, pencil, perfume, toothbrush, tub } from "../../art/things.ts";
import { blush } from "../features.ts";
import { coma, QUEASY } from "../moods.ts";
import { type Animation, bounce, ears, hands, stream, swing } from "../pose.ts";
import { carersHand } from "./hand.ts";

const FOAM: Drawing = [inked(WHITE, "M-24 22Q-30 34-18 36Q-14 46-2 41Q10 48 15 37Q28 36 22 23Q0 34-24 22Z")];
const MIST = cloud("#e3ccff");

export const UPKEEP: Record<string, Animation> = {
  "brush-teeth": (t) => ({
    lids: 0.4,
    mouth: "snarl",
    tilt: 0.03 * swing(t, 5),
    wears: FOAM,
    ...hands(-42, 30, 56 + 9 * swing(t, 5), -4),
    inRight: [put(toothbrush, -20, 0, 1.25)],
    signs: stream(bubble, t, [-30, 30, -44, -20], 0.6, 1),
  }),
  bath: (t) => ({
    neckAt: 96,
    tilt: 0.1 * swing(t, 1),
    eyes: "happy",
    mouth: "open",
    bareheaded: true,
    wears: [...blush, put(puff, 0, -46, 0.9)],
    ...ears(0.6, 1),
    ...hands(-66, -58 + 8 * swing(t, 3), 50, 10),
    before: [put(duck, 66, -86 + 2 * swing(t, 1), 0.9), put(tub, 0, -50, 2.4)],
    signs: [...stream(bubble, t, [-70, 30, -20, -90], 1.1), ...stream(note, t, [64, -30, 24, -50], 0.45)],
  }),
  sweep: (t) => ({
    lean: 0.08 + 0.05 * swing(t, 2.5),
    lookX: 0.7,
    lookY: 0.8,
    lids: 0.4,
    mouth: "flat",
    ...hands(40, 26, 62 + 5 * swing(t, 2.5), 4),
    before: [
      put(broom, 74 + 9 * swing(t, 2.5), -54, 1.75, -0.3 - 0.22 * swing(t, 2.5)),
      ...stream(puff, t, [110, -6, 30, -24], 0.4, 1.6),
    ],
  }),
  perfume: (t) => ({
    tilt: -0.18,
    lookY: -0.6,
    eyes: "shut",
    wears: blush,
    ...hands(-66, -30, 84, 6),
    inRight: [put(perfume, 0, -14, 1 + 0.06 * swing(t, 2))],
    signs: [...stream(MIST, t, [56, 8, -40, 34], 0.6, 1.4), ...stream(sparkle, t, [-74, 0, -10, -60], 0.6)],
  }),
  study: (t) => ({
    neckAt: 86,
    nod: 4,
    tilt: 0.1,
    lookY: 1,
    lookX: 0.4,
    lids: 0.35,
    scowl: -0.6,
    mouth: "tongue",
    wears: [put(drop, -44, -20, 0.35)],
    ...hands(-50, -34, 40 + 7 * swing(t, 3), 4),
    inRight: [put(pencil, 2, -8, 0.9, 0.3)],
    before: [...table, put(pile, -74, -54), inked(WHITE, "M2-54 10-62H58L64-54Z")],
    signs: [put(thought(homework), 96, -56, 0.9), ...stream(query, t, [-72, -30, -14, -44], 0.55, 0.4)],
  }),
  glucose: (t) => {
    const lifeless = coma(t);
    const push = Math.min(t, 1);
    return {
      ...lifeless,
      eyes: t > 1.4 ? undefined : "dizzy",
      lids: 0,
      pupils: 2.5,
      before: [
        put(syringe, 50 - 12 * push, -164 + 40 * push, 1.7, 0.25),
        put(carersHand, 76 - 12 * push, -184 + 40 * push, 1, -0.5),
      ],
    };
  },
  medicine: (t) => ({
    ...(t % 2.4 < 1.3
      ? { mouth: "open", lookX: 0.7, scowl: -0.7, pupils: 3 }
      : { mouth: "tongue", eyes: "squeezed", flush: QUEASY, x: 2 * swing(t, 8) }),
    ...hands(-58, 16, 82 - 16 * bounce(t, 1 / 2.4), 2),
    inLeft: [put(medicine, -10, -26, 1.1)],
    inRight: [put(pill, -8, -16, 1.1, 0.3)],
  }),
};
