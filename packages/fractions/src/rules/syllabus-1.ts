import { MISCONCEPTIONS } from "../generator/misconception.ts";
import { ADDING_SUBTRACTING } from "../generator/skills/adding-subtracting.ts";
import { COMPARING } from "../generator/skills/comparing.ts";
import { DECIMALS } from "../generator/skills/decimals.ts";
import { EQUIVALENCE } from "../generator/skills/equivalence.ts";
import { FRACTION_OF_A_QUANTITY } from "../generator/skills/fraction-of-a-quantity.ts";
import { MULTIPLYING_DIVIDING } from "../generator/skills/multiplying-dividing.ts";
import { NUMBER_LINE } from "../generator/skills/number-line.ts";
import { PARTS_OF_A_WHOLE } from "../generator/skills/parts-of-a-whole.ts";
import { PERCENTAGES } from "../generator/skills/percentages.ts";
import type { Syllabus } from "../generator/syllabus.ts";
import { CURRICULUM, SKILLS } from "../questions/curriculum.ts";

export const SYLLABUS_1: Syllabus = {
  skills: SKILLS,
  curriculum: CURRICULUM,
  misconceptions: MISCONCEPTIONS,
  memory: 12,
  kinds: {
    "number-line": NUMBER_LINE,
    "parts-of-a-whole": PARTS_OF_A_WHOLE,
    equivalence: EQUIVALENCE,
    comparing: COMPARING,
    percentages: PERCENTAGES,
    decimals: DECIMALS,
    "fraction-of-a-quantity": FRACTION_OF_A_QUANTITY,
    "adding-subtracting": ADDING_SUBTRACTING,
    "multiplying-dividing": MULTIPLYING_DIVIDING,
  },
};
