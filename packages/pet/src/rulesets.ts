import type { Ruleset } from "./rules/ruleset.ts";
import type { Rules } from "./state/state.ts";
import { RULES_1 } from "./version-1/ruleset.ts";
import { RULES_2 } from "./version-2/ruleset.ts";

/** Every version of the rules. The highest is the default. */
export const RULESETS: Record<Rules, Ruleset> = { 1: RULES_1, 2: RULES_2 };
