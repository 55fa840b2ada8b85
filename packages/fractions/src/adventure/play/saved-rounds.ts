// Stored attempts, in a state or in a record of choices.
import { ensure, integer, list } from "@core/kit";
import * as v from "valibot";
import { COUNTER } from "../../counter.ts";
import type { Answer } from "../mechanics/mechanic.ts";
import type { Problem } from "../mechanics/tasks.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { Challenge, Round } from "../model/state.ts";
import { MOST_ANSWERS } from "./challenges.ts";
import { taskOf } from "./layout.ts";

/** No mechanic's answer has more numbers, or a larger one. */
export const ANSWER: v.GenericSchema<unknown, Answer> = list(integer(0, 0xffff), 0, 32);

export function roundList({ mostRounds }: Ruleset): v.GenericSchema<unknown, Round[]> {
  return list(v.strictObject({ answers: list(ANSWER, 0, MOST_ANSWERS), ticks: COUNTER }), 1, mostRounds);
}

/** Checks that a challenge's attempts could have been made at its `problems`, one for each round. */
export function checkRounds(
  ruleset: Ruleset,
  { task, rounds }: Pick<Challenge, "task" | "rounds">,
  problems: readonly Problem[],
  name: string,
): void {
  const { mechanic } = taskOf(ruleset, task);
  for (const [round, problem] of problems.entries()) {
    const { answers = [] } = rounds[round] ?? {};
    const field = `${name}.rounds[${round}].answers`;
    for (const [i, answer] of answers.entries()) {
      ensure(mechanic.allows(problem, answer), `${field}[${i}]`, "does not fit its problem");
      ensure(i === answers.length - 1 || !mechanic.judge(problem, answer).correct, field, "go on after a right one");
    }
    ensure(
      round === problems.length - 1 || answers.length > ruleset.scaffoldMisses,
      field,
      "are too few to bring new numbers",
    );
  }
}
