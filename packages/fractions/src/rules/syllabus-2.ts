import { MISCONCEPTIONS_2 } from "../generator/misconception.ts";
import { hasSameNumbers, hasSameWording, isSameQuestion, looksTheSame } from "../generator/repeats.ts";
import { ADDING_SUBTRACTING } from "../generator/skills-2/adding-subtracting.ts";
import { COMPARING } from "../generator/skills-2/comparing.ts";
import { DECIMALS } from "../generator/skills-2/decimals.ts";
import { EQUIVALENCE } from "../generator/skills-2/equivalence.ts";
import { FRACTION_OF_A_QUANTITY } from "../generator/skills-2/fraction-of-a-quantity.ts";
import { HALVES_AND_THIRDS } from "../generator/skills-2/halves-and-thirds.ts";
import { MULTIPLYING_DIVIDING } from "../generator/skills-2/multiplying-dividing.ts";
import { NUMBER_LINE } from "../generator/skills-2/number-line.ts";
import { PARTS_OF_A_WHOLE } from "../generator/skills-2/parts-of-a-whole.ts";
import { PERCENTAGES } from "../generator/skills-2/percentages.ts";
import { QUOTIENT_AND_RATIO } from "../generator/skills-2/quotient-and-ratio.ts";
import type { Syllabus } from "../generator/syllabus.ts";
import { CURRICULUM } from "../questions/curriculum.ts";

const KINDS = {
  "halves-and-thirds": HALVES_AND_THIRDS,
  "number-line": NUMBER_LINE,
  "parts-of-a-whole": PARTS_OF_A_WHOLE,
  equivalence: EQUIVALENCE,
  comparing: COMPARING,
  percentages: PERCENTAGES,
  decimals: DECIMALS,
  "fraction-of-a-quantity": FRACTION_OF_A_QUANTITY,
  "adding-subtracting": ADDING_SUBTRACTING,
  "quotient-and-ratio": QUOTIENT_AND_RATIO,
  "multiplying-dividing": MULTIPLYING_DIVIDING,
};

export const SYLLABUS_2: Syllabus = {
  skills: Object.keys(KINDS) as (keyof typeof KINDS)[],
  kinds: KINDS,
  curriculum: CURRICULUM,
  misconceptions: MISCONCEPTIONS_2,
  // From what is only dull to what a teacher would send back.
  repeats: [
    { isRepeat: hasSameNumbers, memory: 20, drafts: 6 },
    { isRepeat: hasSameWording, memory: 8, drafts: 12 },
    { isRepeat: looksTheSame, memory: 20, drafts: 25 },
    { isRepeat: isSameQuestion, memory: 40, drafts: 40 },
    { isRepeat: isSameQuestion, memory: 20, drafts: 350 },
  ],
};
