import { parse, rulesOption } from "@core/kit";
import * as v from "valibot";
import { SKILLS } from "../questions/curriculum.ts";
import type { Rules } from "../rules/ruleset.ts";
import { RULESETS } from "../rulesets.ts";

const WITH_RULES = v.object({ rules: rulesOption(RULESETS) });

/** The version that some options ask for. It is read first, since what the others may be depends on it. */
export function chosenRules(options: unknown): Rules {
  return parse(WITH_RULES, options, "options").rules;
}

/**
 * The first version, from `rules` on, that has any of `skills`. `SKILLS` grows, and a program that goes through it under
 * the rules that it was written for must go on working.
 */
export function rulesWith(rules: Rules, skills: unknown): Rules {
  const wanted = SKILLS.filter((skill) => Array.isArray(skills) && skills.includes(skill));
  const fromThen = Object.keys(RULESETS)
    .map(Number)
    .slice(rules - 1) as Rules[];
  return fromThen.find((version) => wanted.some((skill) => RULESETS[version].syllabus.skills.includes(skill))) ?? rules;
}
