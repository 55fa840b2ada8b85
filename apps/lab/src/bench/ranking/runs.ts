import { finishedRun } from "@core/ranking/testing/runs";
import type { RankedMode } from "@core/ranking-protocol/board";
import type { Replay } from "@core/snake";
import { nthSeed } from "../../seeds.ts";

export const RUN_STEPS = 2000;
const SEEDS = 16;

/** Records some of the autopilot's runs, and returns a function that deals them out in turn. */
export function recordRuns(mode: RankedMode): (index: number) => Replay {
  const replays: Replay[] = [];
  for (let index = 0; replays.length < SEEDS; index++) {
    const replay = finishedRun({ mode, difficulty: "normal", seed: nthSeed(0, index) }, RUN_STEPS);
    if (replay.steps >= RUN_STEPS) replays.push(replay);
  }
  return (index) => replays[index % SEEDS] as Replay;
}
