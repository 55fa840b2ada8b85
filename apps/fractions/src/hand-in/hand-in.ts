// What a pupil gives back: her choices, and the seed that her questions came from. It holds no score. The teacher's
// page plays it again with the engine, in `replay.ts`. As text it is a short code, from `code.ts`.
import { type PadIndex, type State, TICKS_PER_SECOND } from "@core/fractions";
import type { Choices } from "@core/fractions/adventure";

/** More than anyone gives but by holding a key down. Attempts past it are left out. */
export const MAX_ATTEMPTS = 5000;

/** Stands for the lesson of a level that a child played of her own accord. */
export const NO_LESSON = 0;

interface Game {
  /** With the lesson and the pupil, it tells one game from another. */
  readonly seed: number;
  /** Whether it has been won or lost. */
  readonly isOver: boolean;
}

export interface QuestionPlay extends Game {
  /** The pad of every attempt, in order. */
  readonly picks: readonly PadIndex[];
  /** For each question that got an answer, the whole seconds of play until its last attempt. */
  readonly seconds: readonly number[];
}

/** One level of the archipelago. A lesson of several has a hand-in for each. */
export interface LevelPlay extends Game {
  readonly choices: Omit<Choices, "seed">;
}

/** One game, as far as it has got. */
export type Play = QuestionPlay | LevelPlay;

export interface HandIn {
  /** The id of the lesson's assignment, or `NO_LESSON`. */
  readonly lesson: number;
  readonly name: string;
  /** In whole seconds since 1970, by the pupil's clock, which may be wrong. */
  readonly startedAt: number;
  readonly play: Play;
}

export function playOf({ seed, status, answers }: State): QuestionPlay {
  const attempts = answers.slice(0, MAX_ATTEMPTS);
  const lastTicks = attempts
    .filter(({ questionIndex }, index) => attempts[index + 1]?.questionIndex !== questionIndex)
    .map(({ tick }) => tick);
  return {
    seed,
    isOver: status !== "playing",
    picks: attempts.map(({ pick }) => pick),
    seconds: lastTicks.map((tick, index) => Math.round((tick - (lastTicks[index - 1] ?? 0)) / TICKS_PER_SECOND)),
  };
}

export function levelPlayOf({ seed, ...choices }: Choices, isOver: boolean): LevelPlay {
  return { seed, isOver, choices };
}

/** Of two hand-ins of one game, whether the first was made later. Clocks do not come into it. */
export function isFurther(play: Play, other: Play): boolean {
  return 2 * attemptsIn(play) + Number(play.isOver) > 2 * attemptsIn(other) + Number(other.isOver);
}

function attemptsIn(play: Play): number {
  if ("picks" in play) return play.picks.length;
  return play.choices.challenges.flatMap(({ rounds }) => rounds.flatMap(({ answers }) => answers)).length;
}
