import { type Board, DAILY, RANKED_MODES } from "@core/ranking-protocol/board";
import { randomSeed } from "@core/shell/seed";
import type { Difficulty, Mode, State } from "@core/snake";
import { dayAt, seedOf } from "../daily.ts";
import { type KeptRun, recordingOf } from "../kept/format.ts";
import type { RunPlan } from "../kept/progress.ts";
import type { RecordedRun } from "../race/pacer.ts";
import { type Ranking, TODAY } from "../ranking/ranking.ts";
import { SMALL_BOARD } from "../small-board.ts";

export function freshPlan(ranking: Ranking | undefined, mode: Mode, difficulty: Difficulty): RunPlan {
  const ranked = RANKED_MODES.find((other) => other === mode);
  return ranked
    ? rankedPlan(ranking, { mode: ranked, difficulty })
    : { options: { mode, difficulty, seed: randomSeed() } };
}

/** With no ticket to hand, the run goes ahead unranked, on the game of `spare` if there is one. */
export function rankedPlan(ranking: Ranking | undefined, board: Board, spare?: RunPlan): RunPlan {
  const ticket = ranking?.tickets.take(board);
  if (!ticket && spare) return { ...spare, ticket };
  return {
    options: { mode: board.mode, difficulty: board.difficulty, seed: ticket?.seed ?? randomSeed() },
    board,
    ticket,
    day: ticket?.board.day,
  };
}

/** Today's challenge on a site with no leaderboard. */
export function unrankedDailyPlan(): RunPlan {
  const day = dayAt(Date.now());
  return { options: { ...DAILY, seed: seedOf(day) }, board: TODAY, day };
}

/** The same game as a recorded run, beside it. */
export function racePlan({ options, turns, name, isOwn }: RecordedRun): RunPlan {
  return { options, race: { options, turns, name, isOwn } };
}

export function ownRacePlan(kept: KeptRun): RunPlan {
  return racePlan({ ...recordingOf(kept), isOwn: true });
}

/** A stage of the Journey, laid out as its seed has it. */
export function practicePlan(game: Pick<State, "seed" | "difficulty" | "rules" | "stage">): RunPlan {
  const { seed, difficulty, rules, stage } = game;
  return { options: { mode: "journey", seed, difficulty, rules, startStage: stage }, isPractice: true };
}

export function smallBoardPlan(difficulty: Difficulty): RunPlan {
  return { options: { mode: "classic", difficulty, seed: randomSeed(), ...SMALL_BOARD } };
}

/** What "Play again" plays. A race, a challenge and a practice keep their seed, and the daily one keeps it for the day. */
export function nextPlan(ranking: Ranking | undefined, plan: RunPlan): RunPlan {
  const { options, board, toBeat, race, isPractice } = plan;
  if (board?.day) return ranking ? rankedPlan(ranking, board, plan) : unrankedDailyPlan();
  if (board) return rankedPlan(ranking, board);
  return race || isPractice || toBeat !== undefined ? plan : { ...plan, options: { ...options, seed: randomSeed() } };
}
