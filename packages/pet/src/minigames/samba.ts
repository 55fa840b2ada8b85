// Rhythm: two strokes of the tambourine, in patterns that each come twice and get more syncopated.
import { between, COUNT, list, type RandomState } from "@core/kit";
import * as v from "valibot";
import { clamp, type Point, shuffled } from "./arena.ts";
import { emit, type Minigame, type MinigameState, minigame } from "./minigame.ts";

const STROKES = ["thumb", "slap"] as const;
const VERDICTS = ["perfect", "early", "late", "missed"] as const;
type Stroke = (typeof STROKES)[number];
type Verdict = (typeof VERDICTS)[number];

interface Note {
  readonly stroke: Stroke;
  readonly at: number;
  readonly verdict: Verdict | null;
}

export interface SambaState extends MinigameState<Verdict | "stray"> {
  notes: readonly Note[];
  points: number;
  /** Notes played since the last mistake. */
  streak: number;
}

export interface SambaInput {
  /** Which strokes began in this step. */
  readonly thumb?: boolean;
  readonly slap?: boolean;
}

interface Layout {
  /** Where each stroke's notes arrive. */
  readonly drums: Readonly<Record<Stroke, Point>>;
  /** The steps in a sixteenth, in a bar of eight of them, and in the game. */
  readonly sixteenth: number;
  readonly bar: number;
  readonly ticks: number;
}

/** A hundred beats a minute. */
const SIXTEENTH = 9;
const BAR = 8 * SIXTEENTH;
const COUNT_IN = 2;
const LAYOUT: Layout = {
  drums: { thumb: { x: 66, y: 396 }, slap: { x: 414, y: 396 } },
  sixteenth: SIXTEENTH,
  bar: BAR,
  ticks: 26 * BAR,
};
/** Each letter is a sixteenth. A game takes so many of each round's bars, and plays each twice. */
const ROUNDS = [
  { take: 2, bars: ["T...S...", "T...T...", "S...T..."] },
  { take: 3, bars: ["T...S.S.", "T.T.S...", "T.S.T...", "S.S.T...", "T..S..S."] },
  { take: 3, bars: ["T..ST...", "T..T..S.", "S..S..T.", "T.S.T.S.", "T..ST.S."] },
  { take: 3, bars: ["T..ST..S", "T.ST.S..", "S.S.TS.S", "TS.ST.S.", "T.S.ST.S"] },
];
const LAST_BAR = "T.......";
/** Steps either side of a note. */
const WINDOW = { perfect: 3, near: 7 };
const POINTS = { perfect: 1, early: 0.5, late: 0.5, missed: 0, stray: -0.5 };
const MOST_NOTES = 200;

export const samba: Minigame<SambaState, SambaInput, Layout> = /* @__PURE__ */ minigame(() => ({
  layout: LAYOUT,
  eventTypes: [...VERDICTS, "stray"],
  fields: {
    notes: list(
      v.strictObject({ stroke: v.picklist(STROKES), at: COUNT, verdict: v.nullable(v.picklist(VERDICTS)) }),
      1,
      MOST_NOTES,
    ),
    points: between(0, MOST_NOTES),
    streak: COUNT,
  },
  input: v.strictObject({ thumb: v.optional(v.boolean()), slap: v.optional(v.boolean()) }),
  start: (dice) => ({ notes: compose(dice), points: 0, streak: 0 }),
  play(state, input): void {
    const passed = state.notes.find(({ at, verdict }) => verdict === null && state.tick > at + WINDOW.near);
    if (passed) judge(state, passed.stroke, "missed", passed);
    for (const stroke of STROKES) if (input[stroke]) strike(state, stroke);
  },
  score: ({ points, notes }) => (100 * points) / notes.length,
  isOver: ({ tick }) => tick >= LAYOUT.ticks,
}));

function compose(dice: { random: RandomState }): Note[] {
  const bars = ROUNDS.flatMap(({ take, bars }) => shuffled(dice, bars).slice(0, take)).flatMap((bar) => [bar, bar]);
  return [...[...bars, LAST_BAR].join("")].flatMap((letter, index): Note[] =>
    letter === "."
      ? []
      : [{ stroke: letter === "T" ? "thumb" : "slap", at: COUNT_IN * BAR + index * SIXTEENTH, verdict: null }],
  );
}

function strike(state: SambaState, stroke: Stroke): void {
  const { tick } = state;
  const note = state.notes.find(
    (each) => each.stroke === stroke && !each.verdict && Math.abs(tick - each.at) <= WINDOW.near,
  );
  if (!note) judge(state, stroke, "stray");
  else if (Math.abs(tick - note.at) <= WINDOW.perfect) judge(state, stroke, "perfect", note);
  else judge(state, stroke, tick < note.at ? "early" : "late", note);
}

function judge(state: SambaState, stroke: Stroke, verdict: Verdict | "stray", note?: Note): void {
  if (verdict !== "stray") state.notes = state.notes.map((each) => (each === note ? { ...each, verdict } : each));
  state.points = clamp(state.points + POINTS[verdict], 0, MOST_NOTES);
  state.streak = POINTS[verdict] > 0 ? state.streak + 1 : 0;
  emit(state, verdict, LAYOUT.drums[stroke]);
}
