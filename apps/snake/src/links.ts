// A run or a challenge, in the part of an address after the hash, which never reaches a server.
import { newestVersion } from "@core/kit";
import { isLegible, MAX_CODE_UNITS } from "@core/ranking-protocol/name-text";
import { checkedBy, readVersioned } from "@core/shell/store-format";
import { createReplay, type Direction, type Options, parseReplay, type Replay } from "@core/snake";
import * as v from "valibot";
import { LINK_UPGRADES } from "./link-upgrades.ts";
import { NEWEST_RULES } from "./newest-rules.ts";
import { SMALL_BOARD } from "./small-board.ts";

const VERSION = newestVersion(LINK_UPGRADES);
/** Above the longest run's link. */
const MAX_LENGTH = 110_000;

type Turns = readonly (Direction | undefined)[];

export type Link =
  | { readonly kind: "run"; readonly options: Options; readonly turns: Turns }
  | { readonly kind: "race"; readonly options: Options; readonly turns: Turns; readonly name: string }
  | { readonly kind: "challenge"; readonly options: Options; readonly score: number }
  | { readonly kind: "match" | "course" }
  | { readonly kind: "broken" | "newer" };

export const NUMBER = v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number));
const GAME = {
  board: v.optional(v.literal("small")),
  mode: v.string(),
  difficulty: v.string(),
  seed: NUMBER,
  stage: NUMBER,
  rules: NUMBER,
};
const RUN = { ...GAME, steps: NUMBER, turns: v.string() };
/** Its characters are counted where it is typed, which keeps the tables for that out of the first load. */
const NICKNAME = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_CODE_UNITS), v.check(isLegible));
const FIELDS = {
  run: v.object(RUN),
  challenge: v.union([v.object({ ...RUN, name: NICKNAME }), v.object({ ...GAME, score: NUMBER })]),
};

/** A link's turns are written as in a replay of version 1, whatever replays may become. Its options play no part. */
const FIRST_REPLAY = {
  version: 1,
  options: { mode: "classic", difficulty: "normal", seed: 0, rules: 1, startStage: 1, startLength: 4, powerUps: true },
};

export function runLink({ options, steps, turns }: Replay): string {
  return hashOf({ run: VERSION, steps, turns }, options);
}

/** A challenge that holds the run, which whoever opens it races. */
export function raceLink({ options, steps, turns }: Replay, name: string): string {
  return hashOf({ challenge: VERSION, name, steps, turns }, options);
}

/** A challenge with only a score to beat, for a run too long to hold. */
export function challengeLink(options: Options, score: number): string {
  return hashOf({ challenge: VERSION, score }, createReplay(options, []).options);
}

/** `rules` goes last, so a link cut short anywhere lacks it and is refused, and cannot pass for some other game. */
function hashOf(own: Record<string, string | number>, options: Replay["options"]): string {
  const { mode, difficulty, seed, startStage, rules, board } = options;
  const game = { ...(board && { board: "small" }), mode, difficulty, seed, stage: startStage, rules };
  if (JSON.stringify(optionsOf(game)) !== JSON.stringify(options))
    throw new Error("A link has no field for one of this game's options, and would play another game");
  return `#${new URLSearchParams(Object.entries({ ...own, ...game }).map(([name, value]) => [name, String(value)]))}`;
}

/** Undefined if there is no link at all. */
export function readLink(hash: string): Link | undefined {
  if (hash.length <= 1) return undefined;
  // It is read by the part of the game that plays it.
  if (hash.startsWith("#match=")) return { kind: "match" };
  if (hash.length > MAX_LENGTH) return { kind: "broken" };
  const fields = fieldsOf(hash);
  // The workshop reads it, and may yet find it broken.
  if ("course" in fields) return { kind: "course" };
  const kind = "run" in fields ? "run" : "challenge";
  const version = v.safeParse(NUMBER, fields[kind]);
  if (!version.success) return { kind: "broken" };
  const schema = checkedBy((upgraded) => linkOf(v.parse(FIELDS[kind], upgraded)));
  const reading = readVersioned({ upgrades: LINK_UPGRADES, schema }, version.output, fields);
  return reading.kind === "read" ? reading.data : { kind: reading.kind === "newer" ? "newer" : "broken" };
}

export function fieldsOf(hash: string): Record<string, string> {
  // A link at the end of a sentence is often copied with its full stop.
  const pairs = [...new URLSearchParams(hash.slice(1).replace(/[.,;:!?)]+$/, ""))];
  // The first of a repeated field counts, so that two links run together are refused and not mixed.
  return Object.fromEntries(pairs.reverse());
}

function linkOf(fields: v.InferOutput<(typeof FIELDS)[keyof typeof FIELDS]>): Link {
  if (fields.rules > NEWEST_RULES) return { kind: "newer" };
  const options = optionsOf(fields);
  if ("score" in fields) return { kind: "challenge", options, score: fields.score };
  const { turns } = parseReplay({ ...FIRST_REPLAY, steps: fields.steps, turns: fields.turns });
  return "name" in fields ? { kind: "race", options, turns, name: fields.name } : { kind: "run", options, turns };
}

/** Every option that a link does not name has its default under the link's rules, which never changes. */
function optionsOf(game: Partial<Record<keyof typeof GAME, unknown>>): Replay["options"] {
  const { mode, difficulty, seed, stage, rules } = game;
  const small = game.board ? SMALL_BOARD : {};
  // The engine checks them.
  return createReplay({ mode, difficulty, seed, startStage: stage, rules, ...small } as Options, []).options;
}
