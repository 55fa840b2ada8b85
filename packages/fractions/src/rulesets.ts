import { RULES_1 } from "./rules/rules-1.ts";
import { RULES_2 } from "./rules/rules-2.ts";
import type { Rules, Ruleset } from "./rules/ruleset.ts";

export const RULESETS: Readonly<Record<Rules, Ruleset>> = { 1: RULES_1, 2: RULES_2 };
