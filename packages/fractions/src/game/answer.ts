import { ensure } from "@core/kit";
import { isFirstAttempt, judge } from "../judging/judge.ts";
import { afterAnswer, ask } from "../practice/practice.ts";
import type { PadIndex } from "../questions/question.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { end, loseLife, respawn } from "./life.ts";
import { questionCount, type State } from "./state.ts";

/** A right answer scores and moves on; a wrong one costs a life and the question stays. Both send the duck back. */
export function answer(state: State, ruleset: Ruleset, pick: PadIndex): void {
  const { questionIndex, duck, tick, practice } = state;
  const question = state.questions[questionIndex];
  ensure(question !== undefined, "state.questionIndex", "must be below the number of questions");
  const isFirst = isFirstAttempt(state.answers, questionIndex);
  const { correct, points } = judge(question, pick, isFirst, ruleset.scoring[practice ? "practice" : "list"]);
  if (practice && isFirst) state.practice = afterAnswer(practice, question, correct, ruleset.pacing);
  state.score += points;
  state.answers = [...state.answers, { questionIndex, pick, correct, tick }];
  state.events.push({ type: "answered", questionIndex, pick, correct, points, x: duck.x, y: duck.y });
  respawn(state, ruleset);

  if (!correct) loseLife(state, "wrong-answer");
  else if (questionIndex === questionCount(state) - 1) end(state, "all-answered");
  else moveOn(state, ruleset);
}

function moveOn(state: State, { syllabus }: Ruleset): void {
  state.questionIndex += 1;
  if (state.practice) Object.assign(state, ask(syllabus, state.seed, state.practice, state.questions));
}
