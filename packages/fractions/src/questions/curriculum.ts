/** What can be practised. Rules 1 have the first nine. */
export const SKILLS = [
  "number-line",
  "parts-of-a-whole",
  "equivalence",
  "comparing",
  "percentages",
  "decimals",
  "fraction-of-a-quantity",
  "adding-subtracting",
  "multiplying-dividing",
  "halves-and-thirds",
  "quotient-and-ratio",
] as const;

export type Skill = (typeof SKILLS)[number];

export const LEVELS = [1, 2, 3] as const;

/** How hard a question is, from 1 to 3. */
export type Level = (typeof LEVELS)[number];

/** The years of Brazil's ensino fundamental that practice can be held to. */
export const YEARS = [2, 3, 4, 5, 6, 7] as const;

export type Year = (typeof YEARS)[number];

/** EF05MA03 is a code of the fifth year. */
export function yearOf(code: string): number {
  return Number(code.slice(2, 4));
}

/** Each skill's name for a teacher, and the codes of Brazil's national curriculum, the BNCC, that its questions meet. */
export const CURRICULUM: Readonly<Record<Skill, { readonly name: string; readonly codes: readonly string[] }>> = {
  "number-line": { name: "Frações na reta numérica", codes: ["EF04MA09", "EF05MA03"] },
  "parts-of-a-whole": { name: "Partes de um inteiro", codes: ["EF05MA03"] },
  equivalence: { name: "Frações equivalentes", codes: ["EF05MA04"] },
  comparing: { name: "Comparar e ordenar", codes: ["EF05MA05", "EF06MA07"] },
  percentages: { name: "Frações e porcentagens", codes: ["EF05MA06", "EF06MA13"] },
  decimals: { name: "Frações e decimais", codes: ["EF04MA10", "EF06MA08"] },
  "fraction-of-a-quantity": { name: "Fração de uma quantidade", codes: ["EF06MA09"] },
  "adding-subtracting": { name: "Somar e subtrair", codes: ["EF06MA10"] },
  "multiplying-dividing": { name: "Multiplicar e dividir", codes: ["EF07MA11"] },
  "halves-and-thirds": { name: "Metade, terça parte e outras", codes: ["EF02MA08", "EF03MA09"] },
  "quotient-and-ratio": { name: "Quociente e razão", codes: ["EF07MA08", "EF07MA09"] },
};
