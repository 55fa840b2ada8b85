import { end, loseLife, respawn } from "./life.ts";
import type { State } from "./state.ts";
import type { PadIndex } from "./world.ts";

const POINTS_PER_ANSWER = 100;

/** One attempt at a question. */
export interface Answer {
  readonly questionIndex: number;
  readonly pick: PadIndex;
  readonly correct: boolean;
  /** The game's tick when it was given. */
  readonly tick: number;
}

/** A right answer scores and moves on; a wrong one costs a life and the question stays. Both send the duck back. */
export function answer(state: State, pick: PadIndex): void {
  const { questionIndex, duck, tick } = state;
  const correct = pick === state.questions[questionIndex]?.answer;
  const points = correct ? POINTS_PER_ANSWER : 0;
  state.score += points;
  state.answers = [...state.answers, { questionIndex, pick, correct, tick }];
  state.events.push({ type: "answered", questionIndex, pick, correct, points, x: duck.x, y: duck.y });
  respawn(state);

  if (!correct) loseLife(state, "wrong-answer");
  else if (questionIndex === state.questions.length - 1) end(state, "all-answered");
  else state.questionIndex += 1;
}
