import { integer, parse, SEED, seedRandom } from "@core/kit";
import * as v from "valibot";
import { applyRules } from "./advance.ts";
import { DAY, HOUR } from "./clock.ts";
import { RULES_VERSIONS, type Rules, type State, TIMERS } from "./state.ts";
import { PURPOSES } from "./streams.ts";
import { ATTRIBUTES, byName, GAUGES } from "./tables/names.ts";
import { parseTablesAt } from "./tables/parse-tables.ts";
import { bandsAt, tablesOf } from "./tables/rulebook.ts";
import type { Tables } from "./tables/tables.ts";

export const MAX_NAME_LENGTH = 20;

export interface Options {
  /** Any unsigned 32-bit integer; 0 by default. */
  readonly seed?: number;
  /** The version of the rules; the newest by default. */
  readonly rules?: Rules;
  /** One line of up to 20 characters; "Pingo" by default. */
  readonly name?: string;
  /** When on day 1 he is adopted; 10:00 by default. */
  readonly secondOfDay?: number;
  /** A modder's own tables, which the state and its saves then carry. */
  readonly tables?: Tables;
}

export const NAME: v.GenericSchema<unknown, string> = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty("must not be blank"),
  v.maxLength(MAX_NAME_LENGTH, `must have at most ${MAX_NAME_LENGTH} characters`),
  v.regex(/^\P{Cc}*$/u, "must be one line of text"),
);

const OPTIONS = v.strictObject({
  seed: v.optional(SEED, 0),
  rules: v.optional(v.picklist(RULES_VERSIONS), 1),
  name: v.optional(NAME, "Pingo"),
  secondOfDay: v.optional(integer(0, DAY - 1), 10 * HOUR),
  tables: v.optional(v.unknown()),
});

export function createGame(options: Options = {}): State {
  const { seed, rules, name, secondOfDay, tables: given } = parse(OPTIONS, options, "options");
  const tables = given === undefined ? null : parseTablesAt(given, "options.tables");
  const inForce = tablesOf({ tables });
  const attributes = byName(ATTRIBUTES, (attribute) => inForce.attributes[attribute].start);
  const state: State = {
    rules,
    seed,
    name,
    tables,
    status: "playing",
    cause: null,
    time: secondOfDay,
    day: 1,
    secondOfDay,
    age: "baby",
    weather: "clear",
    attributes,
    bands: bandsAt({ tables }, attributes),
    lifespan: inForce.life.startHours,
    wear: byName(GAUGES, () => 0),
    conditions: [],
    activity: null,
    dirt: [],
    pending: 0,
    due: byName(TIMERS, () => null),
    bingeDay: null,
    invitedDay: 0,
    habits: {},
    messes: 0,
    memories: [],
    history: [{ time: secondOfDay, attributes: { ...attributes } }],
    random: seedRandom(seed, PURPOSES.life),
    events: [],
  };
  applyRules(state);
  state.events = [];
  return state;
}
