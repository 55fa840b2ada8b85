/** Snake's page has `<meta name="ranking" content="">`. While it is empty, the game asks no server for anything. */
export const RANKING_META = "ranking";

/** Fills that in with the address of a leaderboard's `api/` folder, absolute or relative to the page. */
export function withRanking(page: string, api: string): string {
  const tag = (content: string): string => `<meta name="${RANKING_META}" content="${content}">`;
  return page.replace(tag(""), () => tag(api));
}
