import type { Progress } from "../kept/progress.ts";
import type { Saves } from "../saves.ts";
import type { Mark } from "../screens/hud.ts";
import type { Words } from "../words/en.ts";
import { markOf, pacerName } from "../words/race-text.ts";
import { dateOf, moment } from "../words/run-text.ts";

/** What is shown beside a run's score. */
export function markFor(saves: Saves, { plan: { toBeat, day }, state, pacer, variant }: Progress): Mark {
  const { words } = saves;
  if (toBeat !== undefined) return { kind: "toBeat", score: toBeat };
  const best = { kind: "best", score: saves.bestFor(state)?.score ?? 0, pacer } as const;
  if (day) return { ...best, name: words.ranking.daily, text: dateOf(words, day) };
  return variant === "practice" ? { ...best, name: words.variants.practice, text: words.noRecord } : best;
}

/** What is special about a run that is about to start, if anything. */
export function startRemark(words: Words, progress: Progress, hasRanking: boolean): string | undefined {
  const { plan, state, pacer } = progress;
  const { toBeat, board, ticket, day } = plan;
  const difficulty = words.difficulties[state.difficulty];
  if (pacer) return words.race.invitation(pacerName(words, pacer.run), markOf(words, pacer.final), difficulty);
  if (toBeat !== undefined) return words.challenge(toBeat.toLocaleString(words.tag), difficulty);
  if (hasRanking && board && !ticket) return words.ranking.unranked.unreachable;
  return day && words.ranking.aboutToday;
}

/** What becomes of a paused run if the player leaves. */
export function keepingText(words: Words, { plan: { auto, ticket }, state, isStored }: Progress): string {
  if (auto || state.steps === 0) return "";
  if (!isStored) return words.kept.notStored;
  if (!ticket) return words.kept.stored;
  const isLate = Date.now() >= ticket.expiresAt;
  return `${words.kept.stored} ${isLate ? words.ranking.unranked.expired : words.kept.rankedUntil(moment(words, ticket.expiresAt))}`;
}
