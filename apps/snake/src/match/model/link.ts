// A match in the part of an address after the hash.
import { newestVersion, type Upgrade } from "@core/kit";
import { checkedBy, type Reading, readVersioned } from "@core/shell/store-format";
import { parseReplay, type Replay } from "@core/snake/match";
import * as v from "valibot";
import { isCpu, SEATS, type Seat } from "./seats.ts";
import { Tape } from "./tape.ts";

/** One for each version of the link after the first. */
export const MATCH_LINK_UPGRADES: readonly Upgrade[] = [];
/** Above the longest match's link. */
const MAX_LENGTH = 200_000;

export interface SharedMatch {
  readonly seats: readonly Seat[];
  readonly tape: Tape;
}

const NUMBER = v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number));
const FLAG = v.pipe(
  v.picklist(["0", "1"]),
  v.transform((flag) => flag === "1"),
);
const FIELDS = v.looseObject({
  slots: v.pipe(v.string(), v.regex(/^\d{2,4}$/)),
  steps: NUMBER,
  turns: v.string(),
  arena: v.string(),
  shape: v.string(),
  seed: NUMBER,
  rounds: NUMBER,
  apples: NUMBER,
  speed: v.string(),
  wrap: FLAG,
  powers: FLAG,
  rules: NUMBER,
});

/** `rules` goes last, so a link cut short anywhere lacks it and is refused. */
export function matchLink(seats: readonly Seat[], { options, steps, turns }: Replay): string {
  const { arena, shape, seed, roundsToWin, apples, speed, wrap, powerUps, rules } = options;
  const players = seats.flatMap(({ name, driver }, seat) => [
    ...(name ? [[`name${seat}`, name]] : []),
    ...(isCpu(driver) ? [[`cpu${seat}`, driver]] : []),
  ]);
  const fields = {
    match: newestVersion(MATCH_LINK_UPGRADES),
    slots: seats.map(({ slot }) => slot).join(""),
    ...Object.fromEntries(players),
    ...{ steps, turns: turns.join("."), arena, shape, seed, rounds: roundsToWin, apples, speed },
    ...{ wrap: Number(wrap), powers: Number(powerUps), rules },
  };
  return `#${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]))}`;
}

export function readMatchLink(hash: string): Reading<SharedMatch> {
  if (hash.length > MAX_LENGTH) return { kind: "damaged", field: "length" };
  // A link at the end of a sentence is often copied with its full stop. The first of a repeated field counts.
  const pairs = [...new URLSearchParams(hash.slice(1).replace(/[.,;:!?)]{1,9}$/, ""))];
  const fields = Object.fromEntries(pairs.reverse());
  const schema = checkedBy((upgraded) => matchOf(v.parse(FIELDS, upgraded)));
  return readVersioned({ upgrades: MATCH_LINK_UPGRADES, schema }, Number(fields.match), fields);
}

/** The engine checks the options. A link's turns are written as in a replay of version 1, whatever replays may become. */
function matchOf(fields: v.InferOutput<typeof FIELDS>): SharedMatch {
  const { slots, steps, arena, shape, seed, rounds, apples, speed, wrap, powers, rules } = fields;
  const { options, turns } = parseReplay({
    version: 1,
    options: {
      players: slots.length,
      arena,
      shape,
      seed,
      rules,
      roundsToWin: rounds,
      apples,
      speed,
      wrap,
      powerUps: powers,
    },
    steps,
    turns: fields.turns.split("."),
  });
  // What a person steered with is not in a link.
  const seats = [...slots].map((slot, seat) => ({
    slot: Number(slot),
    name: fields[`name${seat}`] ?? "",
    driver: fields[`cpu${seat}`] ?? "arrows",
  }));
  return { seats: v.parse(SEATS, seats), tape: new Tape(options, turns) };
}
