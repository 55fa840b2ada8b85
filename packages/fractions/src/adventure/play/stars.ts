import type { Problem } from "../mechanics/tasks.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { Challenge } from "../model/state.ts";
import { taskOf } from "./layout.ts";

/** The stars that first attempts have earned. A level of nothing but lessons earns them by being played. */
export function starsOf(ruleset: Ruleset, challenges: readonly Challenge[]): number {
  const marks = firstAttempts(ruleset, challenges);
  const right = marks.filter(Boolean).length;
  return ruleset.starShares.filter((share) => right >= share * marks.length).length;
}

/** For each challenge that is no lesson, whether its first attempt was right. */
export function firstAttempts(ruleset: Ruleset, challenges: readonly Challenge[]): boolean[] {
  return challenges
    .filter(({ lesson }) => !lesson)
    .map(({ task, problem, rounds }) => isRightFirstTime(ruleset, task, problem, rounds));
}

/** A second round only follows misses, so `problem` is the first one whenever it matters. */
function isRightFirstTime(ruleset: Ruleset, task: string, problem: Problem, rounds: Challenge["rounds"]): boolean {
  const first = rounds.length === 1 && rounds[0]?.answers[0];
  return first ? taskOf(ruleset, task).mechanic.judge(problem, first).correct : false;
}
