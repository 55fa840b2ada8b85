import { parse, rulesOption } from "@core/kit";
import * as v from "valibot";
import type { Rules } from "../rules/ruleset.ts";
import { RULESETS } from "../rulesets.ts";

const WITH_RULES = v.object({ rules: rulesOption(RULESETS) });

/** The version that some options ask for. It is read first, since what the others may be depends on it. */
export function chosenRules(options: unknown): Rules {
  return parse(WITH_RULES, options, "options").rules;
}
