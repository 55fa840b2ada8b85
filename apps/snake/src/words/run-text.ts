import type { State } from "@core/snake";
import type { Progress } from "../kept/progress.ts";
import type { RunPlan } from "../shows/plan.ts";
import type { Words } from "./en.ts";

/** Such as "Classic · Hard". */
export function gameName(words: Words, { mode, difficulty }: Pick<State, "mode" | "difficulty">): string {
  return `${words.modes[mode][0]} · ${words.difficulties[difficulty]}`;
}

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

/** Such as "Dec 27, 3:05 PM", on the device's clock, and never broken over two lines. */
export function moment({ tag }: Words, epochMs: number): string {
  return new Date(epochMs)
    .toLocaleString(tag, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" })
    .replaceAll(" ", "\u00a0");
}
