// All that a child chose in a level, and nothing of how she ran. With the seed, it is enough to mark her work again.
import { derived, list, newestVersion, parse, SEED, storedRules, upgradeVersioned } from "@core/kit";
import * as v from "valibot";
import { LEVELS } from "../../questions/curriculum.ts";
import { CHOICES_UPGRADES } from "../../upgrades.ts";
import type { PlannedChallenge } from "../model/level.ts";
import type { Rules, Ruleset } from "../model/ruleset.ts";
import { ensureState, type Round, type State } from "../model/state.ts";
import { MOST, NAME, taskId } from "../play/parse-level.ts";
import { problemsByRound } from "../play/problems.ts";
import { checkRounds, roundList } from "../play/saved-rounds.ts";
import { RULESETS } from "../rulesets.ts";

/** Plain JSON. */
export interface Choices {
  /** The version of this format. */
  readonly version: number;
  readonly rules: Rules;
  /** The level's id. */
  readonly level: string;
  readonly seed: number;
  /** Every challenge of the level, those with no attempt yet included. */
  readonly challenges: readonly (PlannedChallenge & { readonly rounds: readonly Round[] })[];
}

export function choicesOf(state: State): Choices {
  ensureState(state);
  const { rules, level, seed } = state;
  const challenges = state.challenges.map(({ task, difficulty, lesson, rounds }) => ({
    task,
    difficulty,
    lesson,
    rounds,
  }));
  return { version: newestVersion(CHOICES_UPGRADES), rules, level, seed, challenges };
}

const choicesSchema = derived((ruleset: Ruleset) => {
  const challenge = v.strictObject({
    task: taskId(ruleset),
    difficulty: v.picklist(LEVELS),
    lesson: v.boolean(),
    rounds: roundList(ruleset),
  });
  const challenges = list(challenge, 1, MOST.challenges);
  return v.strictObject({ version: v.number(), rules: v.number(), level: NAME, seed: SEED, challenges });
});

/** Turns outside data into choices. Throws an `InputError` that names the damaged field. */
export function parseChoices(value: unknown): Choices {
  const upgraded = upgradeVersioned(value, CHOICES_UPGRADES, "choices");
  const rules = storedRules(RULESETS, upgraded, "choices");
  const ruleset = RULESETS[rules];
  const choices = { ...parse(choicesSchema(ruleset), upgraded, "choices"), rules };
  const problems = problemsByRound(ruleset, choices.seed, choices.challenges);
  for (const [i, challenge] of choices.challenges.entries())
    checkRounds(ruleset, challenge, problems[i] ?? [], `choices.challenges[${i}]`);
  return choices;
}
