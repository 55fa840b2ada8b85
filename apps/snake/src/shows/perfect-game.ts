import { randomSeed } from "@core/shell/seed";
import { advance, createGame, type Difficulty } from "@core/snake";
import { createPerfectPlayer } from "@core/snake/bots";
import type { Turn } from "../turn-queue.ts";
import type { Recording } from "./show.ts";

/** Steps worked out at a time, between which the page goes on drawing. */
const SLICE = 400;
/** It takes twenty minutes at the game's own pace. */
const SPEEDS = [1, 3, 10, 40];

/** A new Classic game, played to a full board, to watch as a replay. */
export async function recordPerfectGame(difficulty: Difficulty): Promise<Recording> {
  const options = { mode: "classic", difficulty, seed: randomSeed() } as const;
  const state = createGame(options);
  const player = createPerfectPlayer();
  const turns: Turn[] = [];
  while (state.status === "playing") {
    turns.push(player(state));
    advance(state, { turn: turns.at(-1) });
    if (state.steps % SLICE === 0) await new Promise((resume) => setTimeout(resume));
  }
  return { options, turns, speeds: SPEEDS };
}
