import { ensure, integer, parse, rulesOption, SEED, seedRandom } from "@core/kit";
import * as v from "valibot";
import { applyRules } from "./advance.ts";
import { tablesOf } from "./look-up.ts";
import { ensureModFits, parseModAt } from "./parse-mod.ts";
import { parseTablesAt } from "./parse-tables.ts";
import type { Inheritance } from "./rules/inheritance.ts";
import { RULESETS } from "./rulesets.ts";
import { DAY } from "./state/clock.ts";
import type { Rules, State } from "./state/state.ts";
import { PURPOSES } from "./state/streams.ts";
import { TIMERS } from "./state/timers.ts";
import type { Mod } from "./tables/mod.ts";
import { ATTRIBUTES, byName, GAUGES } from "./tables/names.ts";
import { bandsAt, compile } from "./tables/rulebook.ts";
import type { StoryTables, Tables } from "./tables/tables.ts";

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
  /** In place of `tables`: only what differs from the built-in ones, with its words. It names its own `rules`. */
  readonly mod?: Mod;
  /** A hat or a piece of furniture that he is born owning. */
  readonly heirloom?: string;
  /** A vice that he is born with. */
  readonly vice?: string;
}

export const NAME: v.GenericSchema<unknown, string> = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty("must not be blank"),
  v.maxLength(MAX_NAME_LENGTH, `must have at most ${MAX_NAME_LENGTH} characters`),
  v.regex(/^\P{Cc}*$/u, "must be one line of text"),
);

const OPTIONS = v.strictObject({
  seed: v.optional(SEED),
  rules: rulesOption(RULESETS),
  name: v.optional(NAME),
  secondOfDay: v.optional(integer(0, DAY - 1)),
  tables: v.optional(v.unknown()),
  mod: v.optional(v.unknown()),
  heirloom: v.optional(v.string()),
  vice: v.optional(v.string()),
});

export function createGame(options: Options = {}): State {
  const given = parse(OPTIONS, options, "options");
  const mod = given.mod === undefined ? undefined : parseModAt(given.mod, "options.mod");
  const rules = (options.rules === undefined && mod?.rules) || given.rules;
  const { defaults, begin } = RULESETS[rules];
  const { seed = defaults.seed, name = defaults.name, secondOfDay = defaults.secondOfDay } = given;
  const tables = given.tables === undefined ? null : parseTablesAt(given.tables, "options.tables");
  ensureModFits({ rules, tables, mod }, "options");
  const book = compile(tablesOf({ rules, tables, mod }));
  ensureInheritance(given, begin && book.tables.story);
  const attributes = byName(ATTRIBUTES, (attribute) => book.tables.attributes[attribute].start);
  const state: State = {
    rules,
    seed,
    name,
    tables,
    ...(mod && { mod }),
    status: "playing",
    cause: null,
    time: secondOfDay,
    day: 1,
    secondOfDay,
    age: "baby",
    weather: "clear",
    attributes,
    bands: bandsAt(book, attributes),
    lifespan: book.tables.life.startHours,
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
  begin?.(state, book, given);
  applyRules(state, book);
  state.events = [];
  return state;
}

function ensureInheritance({ heirloom, vice }: Inheritance, story?: StoryTables): void {
  const isIn = (entries: object = {}, id?: string): boolean => id === undefined || Object.hasOwn(entries, id);
  ensure(isIn(story?.things, heirloom), "options.heirloom", "must be one of the things in his story's tables");
  ensure(isIn(story?.vices, vice), "options.vice", "must be one of the vices in his story's tables");
}
