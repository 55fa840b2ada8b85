import { nextCall, receiveCaller } from "../rules/callers.ts";
import { becomeTeen, hintAtDestiny, settleDestiny } from "../rules/destiny.ts";
import { lapseDilemma, updateChoices } from "../rules/dilemma.ts";
import { beginStory } from "../rules/inheritance.ts";
import { payPocketMoney } from "../rules/money.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { RULES_1 } from "../version-1/ruleset.ts";
import { TABLES_2 } from "./tables.ts";

/** His body lives by the first version's rules, and his story is told around them. */
export const RULES_2: Ruleset = {
  tables: TABLES_2,
  defaults: RULES_1.defaults,
  begin: beginStory,
  // A lapse comes first, so that the body's rules see at once what it did to him.
  rules: [
    lapseDilemma,
    ...RULES_1.rules,
    becomeTeen,
    settleDestiny,
    hintAtDestiny,
    payPocketMoney,
    receiveCaller,
    updateChoices,
  ],
  moments: [...RULES_1.moments, nextCall],
};
