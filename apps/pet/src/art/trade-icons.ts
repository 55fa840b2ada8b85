import { type Drawing, inked, line, put, star } from "./drawing.ts";
import { motorbike, wheel } from "./motorbike.ts";
import { GREY, RED, SLATE, SLIME, YELLOW } from "./palette.ts";
import { beerMug, PROPS } from "./props.ts";
import { note, query, sparkle } from "./signs.ts";
import { ball, bubble, heart } from "./things.ts";
import {
  boot,
  bow,
  coffeeCup,
  crutch,
  cue,
  deliveryBox,
  eightBall,
  flask,
  form,
  openBox,
  potion,
  redCard,
  ringLight,
  rosette,
  rubberStamp,
  scissors,
  skull,
  spanner,
  streetCorner,
  testTube,
} from "./trades.ts";

/** For the actions of the adult lives, and for the outings that came with them. */
export const TRADE_ICONS: Record<string, Drawing> = {
  "stamp-papers": [put(form, -8, 3, 1, -0.12), put(rubberStamp, 14, -7, 0.8, 0.3)],
  "coffee-break": [line("M-7-10q-6-6 0-11t0-10M7-10q-6-6 0-11t0-10", GREY, 3.4), put(coffeeCup, 0, 6, 1.05)],
  experiment: [put(flask(SLIME), -7, 3, 0.95), put(testTube, 21, -6, 0.75, 0.35)],
  "test-potion": [put(potion, 0, 2, 1, -0.2), put(bubble, 14, -24, 0.6)],
  "play-match": [put(ball, 14, -13, 0.68), put(boot, -4, 11, 0.9, -0.25)],
  "fake-injury": [put(redCard, 13, -6, 1, 0.25), put(crutch, -10, 0, 1, -0.2)],
  deliver: [put(deliveryBox, 17, -12, 0.36), put(motorbike(YELLOW), 0, 27, 0.33)],
  "tune-bike": [put(wheel, -5, 4, 0.95), put(spanner, 13, -3, 0.95, 0.6)],
  livestream: [line("M0 20V32M-12 32H12", SLATE, 4), put(ringLight, 0, -5, 0.9)],
  unboxing: [put([inked(YELLOW, star(5, 15, 7))], 0, -16), put(sparkle, 22, -25, 0.35), put(openBox, 0, 5, 0.88)],
  gig: [put(PROPS.microphone, -8, 0, 0.95, -0.3), put(note, 19, -14, 0.5)],
  serenade: [put(heart, -15, -16, 0.58, -0.3), put(PROPS.guitar, 4, 2, 0.9)],
  campaign: rosette,
  "cut-ribbon": [line("M-31 14H31", RED, 8), put(bow, -14, 12, 0.62), put(scissors(0.8), 14, -6, 0.85, 1.7)],
  snooker: [put(cue, -4, -4, 0.66, 0.78), put(eightBall, 10, 10)],
  philosophise: [put(skull, -7, 6), put(query, 22, -14, 0.6, 0.2)],
  street: streetCorner,
  bar: [put(beerMug, -2, 3)],
};
