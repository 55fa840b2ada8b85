import type { Animation } from "../pose.ts";
import { MEALS } from "./meals.ts";
import { PASTIMES } from "./pastimes.ts";
import { PUNISHMENTS } from "./punishments.ts";
import { SNACKING } from "./snacks.ts";
import { TRADES } from "./trades.ts";
import { UPKEEP } from "./upkeep.ts";

/** How he looks at each thing that he does at home, by the ids of the tables' actions. */
export const DOINGS: Partial<Record<string, Animation>> = {
  ...MEALS,
  ...SNACKING,
  ...PASTIMES,
  ...UPKEEP,
  ...PUNISHMENTS,
  ...TRADES,
};
