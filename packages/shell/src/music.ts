/// <reference path="./zzfx.d.ts" />
import { ZZFX } from "zzfx";

/** One instrument's part. It repeats, whatever the length of the others. */
interface Voice {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "drum";
  /** From 0 to 1. */
  readonly volume: number;
  /** One word for each step: a note such as C4 or F#5, "-" to hold the one before, or "." for a rest. Bars may be set apart by "|". */
  readonly notes: string;
}

export interface Song {
  readonly stepSeconds: number;
  readonly voices: readonly Voice[];
}

/** Seconds of music handed to the browser in advance, which is also how long it plays on once it is no longer asked to. */
const AHEAD = 0.2;
/** Music stays well under the sounds of play. */
const LOUDNESS = 0.09;
const SEMITONES = "C D EF G A B";

/** Plays a song for as long as `keepPlaying` is called every frame. */
export class Music {
  readonly #song: Song;
  readonly #parts: readonly string[][];
  #step = 0;
  #dueAt = 0;

  constructor(song: Song) {
    this.#song = song;
    this.#parts = song.voices.map(({ notes }) => notes.split(/[\s|]+/).filter(Boolean));
  }

  keepPlaying(): void {
    const audio = ZZFX.audioContext;
    if (audio.state !== "running") return;
    const { stepSeconds, voices } = this.#song;
    this.#dueAt = Math.max(this.#dueAt, audio.currentTime);
    for (; this.#dueAt < audio.currentTime + AHEAD; this.#dueAt += stepSeconds, this.#step++) {
      for (const [index, voice] of voices.entries()) {
        const words = this.#parts[index] ?? [];
        const at = this.#step % words.length;
        const hz = pitchOf(words[at] ?? "");
        let steps = 1;
        while (words[at + steps] === "-") steps++;
        if (hz) sound(audio, voice, hz, this.#dueAt, steps * stepSeconds);
      }
    }
  }
}

/** In hertz. Null for a word that is no note. */
function pitchOf(word: string): number | null {
  const [, letter = "", accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(word) ?? [];
  if (!letter) return null;
  const semitone = SEMITONES.indexOf(letter) + Number(accidental === "#") - Number(accidental === "b");
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

function sound(audio: AudioContext, { wave, volume }: Voice, hz: number, at: number, seconds: number): void {
  const isDrum = wave === "drum";
  const end = at + (isDrum ? 0.09 : seconds * 1.15);
  const oscillator = new OscillatorNode(audio, { type: isDrum ? "triangle" : wave });
  oscillator.frequency.setValueAtTime(hz, at);
  if (isDrum) oscillator.frequency.exponentialRampToValueAtTime(hz / 3, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(volume * LOUDNESS, at + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.002, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(at);
  oscillator.stop(end);
}
