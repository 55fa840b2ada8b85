import { integer, parse, SEED } from "@core/kit";
import * as v from "valibot";
import type { Question } from "../question.ts";
import { RULES_VERSIONS, type State } from "../state.ts";
import { compose } from "./compose.ts";
import { LEVELS, type Level, SKILLS, type Skill } from "./curriculum.ts";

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
  readonly rules?: State["rules"];
}

const OPTIONS = v.strictObject({
  skill: v.picklist(SKILLS),
  count: integer(1, MAX_COUNT),
  seed: v.optional(SEED, 0),
  level: v.optional(v.picklist(LEVELS)),
  rules: v.optional(v.picklist(RULES_VERSIONS)),
});

/** Questions on one skill, always the same for the same options. Throws an `InputError` that names a bad option. */
export function generateQuestions(options: GenerateOptions): Question[] {
  const { skill, count, seed, level } = parse(OPTIONS, options, "options");
  const questions: Question[] = [];
  for (let index = 0; index < count; index++) {
    const climbing = LEVELS[Math.floor((index * LEVELS.length) / count)] ?? 1;
    questions.push(compose({ seed, index, skill, level: level ?? climbing, earlier: questions }));
  }
  return questions;
}
