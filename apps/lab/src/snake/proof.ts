import { createReplay, type Direction, type Replay, verifyReplay } from "@core/snake";
import { type StageToSolve, solveStage } from "@core/snake/bots";

export interface Proof {
  readonly turns: readonly Direction[];
  readonly replay: Replay;
}

/** The solver's way through a stage. The solver is not trusted: its turns count only if their replay passes the portal. */
export function proofOf(puzzle: StageToSolve, solve = solveStage): Proof | undefined {
  const { stage, ...options } = puzzle;
  const turns = solve(puzzle) ?? [];
  const replay = createReplay({ ...options, startStage: stage, powerUps: false }, turns);
  return verifyReplay(replay).stage > stage ? { turns, replay } : undefined;
}
