import { randomSeed } from "@core/shell/seed";
import type { Difficulty } from "@core/snake";
import type { Recording } from "./show.ts";

/** It takes twenty minutes at the game's own pace. */
const SPEEDS = [1, 3, 10, 40];

/** A new Classic game, played to a full board, to watch as a replay. Undefined if its worker cannot be run. */
export function recordPerfectGame(difficulty: Difficulty): Promise<Recording | undefined> {
  const options = { mode: "classic", difficulty, seed: randomSeed() } as const;
  const worker = new Worker("perfect-worker.js");
  worker.postMessage(options);
  return new Promise<Recording | undefined>((resolve) => {
    worker.addEventListener("message", ({ data: turns }) => resolve({ options, turns, speeds: SPEEDS }));
    worker.addEventListener("error", () => resolve(undefined));
  }).finally(() => worker.terminate());
}
