// The sound and the sparks of each event.
import type { GameEvent } from "@core/fractions/adventure";
import type { Burst } from "@core/shell/particles";
import { type Tone, tune } from "@core/shell/speaker";
import { SOUNDS } from "../../sounds.ts";

const PUFF: Burst = {
  count: 6,
  colours: ["#fff"],
  shape: "dot",
  size: 6,
  speed: 110,
  spread: 3.4,
  gravity: 60,
  lifeMs: 300,
};
const FEATHERS: Burst = { ...PUFF, colours: ["#a5ec9b", "#fff"], size: 5, spread: 6.2, gravity: 500, lifeMs: 420 };
const SPLASH: Burst = {
  ...PUFF,
  count: 14,
  colours: ["#fff", "#bfeaff"],
  speed: 460,
  spread: 1.1,
  gravity: 1200,
  lifeMs: 600,
};
const STARS: Burst = {
  count: 16,
  colours: ["#ffd84a", "#fff", "#7fe08a"],
  shape: "star",
  size: 13,
  speed: 430,
  spread: 3,
  gravity: 700,
  lifeMs: 850,
};

interface Feedback {
  readonly sound?: readonly Tone[];
  readonly burst?: Burst;
  /** Pixels above the duck's feet at which the burst starts. */
  readonly lift?: number;
}

const FEEDBACK: Partial<Record<GameEvent["type"], Feedback>> = {
  jumped: { sound: SOUNDS.jump, burst: PUFF },
  landed: { sound: SOUNDS.land, burst: PUFF },
  flapped: {
    sound: [0, 0.07].map((at) => ({ hz: 420, wave: "sine", at, fade: 0.07, slide: 3000, noise: 2, volume: 0.5 })),
    burst: FEATHERS,
    lift: 16,
  },
  bounced: { sound: [{ hz: 170, wave: "triangle", hold: 0.1, fade: 0.25, slide: 2000, volume: 0.8 }], burst: PUFF },
  crumbled: { sound: [{ hz: 110, wave: "triangle", fade: 0.25, noise: 8, volume: 0.35 }] },
  fell: { sound: SOUNDS.splash, burst: SPLASH, lift: 56 },
  respawned: { burst: PUFF, lift: 20 },
  "found-duckling": { sound: tune([24, 28, 24, 28, 31], 0.07), burst: STARS, lift: 30 },
  opened: { sound: SOUNDS.start },
  renewed: { sound: SOUNDS.start },
  ended: { sound: SOUNDS.won.map((tone) => ({ ...tone, at: (tone.at ?? 0.6) - 0.6 })), burst: STARS, lift: 50 },
};

const RIGHT: Feedback = { sound: SOUNDS.right, burst: STARS, lift: 40 };
const WRONG: Feedback = { sound: SOUNDS.wrong };

export function feedbackOf({ type }: GameEvent): Feedback {
  return FEEDBACK[type] ?? {};
}

/** For the moment at which an attempt is seen to be right or wrong. */
export function verdictFeedback(correct: boolean): Feedback {
  return correct ? RIGHT : WRONG;
}
