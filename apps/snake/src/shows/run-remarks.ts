import type { State } from "@core/snake";
import type { Progress, RunPlan } from "../kept/progress.ts";
import type { Words } from "../words/en.ts";
import { moment } from "../words/run-text.ts";

/** What is special about a run that is about to start, if anything. */
export function startRemark(words: Words, plan: RunPlan, state: State, hasRanking: boolean): string | undefined {
  const { toBeat, board, ticket } = plan;
  if (toBeat !== undefined)
    return words.challenge(toBeat.toLocaleString(words.tag), words.difficulties[state.difficulty]);
  if (hasRanking && board && !ticket) return words.ranking.unranked.unreachable;
  return board?.day && words.ranking.daily;
}

/** What becomes of a paused run if the player leaves. */
export function keepingText(words: Words, { plan: { auto, ticket }, state, isStored }: Progress): string {
  if (auto || state.steps === 0) return "";
  if (!isStored) return words.kept.notStored;
  if (!ticket) return words.kept.stored;
  const isLate = Date.now() >= ticket.expiresAt;
  return `${words.kept.stored} ${isLate ? words.ranking.unranked.expired : words.kept.rankedUntil(moment(words, ticket.expiresAt))}`;
}
