/** The folder of each game on the site. */
export const GAMES: readonly string[] = ["fractions", "snake", "pet"];

/** The games that a list such as "Fractions, snake" leaves out. No list leaves out none. An error calls the list `name`. */
export function hiddenGamesOf(list: string | undefined, name: string): string[] {
  const wanted: string[] = list?.toLowerCase().match(/[^\s,;]+/g) ?? [];
  const unknown = wanted.find((game) => !GAMES.includes(game));
  if (unknown) throw new Error(`${name} must list some of ${GAMES.join(", ")}, not "${unknown}".`);
  return wanted.length === 0 ? [] : GAMES.filter((game) => !wanted.includes(game));
}
