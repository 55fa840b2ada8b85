/// <reference path="./zzfx.d.ts" />
import { ZZFX } from "zzfx";

/** Leaves room for several sounds at once before they clip. */
const LOUDNESS = 0.6;
const WAVES = ["sine", "triangle", "saw"] as const;
/** Browsers differ in which of these may start audio. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown", "click"];

/** One voice of a sound. Times are in seconds. */
export interface Tone {
  readonly hz: number;
  readonly wave: (typeof WAVES)[number];
  readonly at?: number;
  readonly hold?: number;
  readonly fade: number;
  /** Hertz gained each second; negative falls. */
  readonly slide?: number;
  /** How rough the tone is: 0 is pure, 10 is a hiss. */
  readonly noise?: number;
  readonly volume?: number;
}

/** A run of notes, given in semitones above middle C, `beat` seconds apart. The last one rings on. */
export function tune(semitones: number[], beat: number, at = 0): Tone[] {
  return semitones.map((semitone, index) => ({
    hz: 261.63 * 2 ** (semitone / 12),
    wave: "triangle",
    at: at + index * beat,
    hold: beat / 3,
    fade: index === semitones.length - 1 ? 0.45 : beat,
  }));
}

/** Plays a game's synthesised sounds by name. */
export class Speaker<Name extends string> {
  muted = false;
  readonly #buffers = new Map<string | readonly Tone[], AudioBuffer>();

  constructor(sounds: Readonly<Record<Name, readonly Tone[]>>) {
    // Each in a task of its own, so that neither the first frame nor a busy one pays for synthesis.
    for (const [name, tones] of Object.entries<readonly Tone[]>(sounds)) {
      setTimeout(() => this.#buffers.set(name, synthesise(tones)));
    }
    for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true });
  }

  /** A short sound may be given as a constant list of tones, which is synthesised when it is first played. */
  play(sound: Name | readonly Tone[]): void {
    if (typeof sound !== "string" && !this.#buffers.has(sound)) this.#buffers.set(sound, synthesise(sound));
    const buffer = this.#buffers.get(sound);
    const audio = ZZFX.audioContext;
    // Sounds started while audio is suspended would all burst out together later.
    if (!buffer || this.muted || audio.state !== "running") return;
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start();
  }
}

function wake(): void {
  if (ZZFX.audioContext.state !== "running") void ZZFX.audioContext.resume();
}

function synthesise(tones: readonly Tone[]): AudioBuffer {
  const voices = tones.map(({ hz, wave, at = 0, hold = 0, fade, slide = 0, noise = 0, volume = 1 }) => ({
    start: Math.round(at * ZZFX.sampleRate),
    // zzfx counts a slide in 500s of hertz. The zeros switch off the effects that we do not use.
    samples: ZZFX.buildSamples(
      volume * LOUDNESS,
      0,
      hz,
      0.005,
      hold,
      fade,
      WAVES.indexOf(wave),
      1,
      slide / 500,
      0,
      0,
      0,
      0,
      noise,
    ),
  }));
  const length = Math.max(...voices.map(({ start, samples }) => start + samples.length));
  const buffer = new AudioBuffer({ length, sampleRate: ZZFX.sampleRate });
  const mixed = buffer.getChannelData(0);
  for (const { start, samples } of voices) {
    for (const [i, sample] of samples.entries()) mixed[start + i] = (mixed[start + i] ?? 0) + sample;
  }
  return buffer;
}
