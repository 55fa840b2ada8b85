/** The folder of each game on the site. */
export const GAMES: readonly string[] = ["fractions", "snake", "pet"];

/** The games that a list such as "Fractions, snake" leaves out. No list leaves out none. An error calls the list `name`. */
export function hiddenGamesOf(list: string | undefined, name: string): string[] {
  const wanted: string[] = list?.toLowerCase().match(/[^\s,;]+/g) ?? [];
  const unknown = wanted.find((game) => !GAMES.includes(game));
  if (unknown) throw new Error(`${name} must list some of ${GAMES.join(", ")}, not "${unknown}".`);
  return wanted.length === 0 ? [] : GAMES.filter((game) => !wanted.includes(game));
}

/** The home page, less every link into one of the `hidden` games, and less the parts that held only such links. */
export function withoutGames(home: string, hidden: readonly string[]): string {
  return home
    .replace(/<a class="(?:game|door)" href="(\w+)\/.*?<\/a>/gs, (link, game) => (hidden.includes(game) ? "" : link))
    .replace(/<(nav|aside)\b[^>]*>\s*<\/\1>/g, "");
}
