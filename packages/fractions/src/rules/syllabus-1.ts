import { MISCONCEPTIONS } from "../generator/misconception.ts";
import { hasSamePromptAndKey } from "../generator/repeats.ts";
import { ADDING_SUBTRACTING } from "../generator/skills-1/adding-subtracting.ts";
import { COMPARING } from "../generator/skills-1/comparing.ts";
import { DECIMALS } from "../generator/skills-1/decimals.ts";
import { EQUIVALENCE } from "../generator/skills-1/equivalence.ts";
import { FRACTION_OF_A_QUANTITY } from "../generator/skills-1/fraction-of-a-quantity.ts";
import { MULTIPLYING_DIVIDING } from "../generator/skills-1/multiplying-dividing.ts";
import { NUMBER_LINE } from "../generator/skills-1/number-line.ts";
import { PARTS_OF_A_WHOLE } from "../generator/skills-1/parts-of-a-whole.ts";
import { PERCENTAGES } from "../generator/skills-1/percentages.ts";
import type { Syllabus } from "../generator/syllabus.ts";

const CURRICULUM_1 = {
  "number-line": { name: "Frações na reta numérica", codes: ["EF04MA09"] },
  "parts-of-a-whole": { name: "Partes de um inteiro", codes: ["EF05MA03"] },
  equivalence: { name: "Frações equivalentes", codes: ["EF05MA04"] },
  comparing: { name: "Comparar e ordenar", codes: ["EF05MA05", "EF06MA07"] },
  percentages: { name: "Frações e porcentagens", codes: ["EF05MA06"] },
  decimals: { name: "Frações e decimais", codes: ["EF06MA08"] },
  "fraction-of-a-quantity": { name: "Fração de uma quantidade", codes: ["EF06MA09"] },
  "adding-subtracting": { name: "Somar e subtrair", codes: ["EF06MA10"] },
  "multiplying-dividing": { name: "Multiplicar e dividir", codes: ["EF07MA11"] },
};

export const SYLLABUS_1: Syllabus = {
  skills: Object.keys(CURRICULUM_1) as (keyof typeof CURRICULUM_1)[],
  curriculum: CURRICULUM_1,
  misconceptions: MISCONCEPTIONS,
  repeats: [{ memory: 12, drafts: 20, isRepeat: hasSamePromptAndKey }],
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
