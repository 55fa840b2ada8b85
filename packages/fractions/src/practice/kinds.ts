import type { Skill } from "./curriculum.ts";
import type { Kinds } from "./kind.ts";
import { ADDING_SUBTRACTING } from "./skills/adding-subtracting.ts";
import { COMPARING } from "./skills/comparing.ts";
import { DECIMALS } from "./skills/decimals.ts";
import { EQUIVALENCE } from "./skills/equivalence.ts";
import { FRACTION_OF_A_QUANTITY } from "./skills/fraction-of-a-quantity.ts";
import { MULTIPLYING_DIVIDING } from "./skills/multiplying-dividing.ts";
import { NUMBER_LINE } from "./skills/number-line.ts";
import { PARTS_OF_A_WHOLE } from "./skills/parts-of-a-whole.ts";
import { PERCENTAGES } from "./skills/percentages.ts";

export const KINDS: Readonly<Record<Skill, Kinds>> = {
  "number-line": NUMBER_LINE,
  "parts-of-a-whole": PARTS_OF_A_WHOLE,
  equivalence: EQUIVALENCE,
  comparing: COMPARING,
  percentages: PERCENTAGES,
  decimals: DECIMALS,
  "fraction-of-a-quantity": FRACTION_OF_A_QUANTITY,
  "adding-subtracting": ADDING_SUBTRACTING,
  "multiplying-dividing": MULTIPLYING_DIVIDING,
};
