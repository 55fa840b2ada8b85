import { ensure, integer, list, newestVersion, parse, storedRules, upgradeVersioned } from "@core/kit";
import * as v from "valibot";
import { advance } from "../api/advance.ts";
import { startGame } from "../api/create-game.ts";
import { parseOptions } from "../api/options.ts";
import { REPLAY_UPGRADES } from "../api/upgrades.ts";
import { DIRECTIONS } from "../grid/grid.ts";
import type { FullOptions, Options } from "../model/options.ts";
import type { State } from "../model/state.ts";
import { RULESETS } from "../rulesets/rulesets.ts";
import { decodeTurns, encodeTurns, type Turn } from "./turn-code.ts";

const VERSION = newestVersion(REPLAY_UPGRADES) as Replay["version"];
/** Over four hours of the Journey at its fastest. */
export const MAX_REPLAY_STEPS = 200_000;

/** A whole run, as plain JSON. */
export interface Replay {
  /** Of this format. The version of the rules is among the options. */
  readonly version: 1;
  readonly options: FullOptions;
  readonly steps: number;
  readonly turns: string;
}

/** How a replay came out when it was played again. */
export interface Verdict extends Pick<State, "status" | "cause" | "score" | "stage" | "steps"> {
  readonly options: FullOptions;
  /** Game time. */
  readonly durationMs: number;
  /** Recorded steps that came after the end. An honest recording has none. */
  readonly extraSteps: number;
}

/** JSON turns an `undefined` in a list into null, so both mean no turn. */
const TURNS = list(v.nullish(v.picklist(DIRECTIONS)), 0, MAX_REPLAY_STEPS);
const REPLAY = v.strictObject({
  version: v.literal(VERSION),
  options: v.unknown(),
  steps: integer(0, MAX_REPLAY_STEPS),
  turns: v.string(),
});

/** Records a run from its options and the turn of each step, `undefined` where there was none. */
export function createReplay(options: Options, turns: readonly Turn[]): Replay {
  const checked = parse(TURNS, turns, "turns").map((turn) => turn ?? undefined);
  return {
    version: VERSION,
    options: parseOptions(options, "options"),
    steps: checked.length,
    turns: encodeTurns(checked),
  };
}

/** Reads outside data as a replay. Throws an `InputError` that names the field if it is malformed, too long or too new. */
export function parseReplay(value: unknown): { options: FullOptions; turns: Turn[] } {
  const upgraded = upgradeVersioned(value, REPLAY_UPGRADES, "replay");
  const { options, steps, turns } = parse(REPLAY, upgraded, "replay");
  storedRules(RULESETS, options, "replay.options");
  const full = parseOptions(options, "replay.options");
  // A default in place of a lost option would play some other game.
  for (const name of Object.keys(full))
    ensure(Object(options)[name] !== undefined, `replay.options.${name}`, "is missing");
  return { options: full, turns: decodeTurns(turns, steps, "replay.turns") };
}

/** Plays a replay and reports what really happened. Throws as `parseReplay` does. */
export function verifyReplay(value: unknown): Verdict {
  const { options, turns } = parseReplay(value);
  const state = startGame(options);
  while (state.status === "playing" && state.steps < turns.length) advance(state, { turn: turns[state.steps] });
  const { status, cause, score, stage, steps, timeMs } = state;
  return { options, status, cause, score, stage, steps, durationMs: timeMs, extraSteps: turns.length - steps };
}
