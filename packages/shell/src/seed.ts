/** A seed for a new game. Engines never pick their own. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** A name for something that is stored. Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function randomId(): string {
  return Math.random().toString(36).slice(2);
}
