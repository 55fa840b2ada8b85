import { RANKED_MODES } from "@core/ranking-protocol/board";
import type { Format } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import { createReplay, DIFFICULTIES, DIRECTIONS, MODES, type Options, parseReplay } from "@core/snake";
import * as v from "valibot";
import { COUNT, DAY } from "../saves.ts";
import { MOST_WAITING, type Turn } from "../turn-queue.ts";

/** The steps in each piece of a recording that is written. Pieces of any length are read. */
const PIECE_STEPS = 1000;
/** The last moment that a `Date` can hold. */
const LATEST_MS = 8.64e15;
const MOMENT = v.pipe(COUNT, v.maxValue(LATEST_MS));
const BOARD = v.object({
  mode: v.picklist(RANKED_MODES),
  difficulty: v.picklist(DIFFICULTIES),
  day: v.optional(v.string()),
});
/** It stays as it was written, in whatever version of the replay format. */
const REPLAY = checkedBy((value): unknown => parseReplay(value) && value);
/** A recording, in pieces. Each carries on from the one before it. */
const REPLAYS = v.tupleWithRest([REPLAY], REPLAY);

const KEPT_RUN = v.object({
  id: v.string(),
  /** New at every write, so that a tab can tell when another has gone on with the run. */
  revision: v.string(),
  savedAt: MOMENT,
  replays: REPLAYS,
  /** Pressed, but not yet made. */
  waitingTurns: v.pipe(v.array(v.picklist(DIRECTIONS)), v.maxLength(MOST_WAITING)),
  /** These six let runs be listed without playing them. An opened run goes by its replays alone. */
  mode: v.picklist(MODES),
  difficulty: v.picklist(DIFFICULTIES),
  score: COUNT,
  isOver: v.boolean(),
  wonInMs: v.optional(COUNT),
  variant: v.optional(v.picklist(["practice", "small", "course"])),
  /** The score with which it last beat the record, or 0. */
  recordScore: COUNT,
  /** Whether it was handed to the leaderboard, and not refused. */
  isSent: v.boolean(),
  toBeat: v.optional(COUNT),
  /** The run that it is racing. */
  race: v.optional(v.object({ replays: REPLAYS, name: v.optional(v.string()), isOwn: v.optional(v.boolean()) })),
  /** The date of a daily challenge. */
  day: v.optional(DAY),
  board: v.optional(BOARD),
  ticket: v.optional(v.object({ signed: v.string(), seed: COUNT, board: BOARD, expiresAt: MOMENT })),
});
export type KeptRun = v.InferOutput<typeof KEPT_RUN>;

/** The latest first. */
export const RUNS: Format<KeptRun[]> = {
  key: "fliperama.snake.runs",
  upgrades: [(runs) => v.parse(v.array(v.unknown()), runs).map(addDayAndVariant)],
  schema: v.array(KEPT_RUN),
  initial: [],
};

/** In version 1, a daily run had its date only in its ticket, and nothing marked a run that skipped stages. */
function addDayAndVariant(run: unknown): unknown {
  const { ticket, replays } = Object(run);
  const variant = replays[0].options.startStage > 1 ? "practice" : undefined;
  return { ...Object(run), day: ticket?.board.day, variant };
}

/** `earlier` is what this returned when the run was shorter. Its full pieces are used again, so a long run is no slower to write. */
export function replaysOf(
  options: Options,
  turns: readonly Turn[],
  earlier: readonly unknown[] = [],
): KeptRun["replays"] {
  const piece = (index: number): unknown =>
    index < earlier.length - 1
      ? earlier[index]
      : createReplay(options, turns.slice(index * PIECE_STEPS, (index + 1) * PIECE_STEPS));
  const replays: KeptRun["replays"] = [piece(0)];
  while (replays.length * PIECE_STEPS < turns.length) replays.push(piece(replays.length));
  return replays;
}

export function recordingOf({ replays: [first, ...rest] }: Pick<KeptRun, "replays">): {
  options: Options;
  turns: Turn[];
} {
  const { options, turns } = parseReplay(first);
  return { options, turns: turns.concat(...rest.map((replay) => parseReplay(replay).turns)) };
}

/** Whether runs of this kind are all of the same game, so that one can be the best. */
export function hasRecords({ variant }: Pick<KeptRun, "variant">): boolean {
  return variant !== "practice" && variant !== "course";
}
