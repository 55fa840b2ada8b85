import { RULES_1 } from "./rules-1.ts";
import type { Ruleset } from "./ruleset.ts";
import { SYLLABUS_2 } from "./syllabus-2.ts";

/** Only practice differs from version 1. */
export const RULES_2: Ruleset = {
  ...RULES_1,
  // With unlimited lives, trying each pad in turn beats every question, so a later attempt can earn nothing.
  scoring: { ...RULES_1.scoring, practice: { firstAttempt: 100, laterAttempt: 0, isMedalKept: false } },
  syllabus: SYLLABUS_2,
};
