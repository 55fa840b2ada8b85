import { integer, list, newestVersion, parse, type Upgrade, upgradeVersioned } from "@core/kit";
import * as v from "valibot";
import { DIRECTIONS } from "../../grid/grid.ts";
import { decodeTurns, encodeTurns } from "../../replay/turn-code.ts";
import type { FullOptions, Options } from "../model/options.ts";
import type { Turns } from "./advance.ts";
import { parseOptions, parseStoredOptions } from "./create-game.ts";

/** One for each version of the format after the first. A new option needs one. */
const REPLAY_UPGRADES: readonly Upgrade[] = [];
const VERSION = newestVersion(REPLAY_UPGRADES) as Replay["version"];
/** Above the longest match that the border and the stalemate allow. */
const MAX_STEPS = 100_000;

/** A match, or the start of one, as plain JSON. */
export interface Replay {
  /** Of this format. The version of the rules is among the options. */
  readonly version: 1;
  readonly options: FullOptions;
  readonly steps: number;
  /** By seat, each written as a solo replay's are. */
  readonly turns: readonly string[];
}

const REPLAY = v.strictObject({
  version: v.literal(VERSION),
  options: v.unknown(),
  steps: integer(0, MAX_STEPS),
  turns: v.unknown(),
});

/** Records a match from its options and the turns of each step. */
export function createReplay(options: Options, turns: readonly Turns[]): Replay {
  const full = parseOptions(options, "options");
  const steps = parse(list(list(v.nullish(v.picklist(DIRECTIONS)), 0, full.players), 0, MAX_STEPS), turns, "turns");
  const codeOf = (seat: number): string => encodeTurns(steps.map((step) => step[seat] ?? undefined));
  const codes = Array.from({ length: full.players }, (_, seat) => codeOf(seat));
  return { version: VERSION, options: full, steps: steps.length, turns: codes };
}

/** Reads outside data as a replay. Throws an `InputError` that names the field if it is malformed, too long or too new. */
export function parseReplay(value: unknown): { options: FullOptions; turns: Turns[] } {
  const replay = parse(REPLAY, upgradeVersioned(value, REPLAY_UPGRADES, "replay"), "replay");
  const options = parseStoredOptions(replay.options, "replay.options");
  const seats = parse(list(v.string(), options.players, options.players), replay.turns, "replay.turns").map(
    (code, seat) => decodeTurns(code, replay.steps, `replay.turns[${seat}]`),
  );
  return { options, turns: Array.from({ length: replay.steps }, (_, step) => seats.map((turns) => turns[step])) };
}
