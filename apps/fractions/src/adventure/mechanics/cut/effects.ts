import type { Burst } from "@core/shell/particles";
import { type Tone, tune } from "@core/shell/speaker";
import { COLOURS } from "../../../scene/palette.ts";

const SPRAY = { shape: "dot", gravity: 1100, lifeMs: 520, size: 6, speed: 360, spread: 1.2 } as const;

export const BURSTS = {
  sawdust: { ...SPRAY, count: 5, colours: ["#efc48d", "#fff3d6"], size: 4, speed: 240, spread: 2 },
  spray: { ...SPRAY, count: 4, colours: ["#fff", "#9fe0ff"] },
  splash: { ...SPRAY, count: 16, colours: ["#fff", "#9fe0ff"], speed: 460 },
  leaves: { ...SPRAY, count: 14, colours: [COLOURS.leaf, "#7fd66f"], size: 8, spread: 6.2, gravity: 400, lifeMs: 700 },
  joy: { ...SPRAY, count: 4, colours: [COLOURS.yellow, "#ff9fc0"], shape: "star", size: 10, spread: 2.4 },
} satisfies Record<string, Burst>;

export const SOUNDS = {
  saw: [{ hz: 330, wave: "saw", hold: 0.06, fade: 0.1, slide: 1500, noise: 4, volume: 0.3 }],
  glue: [{ hz: 380, wave: "sine", fade: 0.16, slide: -1400, volume: 0.6 }],
  knock: [{ hz: 240, wave: "triangle", fade: 0.06, slide: -900, noise: 1, volume: 0.6 }],
  bell: [1320, 1980].map((hz): Tone => ({ hz, wave: "sine", fade: 0.5, volume: 0.25 })),
  whoosh: [{ hz: 180, wave: "triangle", hold: 0.15, fade: 0.4, slide: 600, noise: 8, volume: 0.35 }],
  gurgle: [420, 340, 270, 200].map((hz, i): Tone => ({ hz, wave: "sine", at: i * 0.13, fade: 0.1, slide: 1200 })),
  crash: [{ hz: 120, wave: "saw", fade: 0.3, slide: -200, noise: 6, volume: 0.5 }],
  pop: [{ hz: 300, wave: "sine", fade: 0.14, slide: 5000, volume: 0.7 }],
  cheeps: tune([28, 31, 28, 31, 36], 0.06),
  sobs: [0, 0.3].map((at): Tone => ({ hz: 1300, wave: "sine", at, fade: 0.28, slide: -1600, volume: 0.3 })),
} satisfies Record<string, readonly Tone[]>;

/** Each part cut, piece taken or plate served is a note higher, up a major scale. */
export const NOTES: readonly (readonly Tone[])[] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19].map((semitone) =>
  tune([semitone + 7], 0.06),
);
