/** What can be practised, in the order that school teaches it. */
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
] as const;

export type Skill = (typeof SKILLS)[number];

export const LEVELS = [1, 2, 3] as const;

/** How hard a question is, from 1 to 3. */
export type Level = (typeof LEVELS)[number];

/** Each skill's name for a teacher, and its codes in Brazil's national curriculum, the BNCC. */
export const CURRICULUM: Readonly<Record<Skill, { readonly name: string; readonly codes: readonly string[] }>> = {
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
