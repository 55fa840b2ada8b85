import { put } from "../../art/drawing.ts";
import { beerMug, PROPS } from "../../art/props.ts";
import { backpack, ball, book, cap, flowers, megaphone } from "../../art/things.ts";
import { boot, cue, eightBall, marketBag, pizzaBox, rosette, tambourine } from "../../art/trades.ts";
import { blush } from "../features.ts";
import { hands, type Pose } from "../pose.ts";

/** What he takes with him through the door. */
export const OUTFITS: Partial<Record<string, Pose>> = {
  school: {
    lids: 0.5,
    mouth: "flat",
    ...hands(-48, 34, 56, 22),
    inLeft: [put(backpack, -8, 4, 1.15)],
    inRight: [put(book, 4, -6, 0.7, 0.3)],
  },
  park: {
    mouth: "grin",
    bareheaded: true,
    wears: [put(cap, 0, -36, 1.1)],
    ...hands(-48, 26, 60, -30),
    inLeft: [put(ball, -22, 2, 0.8)],
  },
  date: {
    eyes: "smitten",
    mouth: "grin",
    wears: blush,
    ...hands(-42, 34, 56, 8),
    inRight: [put(flowers, 4, -20, 1.1, 0.2)],
  },
  street: { ...hands(-46, 30, 62, 8), inRight: [put(marketBag, 8, 22, 1.1)] },
  bar: { mouth: "tongue", lids: 0.4, ...hands(-46, 30, 62, -16), inRight: [put(beerMug, 22, -8, -1)] },
  "play-match": {
    scowl: 0.7,
    mouth: "grin",
    ...hands(-54, 20, 62, 0),
    inLeft: [put(ball, -20, 0, 0.85)],
    inRight: [put(boot, 14, 22, 0.9, 0.9)],
  },
  deliver: {
    scowl: 0.6,
    mouth: "snarl",
    ...hands(-44, 30, 78, -6),
    inRight: [0, 1, 2, 3].map((floor) => put(pizzaBox, floor % 2 ? 12 : 6, -14 - 14 * floor)),
  },
  gig: {
    eyes: "happy",
    mouth: "grin",
    ...hands(-66, -20, 64, -4),
    inLeft: [put(tambourine, -14, -16)],
    inRight: [put(PROPS.microphone, 2, -12, 0.9, -0.3)],
  },
  campaign: {
    mouth: "grin",
    ...hands(-66, -24, 62, 0),
    inLeft: [put(rosette, -8, -26, 1.1)],
    inRight: [put(megaphone, 16, -20, 1.15, -0.2)],
  },
  snooker: {
    lids: 0.5,
    scowl: 0.3,
    ...hands(-60, 8, 62, 10),
    inLeft: [put(eightBall, -6, -18, 0.8)],
    inRight: [put(cue, 8, -34, 1.4, 0.2)],
  },
};
