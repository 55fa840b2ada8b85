import { advance, createGame, createReplay, type Direction, type Options, type Replay } from "@core/snake";
import { createAutopilot, createPerfectPlayer } from "@core/snake/bots";

export const BOTS = { autopilot: createAutopilot, perfect: createPerfectPlayer };

export interface Plan {
  readonly options: Options;
  /** The autopilot by default. */
  readonly bot?: keyof typeof BOTS;
  /** The run is stopped on reaching this stage, or after this many steps. */
  readonly lastStage: number;
  readonly maxSteps: number;
}

export interface Run {
  readonly seed: number;
  /** The status and cause, or why it was stopped. */
  readonly outcome: string;
  readonly stage: number;
  readonly score: number;
  readonly steps: number;
  readonly replay: Replay;
}

export function autoplayRun({ options, bot = "autopilot", lastStage, maxSteps }: Plan): Run {
  const state = createGame(options);
  const player = BOTS[bot]();
  const turns: Direction[] = [];
  while (state.status === "playing" && state.stage < lastStage && state.steps < maxSteps) {
    const turn = player(state);
    turns.push(turn);
    advance(state, { turn });
  }
  const { seed, status, cause, stage, score, steps } = state;
  const outcome = cause ? `${status}: ${cause}` : `stopped: ${stage >= lastStage ? "last stage" : "out of steps"}`;
  return { seed, outcome, stage, score, steps, replay: createReplay(options, turns) };
}
