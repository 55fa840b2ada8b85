import { type Tone, tune } from "@core/shell/speaker";

/** Seconds until the first star pops, and between stars. The style sheet is told the same. */
export const STAR_BEAT = { first: 0.45, next: 0.5 };

const starPop = (index: number): Tone[] =>
  tune([12 + 4 * index, 19 + 4 * index], 0.06, STAR_BEAT.first + index * STAR_BEAT.next);

export const JINGLES = {
  step: [{ hz: 520, wave: "sine", fade: 0.07, slide: 1800, volume: 0.4 }],
  locked: [{ hz: 170, wave: "triangle", hold: 0.03, fade: 0.12, slide: -300, volume: 0.6 }],
  dress: tune([12, 19], 0.06),
  thunder: [
    { hz: 70, wave: "saw", at: 0.2, hold: 0.2, fade: 1.1, noise: 9, volume: 0.5 },
    ...tune([31, 28, 24], 0.05, 0.6),
  ],
  sixth: [...tune([7, 12, 16, 19], 0.12), ...tune([24, 28, 31], 0.08, 1.5)],
  whole: [...tune([12, 16, 19, 24, 19, 24, 28, 31], 0.18), ...tune([0, 7, 4, 12], 0.36)],
  /** By the number of stars. */
  stars: [
    tune([7, 12], 0.1),
    starPop(0),
    [0, 1].flatMap(starPop),
    [...[0, 1, 2].flatMap(starPop), ...tune([24, 28, 31, 36], 0.08, 1.8)],
  ],
} satisfies Record<string, Tone[] | Tone[][]>;

export type PlaySound = (tones: readonly Tone[]) => void;
