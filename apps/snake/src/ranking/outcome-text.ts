import type { Receipt } from "@core/ranking-protocol/replies";
import type { Words } from "../words/en.ts";
import type { Answer } from "./server.ts";

/** How a score has fared on its way to the leaderboard. With no outcome, it is still on its way. */
export function outcomeText({ ranking, tag }: Words, outcome: Answer<Receipt> | undefined): string {
  if (!outcome) return ranking.sending;
  if (outcome.kind === "unreachable") return ranking.kept;
  if (outcome.kind === "refused")
    return outcome.error === "ticket-expired" ? ranking.tooLate : ranking.refused(outcome.error);
  const { rank, score, best } = outcome.value;
  return (best > score ? ranking.placedEarlier : ranking.placed)(best.toLocaleString(tag), rank.toLocaleString(tag));
}
