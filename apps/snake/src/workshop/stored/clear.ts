import { checkedBy } from "@core/shell/store-format";
import { createReplay, type Options, parseReplay, type Replay } from "@core/snake";
import type { Course } from "@core/snake/course";
import * as v from "valibot";
import { Pacer } from "../../race/pacer.ts";
import { COUNT } from "../../saves.ts";
import type { Turn } from "../../turn-queue.ts";

/** A run through a whole course on Normal, without the course. `turns` are written as in a replay of version 1. */
const CLEAR = v.object({ seed: COUNT, rules: COUNT, steps: COUNT, turns: v.string() });
export type Clear = v.InferOutput<typeof CLEAR>;

/** One that the engine can read. Whether it wins is for `proven` to say. */
export const CHECKED_CLEAR: v.GenericSchema<unknown, Clear> = checkedBy((value) => {
  const clear = v.parse(CLEAR, value);
  return parseReplay(replayOf(clear)) && clear;
});

export interface ProvenRun {
  readonly options: Options;
  readonly turns: readonly Turn[];
  readonly timeMs: number;
}

export function clearOf(options: Options, turns: readonly Turn[]): Clear {
  const replay = createReplay(options, turns);
  return { seed: replay.options.seed, rules: replay.options.rules, steps: replay.steps, turns: replay.turns };
}

/** Plays a run on a course, and gives it back only if it wins with its last step. */
export function proven(course: Course, clear: Clear): ProvenRun | undefined {
  const run = parseReplay(replayOf(clear, course));
  const { status, steps, timeMs } = new Pacer(run).final;
  return status === "won" && steps === clear.steps ? { ...run, timeMs } : undefined;
}

function replayOf({ seed, rules, steps, turns }: Clear, course?: Course): Record<keyof Replay, unknown> {
  const game = { mode: "journey", difficulty: "normal", startStage: 1, startLength: 4 };
  return { version: 1, options: { ...game, seed, rules, course, powerUps: course?.powerUps ?? false }, steps, turns };
}
