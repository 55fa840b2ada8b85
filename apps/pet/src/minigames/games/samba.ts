import { type SambaInput, type SambaState, samba } from "@core/pet/minigames";
import { easeOut, prefersCalm, shareOf } from "@core/shell/motion";
import type { Tone } from "@core/shell/speaker";
import { type Drawing, line, put } from "../../art/drawing.ts";
import { PINK, WHITE, YELLOW } from "../../art/palette.ts";
import { drop, note } from "../../art/signs.ts";
import { character } from "../../cast/characters.ts";
import { blush } from "../../rabbit/features.ts";
import { bounce, hands, type Pose, stream, swing } from "../../rabbit/pose.ts";
import { CONFETTI, rustle, SPARKS, slide } from "../effects.ts";
import type { Moment, Painter, Show } from "../show.ts";
import type { Stage } from "../stage.ts";
import type { MinigameWords } from "../words/words.ts";
import { NOTES, rooftop, TAMBOURINE } from "./samba-art.ts";
import { byLight } from "./town.ts";

const { drums, sixteenth, bar, ticks } = samba.layout;
const STROKES = ["thumb", "slap"] as const;
const BEAT = 4 * sixteenth;
const ROOFTOP = byLight((isNight) => rooftop([drums.thumb, drums.slap], isNight));
/** Pixels a step. */
const FALL = 4.6;
/** Steps. */
const STRIKE = 9;
const WINCE = 24;
/** Another guest comes for every so many notes in a row, and one leaves at a mistake. Cleiton was there already. */
const NOTES_A_GUEST = 6;
const GUESTS = (
  [
    ["hen", 150, 356, 150, 356],
    ["pig", 332, 356, 332, 356],
    ["fox", 152, 222, 152, 222],
    ["cat", 326, 222, 326, 222],
    ["goose", 208, 326, -30, 330],
    ["vulture", 274, 326, 510, 330],
  ] as const
).map(([id, x, y, wideX, wideY]) => ({
  tall: { x, y },
  wide: { x: wideX, y: wideY },
  drawing: [put(character(id, "glad", undefined, 0), 0, 0, x < 240 ? -0.52 : 0.52)],
}));
const CLEITON: Drawing = [put(character("capybara", "glad", undefined, 0), 0, 0, 0.46)];
const GUEST_BOUNDS = { x: -70, y: -140, width: 140, height: 148 };
const BEAT_LINE: Drawing = [line("M-38 0H38", "#ffffff50", 3)];

const JINGLE = rustle(6200, 0.11, { volume: 0.4 });
const SOUNDS = {
  thumb: [slide("sine", 190, 110, 0.16, { volume: 1 }), { ...JINGLE, volume: 0.15 }],
  slap: [slide("triangle", 520, 380, 0.05, { noise: 3 }), JINGLE],
  stray: [slide("saw", 150, 120, 0.08, { volume: 0.25 })],
};
const SHAKER = [rustle(7000, 0.04, { volume: 0.07 })];
const COUNT = [slide("sine", 1100, 1100, 0.05, { volume: 0.45 })];
/** The big drum is damped on the first beat of a bar and rings on the second. */
const SURDO = [[slide("sine", 98, 80, 0.09, { volume: 0.5 })], [slide("sine", 74, 58, 0.34, { volume: 0.8 })]];
/** The cavaquinho goes round C, A7, Dm and G7, in semitones above middle C, and strums on these sixteenths. */
const CHORDS = [
  [7, 12, 16],
  [7, 13, 16],
  [9, 14, 17],
  [7, 11, 17],
].map((chord) =>
  chord.map(
    (semitone, index): Tone => ({
      wave: "triangle",
      hz: 261.63 * 2 ** (semitone / 12),
      at: 0.008 * index,
      fade: 0.13,
      volume: 0.13,
    }),
  ),
);
const STRUMS = [0, 2, 3, 5, 7];

export const show: Show<SambaState, SambaInput> = {
  game: samba,
  pads: [NOTES.thumb, NOTES.slap],
  inputOf: ({ pressed }) => ({ thumb: pressed.includes("left"), slap: pressed.includes("right") }),
  progress: ({ tick }) => tick / ticks,
  open: (stage, words) => new Party(stage, words.samba),
};

class Party implements Painter<SambaState> {
  readonly #stage: Stage;
  readonly #words: MinigameWords["samba"];
  readonly #struckAt = { thumb: -STRIKE, slap: -STRIKE };
  #mistakeAt = -WINCE;
  /** The step at which each guest who is here arrived. */
  readonly #arrivals: number[] = [];

  constructor(stage: Stage, words: MinigameWords["samba"]) {
    this.#stage = stage;
    this.#words = words;
  }

  react({ events, tick, streak }: SambaState): void {
    const [stage, { shouts }] = [this.#stage, this.#words];
    this.#accompany(tick);
    for (const event of events) {
      const { type } = event;
      const stroke = event.x === drums.thumb.x ? "thumb" : "slap";
      const isMistake = type === "missed" || type === "stray";
      if (type !== "missed") {
        this.#struckAt[stroke] = tick;
        stage.play(SOUNDS[isMistake ? "stray" : stroke]);
      }
      if (type === "perfect") stage.burst(SPARKS, event);
      stage.shout(
        shouts[type],
        { x: event.x, y: event.y + 68 },
        isMistake ? PINK : type === "perfect" ? YELLOW : WHITE,
        24,
      );
      if (isMistake) this.#loseGuest(tick);
      else if (streak % NOTES_A_GUEST === 0) this.#gainGuest(tick);
    }
  }

  paint({ state, tick }: Moment<SambaState>): void {
    const stage = this.#stage;
    const sway = prefersCalm() ? 0 : bounce(tick / BEAT, 1);
    stage.scenery(ROOFTOP(stage.isNight));
    stage.sprite(CLEITON, GUEST_BOUNDS, 240, 222);
    const present = GUESTS.slice(0, this.#arrivals.length).map((guest, index) => ({
      ...guest,
      ...guest[stage.area.width > stage.area.height ? "wide" : "tall"],
      at: this.#arrivals[index] ?? 0,
    }));
    for (const { drawing, x, y, at } of present.sort((a, b) => a.y - b.y))
      stage.sprite(
        drawing,
        GUEST_BOUNDS,
        x,
        y - 9 * sway - (prefersCalm() ? 0 : 120 * (1 - easeOut(shareOf(tick, at, at + 14)))),
      );
    stage.rabbit(this.#pose(state, tick), 240, 462, 0.8);
    if (state.streak >= NOTES_A_GUEST) stage.letter(`${state.streak}×`, 240, 70, 34 + 4 * sway);

    for (const stroke of STROKES) {
      const { x, y } = drums[stroke];
      const heightAt = (at: number): number => y - (at - tick) * FALL;
      for (let at = Math.ceil(tick / BEAT) * BEAT; heightAt(at) > stage.area.y; at += BEAT)
        stage.draw(BEAT_LINE, x, heightAt(at));
      const struck = 1 - shareOf(tick, this.#struckAt[stroke], this.#struckAt[stroke] + STRIKE);
      stage.draw(TAMBOURINE, x, y, 1 + 0.06 * (1 - sway) - 0.18 * struck, 0.3 * struck);
      stage.context.globalAlpha = 0.25;
      stage.draw(NOTES[stroke], x, y);
      for (const { at, verdict, stroke: played } of state.notes) {
        const height = heightAt(at);
        if (played !== stroke || height < stage.area.y - 30 || height > y + 110 || (verdict && verdict !== "missed"))
          continue;
        stage.context.globalAlpha = verdict ? 0.6 * (1 - shareOf(height, y, y + 110)) : 1;
        stage.draw(NOTES[stroke], x, height);
      }
      stage.context.globalAlpha = 1;
    }
  }

  /** The band plays from the game's own steps, so it can never drift from the notes. It counts him in for two bars. */
  #accompany(tick: number): void {
    if (tick % sixteenth !== 0 || tick > ticks - 2 * bar) return;
    const [stage, place] = [this.#stage, (tick % bar) / sixteenth];
    stage.play(place % 4 === 0 ? (SURDO[place / 4] ?? []) : SHAKER);
    if (tick < 2 * bar && place % 4 === 0) stage.play(COUNT);
    if (tick >= 2 * bar && STRUMS.includes(place))
      stage.play(CHORDS[(Math.floor(tick / bar) + 2) % CHORDS.length] ?? []);
  }

  #gainGuest(tick: number): void {
    if (this.#arrivals.length === GUESTS.length) return;
    const isFull = this.#arrivals.push(tick) === GUESTS.length;
    this.#stage.say(this.#words.lines[isFull ? "full" : "joined"]);
    if (isFull) this.#stage.burst(CONFETTI, { x: 240, y: 260 });
  }

  #loseGuest(tick: number): void {
    // A fumble is often a stray stroke and a missed note together, and costs one guest.
    if (tick - this.#mistakeAt > WINCE && this.#arrivals.pop() !== undefined) this.#stage.say(this.#words.lines.lost);
    this.#mistakeAt = tick;
  }

  #pose({ streak }: SambaState, tick: number): Pose {
    const beats = tick / BEAT;
    const flair = prefersCalm() ? 0.2 : 0.4 + 0.6 * shareOf(streak, 0, 2 * NOTES_A_GUEST);
    const [thumb, slap] = STROKES.map(
      (stroke) => 1 - shareOf(tick, this.#struckAt[stroke], this.#struckAt[stroke] + STRIKE),
    ) as [number, number];
    const step = 30 * flair * swing(beats, 1);
    const face: Pose =
      tick - this.#mistakeAt < WINCE
        ? { mouth: "wavy", scowl: -1, pupils: 3, signs: [put(drop, -54, -24, 0.45)] }
        : streak >= NOTES_A_GUEST
          ? {
              eyes: "happy",
              mouth: "grin",
              wears: blush,
              signs: stream(note, this.#stage.idleSeconds, [60, -40, 20, -60], 0.5),
            }
          : { mouth: "tongue", lookX: 0.7, lookY: 0.4, scowl: 0.5 };
    return {
      ...face,
      lean: 0.1 * flair * swing(beats, 0.5),
      tilt: -0.14 * flair * swing(beats, 0.5),
      squash: 0.07 * flair * (1 - bounce(beats, 1)),
      leftFoot: Math.max(0, step),
      rightFoot: Math.max(0, -step),
      leftFlop: 0.4 + 0.5 * flair * swing(beats, 1),
      ...hands(-62 + 96 * Math.max(thumb, slap), 14 * thumb - 8 - 10 * slap, 78, 6),
      inRight: [put(TAMBOURINE, -8, -16, 0.66 + 0.1 * Math.max(thumb, slap), 0.4 * (slap - thumb))],
    };
  }
}
