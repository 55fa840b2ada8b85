/** The parts of Math that every JavaScript engine computes to the same bit. */
const EXACT_MATH = "abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc";

const HAZARD = new RegExp(
  [
    String.raw`\bMath\b(?!\.(?:${EXACT_MATH})\b)(?:\.\w+)?`,
    String.raw`\*\*`,
    String.raw`\b(?:Date|Intl|performance|crypto|localeCompare|toLocale\w+)\b`,
  ].join("|"),
  "g",
);

/** Lists what could make compiled, comment-free code play differently on another machine or another day. */
export function findHazards(code: string): string[] {
  return code.match(HAZARD) ?? [];
}
