// Whether an answer is right, and what it earns. It does not matter here how the answer was given.
import type { PadIndex, Question } from "../questions/question.ts";

/** One attempt at a question. */
export interface Answer {
  readonly questionIndex: number;
  readonly pick: PadIndex;
  readonly correct: boolean;
  /** The game's tick when it was given. */
  readonly tick: number;
}

/** What a right answer earns. */
export interface Scoring {
  /** In points. */
  readonly firstAttempt: number;
  readonly laterAttempt: number;
  /** Whether it still earns the question's medal after a miss. */
  readonly isMedalKept: boolean;
}

interface Verdict {
  readonly correct: boolean;
  readonly points: number;
}

export function judge(question: Question, pick: PadIndex, isFirst: boolean, scoring: Scoring): Verdict {
  const correct = pick === question.answer;
  const worth = isFirst ? scoring.firstAttempt : scoring.laterAttempt;
  return { correct, points: correct ? worth : 0 };
}

/** Whether the next answer to a question would be its first. Later ones say little, being a choice between the options left. */
export function isFirstAttempt(answers: readonly Answer[], questionIndex: number): boolean {
  return answers.at(-1)?.questionIndex !== questionIndex;
}

/** For each question beaten, in order, whether it earned its medal. */
export function medalsFor(answers: readonly Answer[], { isMedalKept }: Scoring): boolean[] {
  return answers.flatMap(({ correct, questionIndex }, index) =>
    correct ? [isMedalKept || answers[index - 1]?.questionIndex !== questionIndex] : [],
  );
}
