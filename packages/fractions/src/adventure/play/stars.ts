import type { Problem } from "../mechanics/tasks.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { Challenge } from "../model/state.ts";
import { taskOf } from "./layout.ts";

/** The stars that first attempts have earned. A level of nothing but lessons earns them by being played. */
export function starsOf(ruleset: Ruleset, challenges: readonly Challenge[]): number {
  const counted = challenges.filter(({ lesson }) => !lesson);
  const right = counted.filter(({ task, problem, rounds }) => isRightFirstTime(ruleset, task, problem, rounds)).length;
  return ruleset.starShares.filter((share) => right >= share * counted.length).length;
}

/** A second round only follows misses, so `problem` is the first one whenever it matters. */
function isRightFirstTime(ruleset: Ruleset, task: string, problem: Problem, rounds: Challenge["rounds"]): boolean {
  const first = rounds.length === 1 && rounds[0]?.answers[0];
  return first ? taskOf(ruleset, task).mechanic.judge(problem, first).correct : false;
}
