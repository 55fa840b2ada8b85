import type { Rules } from "../model/rules-version.ts";
import { RULES_1 } from "./rules-1.ts";
import type { Ruleset } from "./ruleset.ts";

/** A game is played by the one that its `rules` names. New games get the highest. */
export const RULESETS: Readonly<Record<Rules, Ruleset>> = { 1: RULES_1 };
