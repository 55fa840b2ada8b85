// The bursts and sounds that more than one minigame uses.
import type { Burst } from "@core/shell/particles";
import { type Tone, tune } from "@core/shell/speaker";
import { BLUE, GREEN, RED, WHITE, YELLOW } from "../art/palette.ts";

export function splash(...colours: string[]): Burst {
  return { count: 10, colours, shape: "dot", size: 8, speed: 240, spread: 2.8, gravity: 700, lifeMs: 550 };
}

export const SPARKS: Burst = {
  ...splash(YELLOW, WHITE),
  count: 7,
  shape: "star",
  size: 11,
  spread: 6.2,
  gravity: 0,
  speed: 170,
  lifeMs: 420,
};
export const CONFETTI: Burst = {
  ...splash(YELLOW, RED, BLUE, GREEN),
  count: 30,
  shape: "star",
  size: 11,
  speed: 380,
  gravity: 460,
  lifeMs: 1300,
};

export function slide(wave: Tone["wave"], hz: number, to: number, seconds: number, more: Partial<Tone> = {}): Tone {
  const volume = wave === "saw" ? 0.3 : 0.65;
  return { wave, hz, hold: seconds / 2, fade: seconds / 2, slide: (to - hz) / seconds, volume, ...more };
}

export function rustle(hz: number, seconds: number, more: Partial<Tone> = {}): Tone {
  return { wave: "triangle", hz, hold: seconds / 4, fade: (3 * seconds) / 4, noise: 18, volume: 0.3, ...more };
}

export const WHISTLE: Tone[] = [0, 0.04, 0.08, 0.12, 0.16].map((at) =>
  slide("sine", 2300, 2600, 0.05, { at, volume: 0.25 }),
);
export const THUD: Tone[] = [slide("triangle", 170, 50, 0.14, { noise: 2, volume: 1 })];
export const CLANG: Tone[] = [620, 931, 1490].map((hz) => ({ wave: "triangle", hz, fade: 0.5, volume: 0.35 }));
export const GROAN: Tone[] = [slide("saw", 240, 205, 0.22, { at: 0.1 }), slide("saw", 200, 130, 0.45, { at: 0.36 })];

const RISING = [12, 14, 16, 19, 21, 24, 26, 28].map((semitone) =>
  tune([semitone, semitone + 7], 0.05).map((tone) => ({ ...tone, fade: 0.12, volume: 0.6 })),
);

/** A chime that climbs with a run of successes. */
export function chime(run: number): readonly Tone[] {
  return RISING[Math.min(run, RISING.length - 1)] ?? [];
}
