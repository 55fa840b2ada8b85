/** Each visitor counts from a multiple of this, so that two of them never meet on a seed by chance. */
const SEEDS_PER_VISITOR = 1000;

/** A page script that stands in for random seeds: always `seed`, or else a count that outlives a reload. */
export function seedScript(seed: number | undefined, visitor: number): string {
  const next = seed ?? `(window.name = Number(window.name || ${visitor * SEEDS_PER_VISITOR}) + 1)`;
  return `crypto.getRandomValues = (array) => array.fill(${next})`;
}
