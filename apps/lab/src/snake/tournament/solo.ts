import { advance, createGame, createReplay, type Direction, type Options } from "@core/snake";
import { runLink } from "@core/snake-client/links";
import type { Entrant } from "./entrants.ts";

export interface SoloRun {
  readonly bot: string;
  readonly seed: number;
  /** Nothing, if the bot forfeited. */
  readonly score: number;
  readonly stage: number;
  readonly steps: number;
  /** The status and cause, or why it was stopped. */
  readonly outcome: string;
  readonly fault?: string;
  /** What follows the game's address in a link that plays the run. */
  readonly hash: string;
}

/** The game is played here, and the bot sees only copies, so nothing that it does to a state can count. */
export async function playSolo({ name, bot }: Entrant, options: Options, maxSteps: number): Promise<SoloRun> {
  const state = createGame(options);
  const turns: (Direction | undefined)[] = [];
  let fault = await bot.start();
  while (!fault && state.status === "playing" && state.steps < maxSteps) {
    const answer = await bot.ask(state, state.steps === 0);
    fault = answer.fault;
    if (fault) break;
    turns.push(answer.turn);
    advance(state, { turn: answer.turn });
  }
  const { seed, status, cause, score, stage, steps } = state;
  const outcome = fault ? "forfeited" : cause ? `${status}: ${cause}` : "stopped: out of steps";
  const hash = runLink(createReplay(options, turns));
  return { bot: name, seed, score: fault ? 0 : score, stage, steps, outcome, fault, hash };
}
