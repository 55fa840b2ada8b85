// A level's numbers come from its seed and its plan alone, so a teacher's page can set them again.
import { Dice, seedRandom } from "@core/kit";
import { drawUntil } from "../mechanics/helpers.ts";
import type { Problem } from "../mechanics/tasks.ts";
import type { PlannedChallenge } from "../model/level.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { taskOf } from "./layout.ts";

/** The purpose of the first round's stream. Each later round has the next. */
const STREAM = 100;

/** The first problem of each challenge. None repeats an earlier one, if its task has others to give. */
export function firstProblems(ruleset: Ruleset, seed: number, planned: readonly PlannedChallenge[]): Problem[] {
  const problems: Problem[] = [];
  for (const [index, challenge] of planned.entries())
    problems.push(pose(ruleset, challenge, new Dice(seedRandom(seed, STREAM, index)), problems));
  return problems;
}

/** The problem that follows `previous` as a challenge's `round`, counted from 0. */
export function similarProblem(
  ruleset: Ruleset,
  seed: number,
  { index, round, previous, ...challenge }: PlannedChallenge & { index: number; round: number; previous: Problem },
): Problem {
  return pose(ruleset, challenge, new Dice(seedRandom(seed, STREAM + round, index)), [previous]);
}

/** The problem of every round that each challenge has had. */
export function problemsByRound(
  ruleset: Ruleset,
  seed: number,
  challenges: readonly (PlannedChallenge & { readonly rounds: readonly unknown[] })[],
): Problem[][] {
  return firstProblems(ruleset, seed, challenges).map((first, index) => {
    const problems = [first];
    const challenge = challenges[index];
    for (let round = 1; challenge && round < challenge.rounds.length; round++)
      problems.push(similarProblem(ruleset, seed, { ...challenge, index, round, previous: problems.at(-1) ?? first }));
    return problems;
  });
}

function pose(ruleset: Ruleset, { task, difficulty }: PlannedChallenge, dice: Dice, earlier: Problem[]): Problem {
  const { mechanic, pose: draw } = taskOf(ruleset, task);
  // Two problems with one answer would let a child repeat a move without thinking, however they are worded.
  const answerOf = (problem: Problem): string => mechanic.judge(problem, mechanic.solution(problem)).written;
  const isAlike = (a: Problem, b: Problem): boolean =>
    a.mechanic === b.mechanic && (answerOf(a) === answerOf(b) || (a.prompt === b.prompt && /\d/.test(a.prompt)));
  return drawUntil(
    () => draw(dice, difficulty),
    (problem) => !earlier.some((other) => isAlike(problem, other)),
  );
}
