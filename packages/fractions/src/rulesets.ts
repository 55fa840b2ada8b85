import { RULES_1 } from "./rules/rules-1.ts";
import type { Rules, Ruleset } from "./rules/ruleset.ts";

export const RULESETS: Readonly<Record<Rules, Ruleset>> = { 1: RULES_1 };
