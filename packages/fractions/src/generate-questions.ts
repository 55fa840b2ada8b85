import { derived, ensure, integer, parse, SEED } from "@core/kit";
import * as v from "valibot";
import { chosenRules, rulesWith } from "./game/rules-option.ts";
import { compose } from "./generator/compose.ts";
import { kindsOf, type Syllabus } from "./generator/syllabus.ts";
import { renewer } from "./generator/unique.ts";
import { LEVELS, type Level, type Skill, YEARS, type Year } from "./questions/curriculum.ts";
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
  /** Asks only what the BNCC gives to this school year, which must have the skill. Rules 1 have no years. */
  readonly year?: Year;
  /** The version of the rules; the newest by default. A skill that came later is asked as it was when it came. */
  readonly rules?: Rules;
  /** Repeats no question while a new one is left. Unless `level` is set, a level that runs out borrows from the others. */
  readonly unique?: boolean;
}

const optionsSchema = derived(({ skills }: Syllabus) =>
  v.strictObject({
    skill: v.picklist(skills),
    count: integer(1, MAX_COUNT),
    seed: v.optional(SEED, 0),
    level: v.optional(v.picklist(LEVELS)),
    year: v.optional(v.picklist(YEARS)),
    rules: v.optional(v.number()),
    unique: v.optional(v.boolean()),
  }),
);

/** Questions on one skill, always the same for the same options. Throws an `InputError` that names a bad option. */
export function generateQuestions(options: GenerateOptions): Question[] {
  const { syllabus } = RULESETS[rulesWith(chosenRules(options), [options.skill])];
  const { skill, count, seed, level, year, unique } = parse(optionsSchema(syllabus), options, "options");
  ensure(kindsOf(syllabus, skill, year).length > 0, "options.year", `has no questions on ${skill}`);
  const questions: Question[] = [];
  const renew = unique && renewer(syllabus, { seed, skill, year, levels: level ? [level] : LEVELS });
  for (let index = 0; index < count; index++) {
    const climbing = LEVELS[Math.floor((index * LEVELS.length) / count)] ?? 1;
    const question = compose(syllabus, { seed, index, skill, level: level ?? climbing, year, earlier: questions });
    questions.push(renew ? renew(question) : question);
  }
  return questions;
}
