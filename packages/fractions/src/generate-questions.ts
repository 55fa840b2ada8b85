import { derived, integer, parse, SEED } from "@core/kit";
import * as v from "valibot";
import { chosenRules } from "./game/rules-option.ts";
import { compose } from "./generator/compose.ts";
import type { Syllabus } from "./generator/syllabus.ts";
import { LEVELS, type Level, type Skill } from "./questions/curriculum.ts";
import type { Question } from "./questions/question.ts";
import type { Rules } from "./rules/ruleset.ts";
import { RULESETS } from "./rulesets.ts";

const MAX_COUNT = 100_000;

export interface GenerateOptions {
  readonly skill: Skill;
  /** 1 to 100,000. */
  readonly count: number;
  /** Any unsigned 32-bit integer; 0 by default. */
  readonly seed?: number;
  /** By default the list climbs through the three levels. */
  readonly level?: Level;
  /** The version of the rules; the newest by default. */
  readonly rules?: Rules;
}

const optionsSchema = derived(({ skills }: Syllabus) =>
  v.strictObject({
    skill: v.picklist(skills),
    count: integer(1, MAX_COUNT),
    seed: v.optional(SEED, 0),
    level: v.optional(v.picklist(LEVELS)),
    rules: v.optional(v.number()),
  }),
);

/** Questions on one skill, always the same for the same options. Throws an `InputError` that names a bad option. */
export function generateQuestions(options: GenerateOptions): Question[] {
  const { syllabus } = RULESETS[chosenRules(options)];
  const { skill, count, seed, level } = parse(optionsSchema(syllabus), options, "options");
  const questions: Question[] = [];
  for (let index = 0; index < count; index++) {
    const climbing = LEVELS[Math.floor((index * LEVELS.length) / count)] ?? 1;
    questions.push(compose(syllabus, { seed, index, skill, level: level ?? climbing, earlier: questions }));
  }
  return questions;
}
