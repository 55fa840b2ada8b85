import { type Tone, tune } from "@core/shell/speaker";
import type { ElementId } from "@core/snake";

function repeated(tone: Tone, count: number, every: number): Tone[] {
  return Array.from({ length: count }, (_, index) => ({ ...tone, at: index * every }));
}

function thud(hz: number, fade: number, volume = 1): Tone {
  return { hz, wave: "triangle", fade, slide: -hz / fade / 1.5, noise: 4, volume };
}

/** Each element's own voice. It greets its stage, and sounds whenever the element strikes or comes near. */
const VOICES: Record<ElementId, Tone[]> = {
  start: tune([0, 7, 12], 0.07),
  blocks: repeated(thud(170, 0.08, 0.8), 2, 0.11),
  saws: repeated({ hz: 620, wave: "saw", hold: 0.02, fade: 0.03, noise: 1.5, volume: 0.25 }, 5, 0.045),
  lasers: [{ hz: 1500, wave: "saw", hold: 0.05, fade: 0.25, slide: -4200, volume: 0.35 }],
  beetles: repeated({ hz: 2100, wave: "triangle", fade: 0.015, noise: 2, volume: 0.5 }, 4, 0.05),
  blinkers: [
    { hz: 392, wave: "triangle", fade: 0.06, volume: 0.5 },
    { hz: 196, wave: "triangle", at: 0.05, fade: 0.1, volume: 0.6 },
  ],
  lava: [thud(70, 0.35), ...repeated({ hz: 160, wave: "sine", fade: 0.07, slide: 1800, volume: 0.4 }, 2, 0.12)],
  teleports: [
    { hz: 300, wave: "sine", hold: 0.08, fade: 0.1, slide: 7000, volume: 0.6 },
    { hz: 1600, wave: "sine", at: 0.14, fade: 0.16, slide: -5000, volume: 0.4 },
  ],
  spectre: [415, 440].map((hz) => ({ hz, wave: "sine", hold: 0.2, fade: 0.4, slide: -220, volume: 0.35 })),
  blackout: [{ hz: 240, wave: "saw", hold: 0.1, fade: 0.5, slide: -330, volume: 0.35 }],
  ice: [2637, 3136, 3951].map((hz, index) => ({ hz, wave: "sine", at: index * 0.05, fade: 0.22, volume: 0.22 })),
  meteors: [thud(110, 0.3, 0.8), { hz: 500, wave: "triangle", fade: 0.16, noise: 14, volume: 0.25 }],
  rival: [{ hz: 3000, wave: "triangle", hold: 0.12, fade: 0.2, noise: 20, volume: 0.22 }],
  turret: [{ hz: 520, wave: "saw", hold: 0.03, fade: 0.16, slide: -2000, volume: 0.35 }, thud(120, 0.1, 0.5)],
};

export const SOUNDS = {
  ...VOICES,
  apple: [thud(420, 0.05, 0.6), { hz: 660, wave: "sine", at: 0.03, fade: 0.1, slide: 3000 }],
  golden: tune([16, 19, 24, 28], 0.05),
  power: tune([7, 12, 19], 0.06),
  "power-off": tune([12, 5], 0.08),
  appear: [{ hz: 1320, wave: "sine", fade: 0.12, slide: 2500, volume: 0.3 }],
  stolen: [{ hz: 330, wave: "saw", fade: 0.14, slide: -900, volume: 0.35 }],
  cut: repeated({ hz: 1800, wave: "triangle", fade: 0.05, noise: 8, slide: -9000, volume: 0.7 }, 2, 0.07),
  shielded: [thud(200, 0.15), { hz: 1046, wave: "triangle", fade: 0.4, volume: 0.6 }],
  charge: [{ hz: 260, wave: "sine", hold: 0.4, fade: 0.15, slide: 1100, volume: 0.22 }],
  tick: [{ hz: 990, wave: "sine", fade: 0.05, volume: 0.3 }],
  whistle: [{ hz: 1700, wave: "sine", hold: 0.15, fade: 0.3, slide: -1300, volume: 0.1 }],
  portal: tune([0, 7, 12, 16, 19], 0.05, 0.12),
  stage: [{ hz: 200, wave: "triangle", hold: 0.1, fade: 0.2, slide: 2400, volume: 0.6 }],
  bonus: tune([12, 12, 19], 0.08),
  count: [{ hz: 523, wave: "triangle", hold: 0.05, fade: 0.1 }],
  won: tune([0, 4, 7, 12, 7, 12, 16], 0.11),
  lost: [thud(150, 0.4), ...tune([3, 0, -5], 0.16, 0.25)],
} satisfies Record<string, Tone[]>;

export type SoundName = keyof typeof SOUNDS;
