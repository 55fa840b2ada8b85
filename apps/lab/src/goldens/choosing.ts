// Choosing, of many games, a few that between them show every rule.
import type { Script } from "./recording.ts";

export interface Played extends Script {
  /** What happened in it, by names that its recorder gives. */
  readonly features: ReadonlySet<string>;
}

/** The `first` games and then, of the games of the first `count` seeds, each that shows something that no earlier one did. */
export function withNovelties(first: readonly Played[], count: number, candidate: (seed: number) => Played): Played[] {
  const chosen = [...first];
  const shown = new Set(first.flatMap(({ features }) => [...features]));
  for (let seed = 0; seed < count; seed++) {
    const game = candidate(seed);
    if ([...game.features].every((feature) => shown.has(feature))) continue;
    chosen.push(game);
    for (const feature of game.features) shown.add(feature);
  }
  return chosen;
}

/** Throws unless the games between them show all that is `required`. */
export function ensureShown(required: readonly string[], games: readonly Played[]): void {
  const missing = required.filter((feature) => !games.some(({ features }) => features.has(feature)));
  if (missing.length > 0) throw new Error(`No game showed: ${missing.join(", ")}`);
}
