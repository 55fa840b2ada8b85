// What the schemas of tables, mods and states share.
import { entries, integer, list } from "@core/kit";
import * as v from "valibot";
import { MAX_MONEY } from "../rules/money.ts";
import { FLOOR } from "../state/floor.ts";
import { ATTRIBUTES, CAUSES, type Changes, GAUGES, REASONS, URGES } from "../tables/names.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

export const MAX_DAYS = 120;
export const MAX_ENTRIES = 250;
export const MAX_CARDS = 1000;
const MAX_POINTS = 1000;

export const ID: Schema<string> = v.pipe(
  v.string(),
  v.regex(
    /^[a-z][a-z\d-]{0,39}$/,
    "must be an id: up to 40 lower-case letters, digits and hyphens, starting with a letter",
  ),
);

/** An object with exactly these keys. */
export function each<const Key extends string, T>(keys: readonly Key[], value: Schema<T>): Schema<Record<Key, T>> {
  return v.strictObject(v.entriesFromList(keys, value)) as Schema<Record<Key, T>>;
}

/** An object with any of these keys. */
export function some<const Key extends string, T>(
  keys: readonly Key[],
  value: Schema<T>,
): Schema<Partial<Record<Key, T>>> {
  return v.strictObject(v.entriesFromList(keys, v.exactOptional(value))) as Schema<Partial<Record<Key, T>>>;
}

export const maybe = v.exactOptional;
export const POINTS = integer(-MAX_POINTS, MAX_POINTS);
export const MINUTES = integer(1, 7 * 24 * 60);
export const DAY = integer(1, MAX_DAYS);
export const REASON = v.picklist(REASONS);
export const CAUSE = maybe(v.picklist(CAUSES));
export const FACTS = list(v.string(), 1, 50);
export const TABLE_CHANGES = some(GAUGES, POINTS);

/** What was really applied, which several entries of the tables may have added up to. */
export const CHANGES: Schema<Changes> = some(GAUGES, integer(-100 * MAX_POINTS, 100 * MAX_POINTS));

export const EFFECT = {
  perDay: maybe(TABLE_CHANGES),
  holds: maybe(list(v.picklist(ATTRIBUTES), 0, ATTRIBUTES.length)),
  cause: CAUSE,
  forbids: maybe(v.strictObject({ reason: REASON, actions: list(ID, 0, MAX_ENTRIES) })),
  alters: maybe(entries(ID, TABLE_CHANGES, 0, MAX_ENTRIES)),
  urges: maybe(some(URGES, v.strictTuple([MINUTES, MINUTES]))),
};

export const SPOT = { x: integer(0, FLOOR.width), y: integer(0, FLOOR.depth) };
export const IDS = list(ID, 0, MAX_ENTRIES);
export const PRICE = integer(0, MAX_MONEY);
export const MONEY = integer(-MAX_MONEY, MAX_MONEY);
export const LEANS = entries(ID, integer(1, MAX_POINTS), 0, MAX_ENTRIES);
/** Rabbit-seconds since the midnight that began day 1. What falls due may do so after the longest life. */
export const LAST_TIME = 2 * MAX_DAYS * 86_400;
export const TIME = integer(0, LAST_TIME);
