import type { GameEvent } from "@core/fractions";
import { type Tone, tune } from "@core/shell/speaker";

function quack(hz: number, at: number): Tone {
  return { hz, wave: "saw", at, hold: 0.07, fade: 0.08, slide: -700, noise: 0.3, volume: 0.55 };
}

/** The endings start late, to let the last answer's sound finish. */
export const SOUNDS = {
  jump: [{ hz: 320, wave: "sine", hold: 0.04, fade: 0.12, slide: 2600, volume: 0.7 }],
  land: [{ hz: 150, wave: "sine", fade: 0.07, slide: -900, noise: 1, volume: 0.6 }],
  aim: [{ hz: 880, wave: "sine", fade: 0.05, volume: 0.25 }],
  right: tune([12, 16, 19, 24], 0.075),
  wrong: [quack(330, 0), quack(250, 0.2)],
  splash: [
    { hz: 700, wave: "sine", fade: 0.18, slide: -3000, volume: 0.6 },
    { hz: 400, wave: "triangle", at: 0.04, fade: 0.45, noise: 12, volume: 0.45 },
  ],
  won: [...tune([7, 12, 16, 19, 16, 19, 24], 0.13, 0.6), ...tune([0, 4, 7, 12], 0.26, 0.6)],
  lost: tune([7, 4, 2, 0], 0.22, 0.6),
  start: tune([7, 12], 0.09),
} satisfies Record<string, Tone[]>;

export type SoundName = keyof typeof SOUNDS;

export function soundOf(event: GameEvent): SoundName | undefined {
  switch (event.type) {
    case "jumped":
      return "jump";
    case "landed":
      return "land";
    case "answered":
      return event.correct ? "right" : "wrong";
    case "fell":
      return "splash";
    case "ended":
      return event.cause === "all-answered" ? "won" : "lost";
    case "restarted":
      return "start";
    default:
      return undefined;
  }
}
