import { type Board, RANKED_MODES } from "@core/ranking-protocol/board";
import { randomSeed } from "@core/shell/seed";
import type { Difficulty, Mode } from "@core/snake";
import type { RunPlan } from "../kept/progress.ts";
import type { Ranking } from "../ranking/ranking.ts";

export function freshPlan(ranking: Ranking | undefined, mode: Mode, difficulty: Difficulty): RunPlan {
  const ranked = RANKED_MODES.find((other) => other === mode);
  return ranked
    ? rankedPlan(ranking, { mode: ranked, difficulty })
    : { options: { mode, difficulty, seed: randomSeed() } };
}

/** With no ticket to hand, the run goes ahead unranked on `spareSeed`. */
export function rankedPlan(ranking: Ranking | undefined, board: Board, spareSeed = randomSeed()): RunPlan {
  const ticket = ranking?.tickets.take(board);
  return {
    options: { mode: board.mode, difficulty: board.difficulty, seed: ticket?.seed ?? spareSeed },
    board,
    ticket,
  };
}

/** What "Play again" plays. A challenge, a friend's or the day's, keeps its seed. */
export function nextPlan(ranking: Ranking | undefined, plan: RunPlan): RunPlan {
  const { options, board, toBeat } = plan;
  if (board) return rankedPlan(ranking, board, board.day ? options.seed : undefined);
  return toBeat === undefined ? { ...plan, options: { ...options, seed: randomSeed() } } : plan;
}
