// The one door for what a request says: each function returns trusted values or throws a refusal.

import { InputError, integer, parse } from "@core/kit";
import { type Board, DAILY, RANKED_MODES, UNNAMED_RULES } from "@core/ranking-protocol/board";
import { MAX_NAME_LENGTH, type NameProblem, readName } from "@core/ranking-protocol/name";
import { createReplay, DIFFICULTIES, MAX_REPLAY_STEPS } from "@core/snake";
import * as v from "valibot";
import { isDay } from "./calendar.ts";
import type { BoardRequest, Submission } from "./leaderboard.ts";
import { Refusal } from "./refusal.ts";

const TAKE = { usual: 5, most: 50 };
const NEWEST_RULES = createReplay({}, []).options.rules;

const BOARD = v.object({ mode: v.picklist(RANKED_MODES), difficulty: v.picklist(DIFFICULTIES) });
const RUN = v.object({ daily: v.nullish(v.boolean()), rules: v.optional(integer(1, NEWEST_RULES), UNNAMED_RULES) });
const SCORE = v.object({ ticket: v.string(), name: v.string(), replay: v.unknown() });
/** Only the shape. It keeps anything deep or long from being copied to a thread, where the engine checks the rest. */
const FLAT = v.union([v.string(), v.number(), v.boolean(), v.null()]);
const REPLAY = v.objectWithRest(
  { steps: v.number(), options: v.record(v.string(), v.union([FLAT, v.record(v.string(), FLAT)], "is not an option")) },
  FLAT,
);

const NAME_PROBLEMS: Record<NameProblem, string> = {
  empty: "The name is empty.",
  "too-long": `A name can have up to ${MAX_NAME_LENGTH} characters.`,
  invisible: "A name cannot have control, invisible or direction-changing characters, or loose accents.",
};

export function readRunRequest(body: unknown): { board: Board; rules: number } {
  const { daily, rules } = checked(RUN, body, "body");
  const board = checked(BOARD, daily ? { ...DAILY, ...Object(body) } : body, "body");
  return { board: daily ? onDay(board, "today") : board, rules };
}

export function readSubmission(body: unknown): Submission {
  const { ticket, name, replay } = checked(SCORE, body, "body");
  const read = readName(name);
  if (read.problem) throw new Refusal("bad-name", NAME_PROBLEMS[read.problem]);
  const shallow = checked(REPLAY, replay, "replay", "bad-replay");
  if (shallow.steps > MAX_REPLAY_STEPS)
    throw new Refusal("too-large", `A replay can have up to ${MAX_REPLAY_STEPS} steps.`);
  return { ticket, name: read.name, replay: JSON.stringify(shallow), steps: shallow.steps };
}

/** A blank `take`, `day` or `rules` counts as absent. */
export function readBoardRequest(path: unknown, { take, day, rules }: Record<string, string>): BoardRequest {
  const board = checked(BOARD, path, "path");
  if (day && day !== "today" && day !== "yesterday" && !isDay(day))
    throw new Refusal("bad-request", 'day must be a date such as 2026-12-26, "today" or "yesterday".');
  return {
    board: day ? onDay(board, day) : board,
    rules: rules ? wholeNumber(rules, "rules", NEWEST_RULES) : undefined,
    take: take ? wholeNumber(take, "take", TAKE.most) : TAKE.usual,
  };
}

export function readId(text: string): number {
  return wholeNumber(text, "id", Number.MAX_SAFE_INTEGER);
}

function onDay({ mode, difficulty }: Board, day: string): Board {
  if (mode === DAILY.mode && difficulty === DAILY.difficulty) return { ...DAILY, day };
  throw new Refusal("bad-request", `The daily challenge has mode ${DAILY.mode} and difficulty ${DAILY.difficulty}.`);
}

function wholeNumber(text: string, name: string, most: number): number {
  return checked(integer(1, most), /^\d+$/.test(text) ? Number(text) : text, name);
}

export function checked<T>(
  schema: v.GenericSchema<unknown, T>,
  value: unknown,
  name: string,
  code: Refusal["code"] = "bad-request",
): T {
  try {
    return parse(schema, value, name);
  } catch (error) {
    throw error instanceof InputError ? new Refusal(code, `${error.message}.`) : error;
  }
}
