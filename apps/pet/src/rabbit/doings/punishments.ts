// Being told off, and worse.

import { type Drawing, line, put } from "../../art/drawing.ts";
import { stool } from "../../art/furniture.ts";
import { RED } from "../../art/palette.ts";
import { bang, drop, scribble } from "../../art/signs.ts";
import { dunceCap, megaphone, slipper, whip } from "../../art/things.ts";
import { type Animation, bounce, ears, hands, stream, swing } from "../pose.ts";
import { carersHand } from "./hand.ts";

const NOISE: Drawing = [line("M0-26Q14 0 0 26", RED, 5)];

function struck(weapon: (reach: number) => Drawing): Animation {
  return (t) => {
    const reach = bounce(t, 1.3) ** 3;
    return {
      x: -24 - 10 * reach,
      y: -16 * reach,
      lean: -0.16 * reach,
      squash: 0.1 - 0.2 * reach,
      eyes: "squeezed",
      mouth: "wail",
      ...ears(1.1 - reach, 1 - reach),
      ...hands(-68, -44),
      before: [...weapon(reach), put(bang, 16, -34, reach > 0.4 ? 0.8 * reach : 0)],
      signs: stream(drop, t, [-50, -10, -44, -10], 0.35, 1.5),
    };
  };
}

export const PUNISHMENTS: Record<string, Animation> = {
  shout: (t) => ({
    x: -44,
    lean: -0.2 + 0.02 * swing(t, 9),
    squash: 0.06,
    eyes: "squeezed",
    mouth: "wavy",
    leftEar: 1.3,
    rightEar: -0.9,
    leftFlop: 0.3 * swing(t, 7),
    rightFlop: -0.4 + 0.3 * swing(t, 6),
    ...hands(-62, -48),
    before: [
      put(megaphone, 112, -110, -1.8 - 0.08 * swing(t, 6)),
      put(carersHand, 140, -70),
      ...stream([put(NOISE, 0, 0, -1)], t, [62, -110, -44, 0], 1.5, 2),
    ],
  }),
  ground: (t) => ({
    y: -28,
    turnedAway: true,
    squash: 0.06 + 0.015 * swing(t, 0.4),
    nod: 2,
    ...ears(0.8, 1.2),
    bareheaded: true,
    wears: [put(dunceCap, 0, -70, 1.3, 0.05)],
    behind: stool,
    signs: [put(scribble, 84, -78, 0.8, 0.2 * swing(t, 1))],
  }),
  slipper: struck((reach) => [
    put(slipper, 104 - 34 * reach, -92 + 22 * reach, 1.7, -0.2 - 0.8 * reach),
    put(carersHand, 116 - 6 * reach, -44),
  ]),
  whip: struck((reach) => [
    put(whip, 96 - 26 * reach, -96 + 30 * reach, -2, 0.3 - 0.6 * reach),
    put(carersHand, 134 - 8 * reach, -46 + 6 * reach),
  ]),
};
