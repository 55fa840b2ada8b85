import { end, loseLife, respawn } from "./life.ts";
import { ask, learn } from "./practice/practice.ts";
import { questionCount, type State } from "./state.ts";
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
  const { questionIndex, duck, tick, practice } = state;
  const question = state.questions[questionIndex];
  const correct = pick === question?.answer;
  const isFirstTry = state.answers.at(-1)?.questionIndex !== questionIndex;
  if (practice && question && isFirstTry) state.practice = learn(practice, question, correct);
  const points = correct ? POINTS_PER_ANSWER : 0;
  state.score += points;
  state.answers = [...state.answers, { questionIndex, pick, correct, tick }];
  state.events.push({ type: "answered", questionIndex, pick, correct, points, x: duck.x, y: duck.y });
  respawn(state);

  if (!correct) loseLife(state, "wrong-answer");
  else if (questionIndex === questionCount(state) - 1) end(state, "all-answered");
  else moveOn(state);
}

function moveOn(state: State): void {
  state.questionIndex += 1;
  if (state.practice) Object.assign(state, ask(state.seed, state.practice, state.questions));
}
