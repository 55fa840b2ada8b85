import type { Words } from "../words/en.ts";
import type { Outcome } from "./outbox.ts";

/** How a score has fared on its way to the leaderboard. */
export function outcomeText({ ranking, tag }: Words, outcome: Outcome): string {
  if (outcome.kind === "sending") return ranking.sending;
  if (outcome.kind === "waiting") return outcome.isStored ? ranking.kept : ranking.keptInPage;
  if (outcome.kind === "refused") {
    if (outcome.error === "blocked-name") return ranking.blockedName;
    return outcome.error === "ticket-expired" ? ranking.tooLate : ranking.refused(outcome.error);
  }
  const { rank, score, best } = outcome.value;
  return (best > score ? ranking.placedEarlier : ranking.placed)(best.toLocaleString(tag), rank.toLocaleString(tag));
}
