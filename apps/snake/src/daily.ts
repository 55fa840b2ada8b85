// The daily challenge's calendar. A day is a date such as 2026-12-26.

const DAY_MS = 86_400_000;

/** In São Paulo, as on the leaderboard, so that friends anywhere are on the same day. */
export function dayAt(epochMs: number): string {
  // Swedish writes a date in this order.
  return new Date(epochMs).toLocaleDateString("sv", { timeZone: "America/Sao_Paulo" });
}

/** On a site with no leaderboard to deal one. Every copy of the game must agree, so this never changes. */
export function seedOf(day: string): number {
  return Number(day.replaceAll("-", ""));
}

/** The days played in a row, up to `today`. It is not broken until a whole day has gone by unplayed. */
export function streakOf(played: readonly string[], today: string): number {
  const days = new Set(played.map(Date.parse));
  let day = Date.parse(today);
  if (!days.has(day)) day -= DAY_MS;
  let streak = 0;
  while (days.has(day - streak * DAY_MS)) streak++;
  return streak;
}
